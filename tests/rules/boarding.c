/* Leo on foot, with the numbers in data/boarding. */
#include "support/maps.h"

enum { JUMP = BUTTON_JUMP };

/* The edge of a map is a wall, so these need no floor. */
static Stage *board(const char *rows, const char *keys)
{
	return playShippedMap((MapMission){MODE_BOARDING, rows, keys});
}

static Stage *boardHall(void)
{
	char *rows = rowsOf(70, 8, '.');
	*symbolAt(rows, (Cell){4, 7}) = 'L';
	return board(rows, NULL);
}

static const Boarding *rulesOf(const Stage *stage)
{
	return stage->content->game.boarding;
}

static Vec feetOf(const Stage *stage)
{
	return vecAlong(stage->players->pos, DOWN, stage->players->hitbox.half.y);
}

static const DrawItem *drawn(const Sprite *sprite)
{
	const DrawList *list = drawStage();
	EACH (const DrawItem, item, *list) {
		if (item->kind == DRAW_IMAGE && (int)item->subject == sprite->def.index) {
			return item;
		}
	}
	failAt(__FILE__, __LINE__, "%s isn't drawn", sprite->def.name);
}

/* How far his feet rise until he next lands. */
static float heightOfJump(const Stage *stage, int ticksHeld)
{
	float floor = feetOf(stage).y, top = floor;
	for (int tick = 0, landings = heard(EVENT_LAND); heard(EVENT_LAND) == landings; tick++) {
		assert_true(tick < 5 * TICK_RATE);
		run(1, tick < ticksHeld ? JUMP : 0);
		top = minFloat(top, feetOf(stage).y);
	}
	return floor - top;
}

TEST(heRunsInSixFramesAndSixMoreAimingUp)
{
	const Content *content = boardHall()->content;
	const Stance *const *stances = content->game.boarding->stances;
	assert_ptr_not_equal(stances[STANCE_RUN]->sprite, stances[STANCE_RUN_UP]->sprite);
	for (int up = 0; up <= 1; up++) {
		playWave(content, 1);
		unsigned frames = 0;
		for (int tick = 0; tick < TICK_RATE; tick++) {
			run(1, up ? BUTTON_RIGHT | BUTTON_UP : BUTTON_RIGHT);
			frames |= 1U << drawn(stances[up ? STANCE_RUN_UP : STANCE_RUN]->sprite)->variant;
		}
		assert_int_equal(frames, (1 << 6) - 1);
	}
}

TEST(aShotLeavesTheMuzzleOfEachPoseAndIsMirroredGoingLeft)
{
	static const struct {
		StanceId stance;
		bool runs;
		Input held;
		float degreesUp;
	} cases[] = {
		{STANCE_STAND, false, 0, 0},
		{STANCE_RUN, true, 0, 0},
		{STANCE_UP, false, BUTTON_UP, 90},
		{STANCE_RUN_UP, true, BUTTON_UP, 45},
		{STANCE_RUN_UP, true, BUTTON_UP | BUTTON_FOCUS, 45},
		{STANCE_FLAT, false, BUTTON_DOWN, 0},
		{STANCE_JUMP, true, JUMP, 0},
		{STANCE_JUMP_UP, false, JUMP | BUTTON_UP, 90},
		{STANCE_JUMP_DIAGONAL, true, JUMP | BUTTON_UP, 45},
	};
	const Content *content = boardHall()->content;
	for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
		float side = i % 2 ? -1 : 1;
		Input way = i % 2 ? BUTTON_LEFT : BUTTON_RIGHT, held = cases[i / 2].held | (cases[i / 2].runs ? way : 0);
		Stage *stage = playWave(content, 1);
		run(1, way);
		run(3, held);
		run(1, held | BUTTON_FIRE);

		const Stance *stance = rulesOf(stage)->stances[cases[i / 2].stance];
		const Shot *shot = &stage->shots->items[0];
		double angle = cases[i / 2].degreesUp * M_PI / 180;
		assert_int_equal(stage->shots->count, 1);
		assertAt(vecSub(vecSub(shot->pos, shot->step), feetOf(stage)), side * stance->x, -stance->y);
		assertAt(vecScale(shot->step, TICK_RATE), side * 1440 * cos(angle), -1440 * sin(angle));
		assert_true(drawn(stance->sprite)->size.x * side > 0);
	}
}

