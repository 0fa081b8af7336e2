/* What must hold on any map, tried on seeded random ones against plain geometry and a plain search. */
#include "support/maps.h"

enum { WIDTH = 16, HEIGHT = 11, NO_WAY = 1 << 20 };

static const Vec justInside = {-0.2F, -0.2F}, justOutside = {0.2F, 0.2F};

/* Narrows the times of a step to those at which one axis is within a row or column. */
static void clipTimes(double times[2], float from, float to, int line, float margin)
{
	double low = (float)line * TILE - margin - from, high = low + TILE + 2 * margin, step = to - from;
	if (step == 0) {
		times[1] = low < 0 && high > 0 ? times[1] : -1;
	} else {
		times[0] = fmax(times[0], fmin(low / step, high / step));
		times[1] = fmin(times[1], fmax(low / step, high / step));
	}
}

/* Whether the line meets a wall that has grown by the margin. */
static bool meetsWall(const Stage *stage, Vec from, Vec to, Vec margin)
{
	Cell a = cellAt(from), b = cellAt(to);
	for (int y = minInt(a.y, b.y) - 1; y <= maxInt(a.y, b.y) + 1; y++) {
		for (int x = minInt(a.x, b.x) - 1; x <= maxInt(a.x, b.x) + 1; x++) {
			if (terrainAt(worldOf(stage)->terrain, (Cell){x, y}) != TILE_WALL) {
				continue;
			}
			double times[2] = {0, 1};
			clipTimes(times, from.x, to.x, x, margin.x);
			clipTimes(times, from.y, to.y, y, margin.y);
			if (times[0] <= times[1]) {
				return true;
			}
		}
	}
	return false;
}

static void assertClear(const Stage *stage, const char *what, Vec from, Vec to, Vec half)
{
	assertThat(!meetsWall(stage, from, to, vecAdd(half, justInside)),
	           "seed %d, tick %d: %s goes through a wall from %g, %g to %g, %g", (int)stage->setup.seed, stage->tick,
	           what, (double)from.x, (double)from.y, (double)to.x, (double)to.y);
}

/* Odd seeds have the highest speeds that the data allows, and barrels far apart. */
static Stage *boardRandomDeck(Random *random, const char *symbols, const char *placed, bool invincible)
{
	uint64_t seed = random->state;
	char *rows = randomRows(random, WIDTH, HEIGHT, symbols, placed);
	for (int i = 0; i < 3; i++) {
		*symbolAt(rows, (Cell){WIDTH / 2, HEIGHT / 2 + i}) = ".L#"[i];
	}
	const char *fast =
		"'boarding': {'speed': 1800, 'jump': 1000, 'springJump': 2000, 'gravity': 20000,"
		"'fallSpeed': 10000, 'guns': [{'barrels': [{'sprite': 'leoShot', 'speed': 5000, 'x': 80, 'twin': true}]}]}";
	const Content *content = playShippedMap((MapMission){MODE_BOARDING, rows, seed % 2 ? fast : NULL})->content;
	StageSetup setup = stageSetup(content, 1);
	setup.seed = seed;
	setup.invincible = invincible;
	return playSetup(content, setup);
}

static Stage *playRandomBattle(Random *random)
{
	int stride = randomInt(random, 1, MAX_STRIDE), points = randomInt(random, 1, MAX_ACTION_POINTS);
	return playRigMap((MapMission){MODE_TACTICS, randomRows(random, WIDTH, HEIGHT, "..........##o~", "MMMMgggggg"),
	                               .mage = scratch("'range': 20, 'stride': %d, 'points': %d", stride, points)});
}

/* Buttons are held for a while, as a player's are. */
static Input nextInput(Random *random, Input held)
{
	return randomChance(random, 0.15F) ? (Input)randomBits(random) : held;
}

/* A body moves across, then up or down. */
static void assertBodyIsClear(const Stage *stage, const char *what, Vec from, Vec to, Shape hitbox)
{
	assertClear(stage, what, from, (Vec){to.x, from.y}, shapeReach(hitbox));
	assertClear(stage, what, (Vec){to.x, from.y}, to, shapeReach(hitbox));
}

static void assertFireIsClear(const Stage *stage)
{
	EACH (const Shot, shot, *stage->shots) {
		Vec from = vecSub(shot->pos, shot->step);
		assertClear(stage, "a shot", from, shot->pos, (Vec){0});
		if (shot->born == stage->tick) {
			assertClear(stage, "the gun", stage->players->pos, from, (Vec){0});
		}
	}
	for (int i = 0; i < stage->bullets->count; i++) {
		SeenBullet seen = nthBullet(i);
		Vec from = vecAlong(seen.pos, seen.velocity, -perTick(1));
		assertClear(stage, "a bullet", from, seen.pos, (Vec){0});
		const Entity *owner = entityGet(stage->entities, seen.bullet->owner.handle);
		if (owner && seen.bullet->born == stage->tick) {
			assertClear(stage, owner->def->name, owner->pos, from, (Vec){0});
		}
	}
}

