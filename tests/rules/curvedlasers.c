/* Bullets with a `trail`. The gunner stands at (100, 400), and the ship starts at (400, 800). */
#include "analysis/survey.h"
#include "game/fire/trails.h"
#include "pilot/pilot.h"
#include "support/game.h"

/* Five pixels a tick, to the right, with a body 300 long. */
#define ACROSS "'aim': 90, 'speed': 300, 'trail': 1, 'trailWidth': 20"

static Stage *stage;

/* It fires at tick 1, and then that often. */
static void fireEvery(double seconds, const char *keys)
{
	stage =
		play(scratch("'enemies': {'gunner': {'like': 'post', 'fire': {'pattern': {%s}, 'delay': 0.017, 'every': %g}}}",
	                 keys, seconds),
	         "{'enemy': 'gunner', 'x': 100, 'y': 400}");
	stage->setup.invincible = true;
}

static void fire(const char *keys)
{
	fireEvery(100, keys);
}

static Vec pointOf(int index, int age)
{
	return *trailPoint(stage->trails, &stage->trails->items[index], age);
}

/* Puts the ship there for one tick. */
static bool hurtsAt(float x, float y)
{
	int before = stage->players->touches;
	stage->players->pos = (Vec){x, y};
	run(1, 0);
	return stage->players->touches > before;
}

static int ribbonsDrawn(void)
{
	int count = 0;
	const DrawList *list = drawStage();
	EACH (const DrawItem, item, *list) {
		count += item->kind == DRAW_RIBBON && !item->variant;
	}
	return count;
}

TEST(theBodyIsThePathThatItsHeadFlew)
{
	static const char *const ways[] = {"'curve': 90", "'homing': 60", "'gravity': 300", "'aim': -80, 'bounce': 1",
	                                   "'actions': [{'wait': 0.7}, {'turn': 120, 'speed': 50, 'over': 0.2}]"};
	for (int way = 0; way < COUNT_OF(ways); way++) {
		Vec path[61];
		fire(ways[way]);
		for (int tick = 1; tick <= 60; tick++) {
			run(1, 0);
			path[tick] = nthBullet(0).pos;
		}
		fire(scratch("%s, 'trail': 0.5", ways[way]));
		run(60, 0);
		assert_int_equal(stage->trails->items[0].count, 31);
		for (int age = 0; age <= 30; age++) {
			assertAt(pointOf(0, age), path[60 - age].x, path[60 - age].y);
		}
	}
}

TEST(aBulletMlFilesBulletsCanHaveOne)
{
	const char *folder = tempFolder();
	writeText(folder, "bend.xml",
	          "<bulletml><action label='top'><fire><direction type='absolute'>90</direction><bullet><action>"
	          "<changeDirection><direction type='absolute'>180</direction><term>40</term></changeDirection>"
	          "</action></bullet></fire></action></bulletml>");
	const char *file = writeText(
		folder, "mod.json",
		json(
			"{'enemies': {'gunner': {'like': 'scout', 'fire': {'delay': 0.017, 'pattern': {'bulletml': 'bend.xml',"
			"'trail': 1, 'hue': 120}}}}, 'waves': [{'groups': [{'enemy': 'gunner', 'path': 'hold', 'x': 100, 'y': 400}]}]}"));
	Errors errors = {0};
	Content *content =
		contentLoad(&(ContentRequest){PROJECT_ROOT "/data", oneFile(file), .assets.trustedUntil = INT64_MAX}, &errors);
	assertThat(content, "%s", bufferText(&errors.text));
	stage = playWave(content, 1);
	runUntil(EVENT_BULLET, 0);
	run(54, 0);
	assertNear(degreesOf(vecSub(pointOf(0, 0), pointOf(0, 1))), 0, 0.1);
	assertNear(degreesOf(vecSub(pointOf(0, 53), pointOf(0, 54))), 90, 5);
	assert_int_equal(stage->trails->items[0].tint.g, 0xff);
	contentFree(content);
	errorsFree(&errors);
}

TEST(itHurtsAlongItsBodyAndIsThinnerAtBothEnds)
{
	/* After 80 ticks it lies from x = 200 to 500. Its middle hurts for 7 px each way, and the ship for 3. */
	static const struct {
		float x, y;
		bool hurts;
	} places[] = {{400, 409, true},  {400, 391, true}, {400, 411, false}, {210, 403, true}, {210, 407, false},
	              {190, 400, false}, {498, 404, true}, {498, 408, false}, {510, 400, false}};
	for (int i = 0; i < COUNT_OF(places); i++) {
		fire(ACROSS);
		run(79, 0);
		assertThat(hurtsAt(places[i].x, places[i].y) == places[i].hurts, "place %d", i);
	}
	fire(ACROSS ", 'size': 2");
	run(79, 0);
	assert_true(hurtsAt(400, 416));
}