TEST(shotsComeEveryEightTicksAndFlyForTwoSeconds)
{
	Stage *stage = boardHall();
	run(1, BUTTON_FIRE);
	run(2 * TICK_RATE - 2, 0);
	assert_int_equal(stage->shots->count, 1);
	assertNear(stage->shots->items[0].pos.x + stage->shots->items[0].step.x - nthEvent(EVENT_SHOT, 0).at.x, 2880, 0.5);
	run(1, 0);
	assert_int_equal(stage->shots->count, 0);
	assert_int_equal(heard(EVENT_RICOCHET), 0);

	forgetEvents();
	run(80, BUTTON_FIRE);
	for (int tick = 0; tick < 80; tick++) {
		run(1, tick % 2 ? 0 : BUTTON_FIRE);
	}
	assert_int_equal(heard(EVENT_SHOT), 20);
	for (int i = 1; i < 20; i++) {
		assert_int_equal(nthEvent(EVENT_SHOT, i).tick - nthEvent(EVENT_SHOT, i - 1).tick, 8);
	}
}

TEST(aJumpCountsJustAfterAnEdgeAndJustBeforeALandingButNotBetween)
{
	char *rows = rowsOf(20, 12, '.');
	*symbolAt(rows, (Cell){0, 4}) = 'L';
	*symbolAt(rows, (Cell){0, 5}) = '#';
	Stage *stage = board(rows, NULL);
	int grace = rulesOf(stage)->grace;
	assert_in_range(grace, 3, 10);
	while (leoOf(stage)->runner.body.grounded && stage->tick < TICK_RATE) {
		run(1, BUTTON_RIGHT);
	}
	int leaves = stage->tick, stands = runUntil(EVENT_LAND, BUTTON_RIGHT).tick + 1;
	assert_true(stands - leaves > 3 * grace);
	for (int press = leaves; press <= stands; press++) {
		playWave(stage->content, 1);
		run(press - 1, BUTTON_RIGHT);
		run(stands + grace - press, BUTTON_RIGHT | JUMP);
		assertThat(heard(EVENT_JUMP) == (press - leaves <= grace || stands - press <= grace),
		           "%d jumps for a press at tick %d of a fall from %d to %d", heard(EVENT_JUMP), press, leaves, stands);
	}
}

TEST(aJumpIsAsHighAsItIsHeldAndCannotBeRepeatedInTheAir)
{
	Stage *stage = boardHall();
	assertNear(heightOfJump(stage, 5 * TICK_RATE), rulesOf(stage)->jump, 2);
	run(20, JUMP);
	assert_int_equal(heard(EVENT_JUMP), 1);
	run(1, 0);
	assert_true(heightOfJump(stage, 1) < rulesOf(stage)->jump / 3);

	forgetEvents();
	for (int tick = 0; tick < 12; tick++) {
		run(1, tick % 2 ? 0 : JUMP);
	}
	assert_int_equal(heard(EVENT_JUMP), 1);
}

TEST(lyingFlatHeTurnsAndFiresButCannotMove)
{
	Stage *stage = boardHall();
	Vec feet = feetOf(stage);
	run(16, BUTTON_DOWN | BUTTON_LEFT | BUTTON_FIRE);
	run(16, BUTTON_DOWN | BUTTON_RIGHT | JUMP);
	assertAt(feetOf(stage), feet.x, feet.y);
	assert_int_equal(heard(EVENT_SHOT), 2);
	assertAt(nthEvent(EVENT_SHOT, 0).velocity, -1, 0);
	run(TICK_RATE, BUTTON_RIGHT);
	assertAt(feetOf(stage), feet.x + rulesOf(stage)->speed, feet.y);
}

TEST(aTroopersShotsPassOverHimLyingFlat)
{
	Stage *stage = board("..........\n..........\n..L....t..", NULL);
	run(5 * TICK_RATE, BUTTON_DOWN);
	assert_true(heard(EVENT_BULLET) >= 6);
	assert_int_equal(stage->players->touches, 0);
	runUntil(EVENT_DAMAGE, 0);
	assert_int_equal(stage->players->cause.kind, CAUSE_BULLET);
}

