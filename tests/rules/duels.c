/* What a patrol fights: structures that answer, aces, pairs and capital ships. */
#include "support/game.h"

#define QUIET "'objectives': [{'type': 'OT_SURVIVE', 'description': 'Last', 'targetValue': 600}]"

static Stage *playTypes(const char *types, const char *entities)
{
	const Content *content = loadValid(
		json("{'sprites': {'keel': {'like': 'dot', 'turns': true}}, 'enemyTypes': {%s}, 'entities': [%s]," QUIET "}",
	         types, entities));
	return playWave(content, 1);
}

static Entity *named(Stage *stage, const char *name)
{
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entityIsEnemy(entity) && strcmp(entity->def->name, name) == 0) {
			return entity;
		}
	}
	return NULL;
}

static void destroy(Stage *stage, const char *name)
{
	Entity *entity = named(stage, name);
	entityDamage(stage, entity, (Blow){1000, entity->pos, stage->players});
}

TEST(whatCanBeHurtFiresBack)
{
	int hurt = 0, spared = 0;
	for (int y = 80; y < 600; y += 10) {
		Stage *stage = playTypes("'e': {'like': 'post', 'manoeuvre': 'still', 'hitbox': 50, 'health': 1000,"
		                         "'fire': {'pattern': {'aim': 'player'}, 'every': 60}}",
		                         json("{'type': 'e', 'y': %d}", -y));
		run(TICK_RATE, BUTTON_FIRE);
		bool isHurt = named(stage, "e")->health < 1000;
		assert_int_equal(heard(EVENT_VOLLEY), isHurt);
		hurt += isHurt;
		spared += !isHurt;
	}
	assert_true(hurt > 0 && spared > 0);
}

TEST(theShippedStructuresReachTheCornerOfTheView)
{
	const char *const names[] = {"greebleNest", "greebleRelay", "greebleFlak", "capitalTurret", "capitalEngine"};
	for (int i = 0; i < COUNT_OF(names); i++) {
		const char *folder = tempFolder();
		writeText(folder, "far.json",
		          json("{'enemyTypes': {'e': {'like': '%s', 'manoeuvre': 'still', 'launch': null}},"
		               "'entities': [{'type': 'e', 'x': 820, 'y': -470}]}",
		               names[i]));
		const Content *content =
			loadGood((ContentRequest){PROJECT_ROOT "/data", oneFile(scratch("%s/far.json", folder))});
		playWave(content, 1);
		run(20 * TICK_RATE, 0);
		assert_true(heard(EVENT_DAMAGE) > 0);
	}
}

TEST(aLedShotMeetsAShipThatHoldsItsCourse)
{
	for (int lead = 0; lead <= 1; lead++) {
		playTypes(json("'e': {'like': 'post', 'manoeuvre': 'still', 'fire': {'every': 60, 'delay': 0.5,"
		               "'pattern': {'aim': 'player', 'speed': 600, 'lead': %d}}}",
		               lead),
		          "{'type': 'e', 'x': 300, 'y': -400}");
		run(3 * TICK_RATE, BUTTON_RIGHT);
		assert_int_equal(heard(EVENT_DAMAGE), lead);
	}
}

TEST(anAceSwervesOnlyWithTheShipOnItsTail)
{
	for (int i = 0; i < 3; i++) {
		bool evades = i > 0, isAhead = i < 2;
		Stage *stage =
			playTypes(json("'e': {'like': 'post', 'speed': 60, 'turn': 20, 'evades': %s}", evades ? "true" : "false"),
		              json("{'type': 'e', 'y': %d}", isAhead ? -300 : 300));
		Entity *ace = named(stage, "e");
		ace->heading = (Vec){0, isAhead ? -1 : 1};
		run(TICK_RATE, 0);
		assert_int_equal(fabsf(ace->heading.x) > 0.5F, evades && isAhead);
	}
}

/* For how many ticks of half a minute two fighters are on opposite sides of the ship. */
static int ticksInPincer(const char *pairs)
{
	Stage *stage =
		playTypes(json("'e': {'like': 'post', 'manoeuvre': 'stalk', 'speed': 230, 'turn': 130, 'pairs': %s}", pairs),
	              "{'type': 'e', 'x': 1000}, {'type': 'e', 'x': 1000, 'y': 200}");
	int ticks = 0;
	for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
		run(1, 0);
		ticks +=
			vecDot(vecSub(nthEntity(0)->pos, stage->players->pos), vecSub(nthEntity(1)->pos, stage->players->pos)) < 0;
	}
	return ticks;
}