static Vec randomPlace(Random *random)
{
	float x = randomFloat(random, 0, WIDTH * TILE);
	return (Vec){x, randomFloat(random, 0, HEIGHT * TILE)};
}

TEST(neitherLeoNorShotsNorBulletsPassThroughWalls)
{
	int ricochets = 0, volleys = 0, springs = 0;
	for (uint64_t seed = 1; seed <= 16; seed++) {
		Random random = {seed};
		Stage *stage = boardRandomDeck(&random, "................###==S", "tttddggbbhsWW", true);
		Input input = 0;
		while (stage->tick < 1500) {
			Vec before = leoOf(stage)->runner.body.pos, place = randomPlace(&random);
			addBullet(place, vecScale(vecSub(randomPlace(&random), place), 10));
			input = nextInput(&random, input);
			run(1, input);
			assertBodyIsClear(stage, "Leo", before, leoOf(stage)->runner.body.pos,
			                  stage->content->game.boarding->hitbox);
			assertFireIsClear(stage);
		}
		ricochets += heard(EVENT_RICOCHET);
		volleys += heard(EVENT_VOLLEY);
		springs += heard(EVENT_SPRING);
	}
	assert_true(ricochets > 200 && volleys > 50 && springs > 20);
}

TEST(aLaserBurnsLeoOnlyIfNoWallIsBetween)
{
	static const Def owner = {.name = "stray"};
	static const Beam beam = {.duration = 2, .width = 26, .length = 1300};
	int burns = 0, blocks = 0;
	for (uint64_t seed = 1; seed <= 4; seed++) {
		Random random = {seed};
		Stage *stage = boardRandomDeck(&random, "........#=", "", true);
		for (int i = 0; i < 300; i++) {
			Input input = (Input)randomBits(&random);
			run(10, input);
			Vec from = randomPlace(&random);
			int touches = stage->players->touches;
			laserAdd(stage, (Laser){beam, {{&owner}}, from, vecUnit(vecSub(stage->players->pos, from))});
			Vec leo = stage->players->pos;
			lasersTick(stage);
			bool burnt = stage->players->touches > touches;
			assertThat(burnt ? !meetsWall(stage, from, leo, justInside) : meetsWall(stage, from, leo, justOutside),
			           "seed %d, tick %d: burnt is %d", (int)seed, stage->tick, burnt);
			burns += burnt;
			blocks += !burnt;
		}
	}
	assert_true(burns > 100 && blocks > 100);
}

TEST(neitherAnOffsetNorAWideBeamReachesThroughAFloor)
{
	static const char *const patterns[] = {"{'bullet': 'orb', 'aim': 'down', 'y': 150}",
	                                       "{'aim': 'forward', 'laser': {'width': 400}}"};
	for (int i = 0; i < COUNT_OF(patterns); i++) {
		for (int floored = 0; floored <= 1; floored++) {
			Stage *stage = playShippedMap((MapMission){MODE_BOARDING,
			                                           floored ? "......\n......\n######\n......\n..L...\n######"
			                                                   : "......\n......\n......\n......\n..L...\n######",
			                                           scratch("'patterns': {'stray': %s}", patterns[i])});
			const Pattern *pattern = NULL;
			EACH (const Def *const, def, stage->content->defs[SECTION_PATTERNS]) {
				pattern = strcmp((*def)->name, "stray") == 0 ? (const Pattern *)*def : pattern;
			}
			patternFire(stage, pattern, (Muzzle){{&pattern->def}, {150, 90}, {1, 0}, 1, .facing = DOWN, .turn = DOWN},
			            NULL);
			run(3 * TICK_RATE, 0);
			assert_int_equal(stage->players->touches > 0, !floored);
		}
	}
}

static uint64_t advance(Stage *stage, Random random, int ticks)
{
	Input input = 0;
	for (int tick = 0; tick < ticks; tick++) {
		input = nextInput(&random, input);
		stageTick(stage, soloInput(input));
	}
	return stageHash(stage);
}

TEST(aRestoredSnapshotContinuesIdentically)
{
	Stage *other = stageCreate((Listener){0});
	Buffer snapshot = {0};
	for (uint64_t seed = 1; seed <= 6; seed++) {
		Random random = {seed};
		Stage *stage = seed <= 3 ? boardRandomDeck(&random, "....................##==S^", "tdgbhszFW", false)
		                         : playRandomBattle(&random);
		stageStart(other, stage->content, stage->setup);
		for (int point = 0; point < 10 && stage->status == STAGE_PLAYING; point++) {
			snapshotTake(stage, &snapshot);
			Random inputs = {randomBits(&random)};
			uint64_t before = stageHash(stage), after = advance(stage, inputs, 200);
			assert_int_not_equal(before, after);
			advance(other, random, 100);
			snapshotRestore(other, &snapshot);
			assert_int_equal(stageHash(other), before);
			assert_int_equal(advance(other, inputs, 200), after);
		}
	}
	bufferFree(&snapshot);
	stageFree(other);
}