TEST(aFastBulletHitsHimOnItsWayIntoAWall)
{
	Stage *stage = board(".....\nL....", NULL);
	addBullet(vecAdd(stage->players->pos, (Vec){50, 0}), (Vec){-100 * TICK_RATE, 0});
	run(1, 0);
	assert_int_equal(heard(EVENT_DAMAGE), 1);
	assert_int_equal(stage->bullets->count, 0);
}

TEST(aSkitterRunsUnderStandingFire)
{
	Stage *stage = board("............\n............\nL..........s", NULL);
	assert_string_equal(runUntil(EVENT_DAMAGE, BUTTON_FIRE).name, "greebleSkitter");
	assert_int_equal(heard(EVENT_HIT), 0);
	playWave(stage->content, 1);
	runUntil(EVENT_KILL, BUTTON_DOWN | BUTTON_FIRE);
	assert_int_equal(stage->players->touches, 0);
}

TEST(aHazardTakesAHeartAndPutsHimBackAtItsEdge)
{
	Stage *stage = board(".......\nL......\n###...#\n###^^^#", NULL);
	assert_int_equal(runUntil(EVENT_DAMAGE, BUTTON_RIGHT).value, rulesOf(stage)->hearts - 1);
	run(10, BUTTON_RIGHT);
	assertAt(feetOf(stage), 2.5 * TILE, 2 * TILE);
	assert_int_equal(stage->players->kit.lives, rulesOf(stage)->lives);
}

TEST(eachLostLifeStartsAtTheLastCheckpointUntilNoneIsLeft)
{
	Stage *stage = board("..........\n..........\nL.C.C..^^^", "'boarding': {'hearts': 2, 'lives': 3}");
	for (int lives = 2; lives > 0; lives--) {
		runUntil(EVENT_DEATH, BUTTON_RIGHT);
		runUntil(EVENT_RESPAWN, 0);
		assertAt(feetOf(stage), 4.5 * TILE, 3 * TILE);
		assert_int_equal(stage->players->kit.lives, lives);
		assert_int_equal(stage->players->health, 2);
		assert_int_equal(stage->status, STAGE_PLAYING);
	}
	assert_int_equal(heard(EVENT_CHECKPOINT), 2);
	runUntil(EVENT_GAME_OVER, BUTTON_RIGHT);
	assert_int_equal(heard(EVENT_DAMAGE), 3);
	assert_int_equal(stage->status, STAGE_FAILED);
}

TEST(aDifficultyChangesHisHeartsAndSafetyAndTheEnemies)
{
	const Content *content = board("..............\n..............\nL............s",
	                               "'boarding': {'hearts': 4, 'safety': 1, 'hard': {'extraHearts': -9},"
	                               "'easy': {'extraHearts': 2, 'safety': 2, 'enemySpeed': 0.5, 'enemyHealth': 3}}")
	                             ->content;
	static const struct {
		int hearts, safety, speed, health;
	} wanted[] = {[EASY] = {6, 120, 125, 6}, [NORMAL] = {4, 60, 250, 2}};
	StageSetup setup = stageSetup(content, 1);
	for (setup.difficulty = EASY; setup.difficulty <= NORMAL; setup.difficulty++) {
		const Stage *stage = playSetup(content, setup);
		assert_int_equal(stage->players->health, wanted[setup.difficulty].hearts);
		int hitAt = runUntil(EVENT_DAMAGE, 0).tick;
		assert_int_equal(stage->players->safeUntil - hitAt, wanted[setup.difficulty].safety);
		assertNear(-nthEntity(0)->step.x * TICK_RATE, wanted[setup.difficulty].speed, 0.1);
		assertNear(nthEntity(0)->health, wanted[setup.difficulty].health, 0);
	}
	setup.difficulty = HARD;
	assert_int_equal(playSetup(content, setup)->players->health, 1);
}