TEST(aHitIsALasersAndDoesNotStopIt)
{
	fire(ACROSS);
	stage->setup.invincible = false;
	stage->players->safeUntil = 0;
	stage->players->pos = (Vec){400, 400};
	runUntil(EVENT_STRUCK, 0);
	assert_int_equal(stage->players->cause.kind, CAUSE_LASER);
	assert_int_equal(stage->players->cause.bullet, nthBullet(0).bullet->serial);
}

TEST(aFastShipCannotJumpOverIt)
{
	for (int start = 0; start < 40; start += 3) {
		stage = play("'ship': {'speeds': [2400, 2400]}, 'enemies': {'gunner': {'like': 'post', 'fire': {'delay': 0.017,"
		             "'every': 100, 'pattern': {'aim': 90, 'speed': 300, 'trail': 2, 'trailWidth': 2}}}}",
		             "{'enemy': 'gunner', 'x': 100, 'y': 400}");
		run(100, 0);
		stage->players->pos = (Vec){400, 450 + (float)start};
		run(4, BUTTON_UP);
		assert_true(stage->players->touches > 0);
	}
}

TEST(itIsGrazedFourTimesASecond)
{
	fire("'aim': 90, 'speed': 150, 'trail': 4");
	run(150, 0);
	stage->players->pos = (Vec){400, 420};
	run(TICK_RATE, 0);
	assert_int_equal(heard(EVENT_GRAZE), 4);
	assert_int_equal(stage->players->touches, 0);
}

TEST(itDrainsAfterItsHeadDiesOrLeaves)
{
	static const char *const ends[] = {"'life': 2", "'actions': [{'wait': 2}, {'vanish': true}]", "'life': 60"};
	for (int i = 0; i < COUNT_OF(ends); i++) {
		fire(scratch(ACROSS ", %s", ends[i]));
		do {
			run(1, 0);
		} while (stage->bullets->count > 0);
		Vec nose = pointOf(0, 0);
		run(29, 0);
		assertAt(pointOf(0, 0), nose.x, nose.y);
		assert_true(hurtsAt(nose.x - 80, 400));
		assert_false(hurtsAt(nose.x - 160, 400));
		run(29, 0);
		assert_int_equal(stage->trails->count, 0);
	}
}

TEST(wrappingRoundLeavesNothingAcrossTheField)
{
	fire("'aim': -90, 'speed': 300, 'trail': 1, 'wrap': 1");
	run(50, 0);
	assert_int_equal(ribbonsDrawn(), 2);
	assert_false(hurtsAt(400, 400));
	assert_true(hurtsAt(770, 400));
}

TEST(aBombClearsIt)
{
	fire(ACROSS);
	run(60, 0);
	assert_int_equal(ribbonsDrawn(), 1);
	run(1, BUTTON_BOMB);
	assert_int_equal(ribbonsDrawn(), 0);
	assert_false(hurtsAt(300, 400));
}

TEST(whenThePoolIsFullTheRestAreOrdinaryBullets)
{
	fire("'count': 1030, 'spread': 360, 'speed': 60, 'trail': 0.1");
	run(10, 0);
	assert_int_equal(ribbonsDrawn(), MAX_TRAILS);
	assert_int_equal(stage->bullets->count, 1030);
	assert_false(nthBullet(MAX_TRAILS).bullet->leadsTrail);
	assert_non_null(stage->faults[FAULT_NO_ROOM].source);
}

/* They end out of order, among ordinary bullets, so that blocks merge and rings are used again. */
#define CROWD                                                                                                          \
	"'count': 90, 'spread': 360, 'speed': 'rand(60, 400)', 'curve': 40, 'life': 'rand(0.1, 2)',"                       \
	"'trail': 'if(i < 30, rand(0.1, 1), 0)'"