TEST(lineOfSightIsSymmetricAndStopsOnlyAtWalls)
{
	for (uint64_t seed = 1; seed <= 6; seed++) {
		Stage *stage = playRandomBattle(&(Random){seed});
		const Map *map = worldOf(stage)->terrain.map;
		for (int i = 0; i < mapSize(map); i++) {
			for (int j = 0; j < i; j++) {
				Cell a = mapCell(map, i), b = mapCell(map, j);
				bool sees = !oddsOf(stage, nthEntity(0), a, b).hindrance;
				assert_int_equal(!oddsOf(stage, nthEntity(0), b, a).hindrance, sees);
				assert_int_equal(meetsWall(stage, cellCentre(a), cellCentre(b), sees ? justInside : justOutside),
				                 !sees);
			}
		}
	}
}

TEST(sightPassesOneCornerButNotBetweenTwo)
{
	Stage *stage = playRigMap((MapMission){MODE_TACTICS, ".#.\n#M.\n..."});
	assert_non_null(oddsOf(stage, nthEntity(0), (Cell){1, 1}, (Cell){0, 0}).hindrance);
	assert_null(oddsOf(stage, nthEntity(0), (Cell){1, 1}, (Cell){2, 0}).hindrance);
}

/* In half cells. */
static int costOfStep(const Stage *stage, const Entity *walker, Cell from, Cell to)
{
	Terrain terrain = worldOf(stage)->terrain;
	const Entity *there = unitAt(stage, to);
	bool isOpen = terrainIsFloor(terrain, to) && terrainIsFloor(terrain, (Cell){from.x, to.y}) &&
	              terrainIsFloor(terrain, (Cell){to.x, from.y}) && !(there && unitsAreFoes(walker, there));
	int across = abs(to.x - from.x), down = abs(to.y - from.y);
	return isOpen && maxInt(across, down) == 1 ? 1 + across + down : NO_WAY;
}

/* Tries every step again until nothing gets cheaper. */
static void findCosts(const Stage *stage, const Entity *walker, int *costs)
{
	const Map *map = worldOf(stage)->terrain.map;
	for (int i = 0; i < WIDTH * HEIGHT; i++) {
		costs[i] = cellIs(mapCell(map, i), unitCell(walker)) ? 0 : NO_WAY;
	}
	for (bool changed = true; changed;) {
		changed = false;
		for (int i = 0; i < WIDTH * HEIGHT * 9; i++) {
			Cell from = mapCell(map, i / 9), to = cellAdd(from, i % 3 - 1, i % 9 / 3 - 1);
			int cost = costs[i / 9] + costOfStep(stage, walker, from, to);
			if (cost < NO_WAY && cost < costs[mapIndex(map, to)]) {
				costs[mapIndex(map, to)] = cost;
				changed = true;
			}
		}
	}
}

/* Returns how many cells it can walk to. */
static int checkRoutes(const Stage *stage, const Entity *mage)
{
	static Reach reach;
	int costs[WIDTH * HEIGHT], each = 2 * unitOf(mage)->stride, walks = 0;
	findCosts(stage, mage, costs);
	reachFind(&reach, stage, mage);
	for (int i = 0; i < COUNT_OF(costs); i++) {
		Cell goal = mapCell(worldOf(stage)->terrain.map, i), at = unitCell(mage);
		bool canEnd = costs[i] <= each * unitOf(mage)->points && (costs[i] == 0 || !unitAt(stage, goal));
		int points = canEnd ? (costs[i] + each - 1) / each : UNSET, cost = 0;
		Walk walk;
		assert_int_equal(reachPoints(&reach, stage, mage, goal), points);
		assert_int_equal(walkFind(&walk, stage, mage, goal), points > 0);
		if (points > 0) {
			EACH (const Cell, next, walk.cells) {
				cost += costOfStep(stage, mage, at, *next);
				at = *next;
			}
			assert_true(cellIs(at, goal));
			assert_int_equal(cost, costs[i]);
			assert_int_equal(walk.points, points);
			walks++;
		}
	}
	return walks;
}

TEST(routesAndReachAgreeWithAPlainSearch)
{
	int walks = 0;
	for (uint64_t seed = 1; seed <= 25; seed++) {
		Stage *stage = playRandomBattle(&(Random){seed});
		for (int mage = 0; mage < MAX_MAGES; mage++) {
			walks += checkRoutes(stage, nthEntity(mage));
		}
	}
	assert_true(walks > 2000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(neitherLeoNorShotsNorBulletsPassThroughWalls),
		cmocka_unit_test(aLaserBurnsLeoOnlyIfNoWallIsBetween),
		cmocka_unit_test(neitherAnOffsetNorAWideBeamReachesThroughAFloor),
		cmocka_unit_test(aRestoredSnapshotContinuesIdentically),
		cmocka_unit_test(lineOfSightIsSymmetricAndStopsOnlyAtWalls),
		cmocka_unit_test(sightPassesOneCornerButNotBetweenTwo),
		cmocka_unit_test(routesAndReachAgreeWithAPlainSearch),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