TEST(aSweeperTurnsOnlyAtTheEndsOfItsFloor)
{
	Stage *stage = playShippedMap((MapMission){MODE_BOARDING, "..............\n..............\n.........L...X",
	                                           "'legend': [{'symbol': 'X', 'entity': 'mop'}]",
	                                           "'mop': {'like': 'greebleSkitter', 'gait': 'sweep'}"});
	float least = INFINITY;
	for (int i = 0; i < 5 * TICK_RATE; i++) {
		run(1, 0);
		least = minFloat(least, nthEntity(0)->pos.x);
	}
	assert_true(least < TILE && nthEntity(0)->pos.x > 4 * TILE);
	assert_int_equal(stage->players->hits, 1);
}

TEST(aSnoopComesOnlyWhenHeKeepsToOneSpot)
{
	const Stage *stage = boardHall();
	int patience = rulesOf(stage)->snoopAfter;
	for (int i = 0; i < 2; i++) {
		run(patience - TICK_RATE, 0);
		run(TICK_RATE, BUTTON_RIGHT);
	}
	assert_int_equal(heard(EVENT_SPAWN), 0);
	assert_string_equal(runUntil(EVENT_DAMAGE, BUTTON_DOWN | BUTTON_FIRE).name, "greebleSnoop");
}

TEST(aLostLifeClearsAllFireWhateverTookIt)
{
	static const Def owner = {.name = "stray"};
	static const Beam beam = {.duration = 10 * TICK_RATE, .width = 26, .length = 1300};
	for (int byLaser = 0; byLaser <= 1; byLaser++) {
		Stage *stage = board(".....\nL....", "'boarding': {'hearts': 1}");
		Vec leo = stage->players->pos, aside = vecAdd(leo, (Vec){2 * TILE, 0});
		addBullet(byLaser ? aside : leo, DOWN);
		addBullet(aside, DOWN);
		laserAdd(stage, (Laser){beam, {{&owner}}, byLaser ? leo : aside, DOWN});
		runUntil(EVENT_DEATH, 0);
		assert_int_equal(stage->bullets->count, 0);
		assert_int_equal(stage->lasers->count, 0);
	}
}

TEST(aGateStopsHimAndHisShotsUntilItsObjectiveIsComplete)
{
	Stage *stage = board(".....X...\nK..L.X..E", "'objectives': [{'description': 'd', 'targetName': 'airlock'},"
	                                             "{'id': 'kitten', 'description': 'd', 'targetName': 'cagedKitten'}],"
	                                             "'legend': [" GATE_AFTER("kitten") "]");
	run(TICK_RATE, BUTTON_RIGHT | BUTTON_FIRE);
	assertNear(stage->players->pos.x + stage->players->hitbox.half.x, 5 * TILE, 0.01);
	assertNear(nthEvent(EVENT_RICOCHET, 0).at.x, 5 * TILE, 0.01);
	assert_int_equal(heard(EVENT_GATE), 0);
	runUntil(EVENT_OBJECTIVE, BUTTON_LEFT);
	runUntil(EVENT_MISSION_WON, BUTTON_RIGHT);
	assert_int_equal(heard(EVENT_GATE), 2);
}

TEST(aScriptTileStartsOnceEvenIfJumpedOverButNotThroughAFloor)
{
	const char *keys = "'legend': [{'symbol': '1', 'script': 'hello'}],"
					   "'script': [{'name': 'hello', 'lines': ['MSG_BOX Leo;;Hello']}]";
	board("......\n......\n......\n......\n......\nL.1...", keys);
	assertNear(runUntil(EVENT_MESSAGE, BUTTON_RIGHT | JUMP).tick, 17, 1);
	assert_int_equal(heard(EVENT_LAND), 0);
	run(10 * TICK_RATE, BUTTON_RIGHT);
	run(10 * TICK_RATE, BUTTON_LEFT);
	assert_int_equal(heard(EVENT_MESSAGE), 1);

	board("......\nL.....\n======\n..1...", keys);
	run(TICK_RATE, BUTTON_RIGHT);
	assert_int_equal(heard(EVENT_MESSAGE), 0);
}