TEST(eachKeepsToItsOwnHeadInACrowd)
{
	fireEvery(0.1, CROWD);
	run(300, 0);
	int next = 0;
	EACH (const CurvedLaser, trail, *stage->trails) {
		while (!trail->drains && !nthBullet(next).bullet->leadsTrail) {
			next++;
		}
		if (!trail->drains) {
			Vec head = nthBullet(next++).pos;
			assertAt(*trailPoint(stage->trails, trail, 0), head.x, head.y);
		}
		for (int age = 0; age + 1 < trail->count; age++) {
			assert_true(
				vecWithin(*trailPoint(stage->trails, trail, age), *trailPoint(stage->trails, trail, age + 1), 7));
		}
	}
	assert_true(next > 2 * BLOCK_LANES);
}

TEST(snapshotsAndTheHashHoldTheWholeBody)
{
	Buffer snapshot = {0};
	fireEvery(0.1, CROWD);
	run(200, 0);
	snapshotTake(stage, &snapshot);
	uint64_t then = stageHash(stage);
	run(40, 0);
	uint64_t later = stageHash(stage);
	run(200, 0);
	snapshotRestore(stage, &snapshot);
	bufferFree(&snapshot);
	assert_true(stageHash(stage) == then);
	run(40, 0);
	assert_true(stageHash(stage) == later);
	trailPoint(stage->trails, stage->trails->items, 1)->x++;
	assert_true(stageHash(stage) != later);
}

TEST(theAutoPilotKeepsClearOfTheBody)
{
	int touches[2] = {0};
	for (int dodges = 0; dodges <= 1; dodges++) {
		fireEvery(1, "'aim': 'player', 'count': 5, 'spread': 70, 'speed': 260, 'curve': 'rand(-15, 15)', 'trail': 1.5");
		Pilot pilot = pilotCreate(dodges ? PILOT_AUTO : PILOT_IDLE, 1, 0);
		for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
			run(1, pilotInput(&pilot, stage) & (Input)~BUTTON_BOMB);
		}
		touches[dodges] = stage->players->touches;
	}
	assert_true(touches[0] > 100);
	assert_int_equal(touches[1], 0);
}

static float heatOf(const char *keys)
{
	fireEvery(2, keys);
	Survey *survey = surveyTake(stage, stage->content, stage->setup, true);
	float heat = survey->heat[400 / HEAT_CELL][400 / HEAT_CELL];
	surveyFree(survey);
	return heat;
}

TEST(thePreviewShowsWhereItLies)
{
	assertNear(heatOf(ACROSS), 0.5, 0.1);
	assert_true(heatOf("'aim': 90, 'speed': 300") < 0.1F);
}

static int64_t workOfATick(const char *keys)
{
	fire(keys);
	run(130, 0);
	int64_t before = stage->workLeft;
	run(1, 0);
	return before - stage->workLeft;
}

TEST(itIsChargedToBothBudgets)
{
	assert_true(workOfATick("'trail': 2") - workOfATick("'trail': 1") >= TICK_RATE);
	fire("'count': 500, 'spread': 60, 'aim': 90, 'speed': 300, 'trail': 2, 'trailWidth': 100");
	run(120, 0);
	assert_int_equal(ribbonsDrawn(), 0);
	bool isShown = false;
	const DrawList *list = drawStage();
	EACH (const DrawItem, item, *list) {
		isShown |= item->kind == DRAW_FILL && fabsf(item->at.x - 400) < item->size.x / 2 && fabsf(item->at.y - 400) < 4;
	}
	assert_true(isShown);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theBodyIsThePathThatItsHeadFlew),
		cmocka_unit_test(aBulletMlFilesBulletsCanHaveOne),
		cmocka_unit_test(itHurtsAlongItsBodyAndIsThinnerAtBothEnds),
		cmocka_unit_test(aHitIsALasersAndDoesNotStopIt),
		cmocka_unit_test(aFastShipCannotJumpOverIt),
		cmocka_unit_test(itIsGrazedFourTimesASecond),
		cmocka_unit_test(itDrainsAfterItsHeadDiesOrLeaves),
		cmocka_unit_test(wrappingRoundLeavesNothingAcrossTheField),
		cmocka_unit_test(aBombClearsIt),
		cmocka_unit_test(whenThePoolIsFullTheRestAreOrdinaryBullets),
		cmocka_unit_test(eachKeepsToItsOwnHeadInACrowd),
		cmocka_unit_test(snapshotsAndTheHashHoldTheWholeBody),
		cmocka_unit_test(theAutoPilotKeepsClearOfTheBody),
		cmocka_unit_test(thePreviewShowsWhereItLies),
		cmocka_unit_test(itIsChargedToBothBudgets),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