TEST(aWingmanGoesRoundBehind)
{
	assert_int_equal(ticksInPincer("false"), 0);
	assert_true(ticksInPincer("true") > 15 * TICK_RATE);
}

static Stage *playCapital(int x, int y)
{
	return playTypes(
		"'engine': {'like': 'target'}, 'generator': {'like': 'target'},"
		"'bridge': {'like': 'target', 'sprite': 'keel', 'mounts': {'enemy': 'generator', 'y': 100, 'shields': true}},"
		"'ship': {'sprite': 'keel', 'hitbox': [200, 600], 'ground': true, 'hull': true, 'speed': 60, 'turn': 10,"
		"'mounts': [{'enemy': 'bridge', 'y': 200, 'vital': true},"
		"{'enemy': 'engine', 'x': 50, 'y': -200, 'twin': true, 'drives': true}]}",
		json("{'type': 'ship', 'x': %d, 'y': %d}", x, y));
}

TEST(mountsTurnWithTheirHullWhereverItIs)
{
	Stage *stage = playCapital(3000, 4000);
	run(TICK_RATE, 0);
	const Entity *ship = named(stage, "ship");
	assertAt(ship->pos, 2964, 3952);
	assertAt(vecSub(named(stage, "bridge")->pos, ship->pos), -120, -160);
	assertAt(vecSub(named(stage, "generator")->pos, ship->pos), -180, -240);
	assert_int_equal(ship->mounts, 3);
}

TEST(eachEngineTakesItsShareOfTheSpeedAndLeavesAWreck)
{
	Stage *stage = playCapital(500, 0);
	for (int left = 2; left >= 0; left--) {
		run(2, 0);
		assertNear(vecLength(named(stage, "ship")->step), 0.5 * left, 0.01);
		assert_int_equal(stage->entities->links.count, 5);
		if (left > 0) {
			destroy(stage, "engine");
		}
	}
}

TEST(theBridgeIsShieldedAndTakesTheShipWithIt)
{
	Stage *stage = playCapital(500, 0);
	run(2, 0);
	destroy(stage, "bridge");
	destroy(stage, "generator");
	run(2, 0);
	assert_non_null(named(stage, "ship"));
	destroy(stage, "bridge");
	run(2, 0);
	assert_int_equal(stageEnemyCount(stage), 0);
	run(9 * TICK_RATE, 0);
	assert_true(heard(EVENT_BLAST) > 10);
	assert_int_equal(stage->entities->links.count, 0);
}

TEST(radishSparesAStillPlayerUntilItsLessonIsOver)
{
	const Content *content =
		loadGood((ContentRequest){PROJECT_ROOT "/data", oneFile(PROJECT_ROOT "/data/missions/radish.json")});
	for (int i = 0; i < 2 * DIFFICULTY_COUNT; i++) {
		StageSetup setup = stageSetup(content, 1);
		setup.difficulty = (DifficultyId)(i / 2);
		Stage *stage = playSetup(content, setup);
		while (stage->mission->scripts[0].line < content->mission->script.items[0].lines.count) {
			run(1, i % 2 ? BUTTON_FIRE : 0);
		}
		assert_int_equal(heard(EVENT_DAMAGE), 0);
		run(60 * TICK_RATE, 0);
		assert_true(heard(EVENT_DAMAGE) > 0);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(whatCanBeHurtFiresBack),
		cmocka_unit_test(theShippedStructuresReachTheCornerOfTheView),
		cmocka_unit_test(aLedShotMeetsAShipThatHoldsItsCourse),
		cmocka_unit_test(anAceSwervesOnlyWithTheShipOnItsTail),
		cmocka_unit_test(aWingmanGoesRoundBehind),
		cmocka_unit_test(mountsTurnWithTheirHullWhereverItIs),
		cmocka_unit_test(eachEngineTakesItsShareOfTheSpeedAndLeavesAWreck),
		cmocka_unit_test(theBridgeIsShieldedAndTakesTheShipWithIt),
		cmocka_unit_test(radishSparesAStillPlayerUntilItsLessonIsOver),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