TEST(aSpringThrowsHimItsFullHeightWithNoKeyHeld)
{
	char *rows = rowsOf(4, 12, '.');
	*symbolAt(rows, (Cell){0, 11}) = 'L';
	*symbolAt(rows, (Cell){1, 11}) = 'S';
	Stage *stage = board(rows, NULL);
	float floor = runUntil(EVENT_SPRING, BUTTON_RIGHT).at.y, risen = 12 * TILE - floor;
	assertNear(risen + heightOfJump(stage, 0), rulesOf(stage)->springJump, 2);
}

TEST(heJumpsUpThroughAPlatformAndDropsThroughOneAtATime)
{
	Stage *stage = board("...\n...\n...\n===\n===\nL..", NULL);
	assertNear(runUntil(EVENT_LAND, JUMP).at.y, 3 * TILE, 0.01);
	for (int row = 4; row <= 6; row += 2) {
		float standing = feetOf(stage).y;
		run(20, BUTTON_DOWN);
		assertNear(feetOf(stage).y, standing, 0.01);
		assertNear(runUntil(EVENT_LAND, BUTTON_DOWN | JUMP).at.y, row * TILE, 0.01);
	}
	assert_int_equal(heard(EVENT_JUMP), 1);
}

TEST(aHazardKillsWhatWalksAndAGateIsNoFoothold)
{
	Stage *stage = playShippedMap(
		(MapMission){MODE_BOARDING, ".......h\n........\nL.......\n#XXX###.\n#...###.\n#^^^###^\n########",
	                 "'legend': [" GATE_AFTER(
						 "wait") "], 'objectives': [{'id': 'wait', 'type': 'OT_SURVIVE', 'description': 'Wait', "
	                             "'targetValue': 1}, {'type': 'OT_SURVIVE', 'description': 'Stay', 'targetValue': 99}]",
	                 "'greebleHopper': {'like': 'greebleHopper', 'gait': 'stand'}"});
	run(22, BUTTON_RIGHT);
	run(6 * TICK_RATE, 0);
	assert_int_equal(stage->players->score.kills, 1);
	assert_int_equal(stage->players->hits, 1);
	assert_int_equal(cellAt(stage->players->pos).x, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(heRunsInSixFramesAndSixMoreAimingUp),
		cmocka_unit_test(aShotLeavesTheMuzzleOfEachPoseAndIsMirroredGoingLeft),
		cmocka_unit_test(shotsComeEveryEightTicksAndFlyForTwoSeconds),
		cmocka_unit_test(aJumpCountsJustAfterAnEdgeAndJustBeforeALandingButNotBetween),
		cmocka_unit_test(aJumpIsAsHighAsItIsHeldAndCannotBeRepeatedInTheAir),
		cmocka_unit_test(lyingFlatHeTurnsAndFiresButCannotMove),
		cmocka_unit_test(aTroopersShotsPassOverHimLyingFlat),
		cmocka_unit_test(aFastBulletHitsHimOnItsWayIntoAWall),
		cmocka_unit_test(aSkitterRunsUnderStandingFire),
		cmocka_unit_test(aHazardTakesAHeartAndPutsHimBackAtItsEdge),
		cmocka_unit_test(eachLostLifeStartsAtTheLastCheckpointUntilNoneIsLeft),
		cmocka_unit_test(aDifficultyChangesHisHeartsAndSafetyAndTheEnemies),
		cmocka_unit_test(aSweeperTurnsOnlyAtTheEndsOfItsFloor),
		cmocka_unit_test(aSnoopComesOnlyWhenHeKeepsToOneSpot),
		cmocka_unit_test(aLostLifeClearsAllFireWhateverTookIt),
		cmocka_unit_test(aGateStopsHimAndHisShotsUntilItsObjectiveIsComplete),
		cmocka_unit_test(aScriptTileStartsOnceEvenIfJumpedOverButNotThroughAFloor),
		cmocka_unit_test(aSpringThrowsHimItsFullHeightWithNoKeyHeld),
		cmocka_unit_test(heJumpsUpThroughAPlatformAndDropsThroughOneAtATime),
		cmocka_unit_test(aHazardKillsWhatWalksAndAGateIsNoFoothold),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
