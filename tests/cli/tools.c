/* --preview, --analyze, and the files that are generated from the field tables. */
#include "analysis/route.h"
#include "analysis/trial.h"
#include "platform/assets.h"
#include "support/game.h"

#include <glob.h>

/* All that the waves below depend on, so that they play alike on the rig and on data/. */
#define CAST                                                                                                           \
	"'ship': {'x': 400, 'y': 800, 'speeds': [300], 'hitbox': 3, 'loadouts': null},"                                    \
	"'patterns': {'drop': {'count': 4, 'width': 6, 'speed': 900}},"                                                    \
	"'enemies': {'tap': {'sprite': 'gfx/ship/ship.png', 'hitbox': 20, 'health': 1e9, 'path': 'hold', 'stay': 1.5,"     \
	"  'fire': {'pattern': 'drop', 'every': 9, 'delay': 0.1}},"                                                        \
	"  'wall': {'like': 'tap', 'hitbox': [2000, 2000], 'fire': null},"                                                 \
	"  'slab': {'like': 'wall', 'hitbox': [600, 2000]}}"

/* Fires down the middle, while two more wait outside the field. */
#define TAPS "{'enemy': 'tap'},\n{'enemy': 'tap', 'count': 2, 'x': -500}"
#define WALL "{'enemy': 'wall'}"
/* Covers all but the right quarter, too suddenly to be dodged. */
#define AMBUSH "{'enemy': 'slab', 'x': 300, 'delay': 2}"

static const char *waveText(const char *groups)
{
	return json("{" CAST ", 'waves': [{'name': 'Test', 'groups': [%s]}]}", groups);
}

static const char *waveFile(const char *groups)
{
	return writeText(tempFolder(), "mod.json", waveText(groups));
}

static const cJSON *analyzed(const char *groups)
{
	const cJSON *report = finalLine(shooter(waveFile(groups), "--analyze", "--json"));
	assert_string_equal(textIn(report, "difficulty"), "normal");
	return cJSON_GetArrayItem(cJSON_GetObjectItem(report, "waves"), 0);
}

static int previewHeight(const char *path)
{
	const char *sheet = scratch("%s/sheet.png", tempFolder());
	Outcome outcome = shooter(path, "--preview", sheet);
	assertThat(outcome.status == 0, "%s", outcome.err);
	int width = 0, height = 0;
	assert_null(imageCheck(sheet, true, &width, &height));
	assert_true(width > 2 * FIELD_WIDTH && height > FIELD_HEIGHT);
	return height;
}

TEST(aPreviewHasARowForEachGroupOrPhase)
{
	const char *boss = writeText(
		tempFolder(), "boss.json",
		json(
			"{'bosses': {'b': {'hitbox': 60, 'forms': {'title': 'B', 'sprite': 'turret'}, 'health': 6, 'phases': [{}, {'below': 50}]}},"
			"'waves': [{'boss': 'b'}]}"));
	int twoRows = previewHeight(waveFile(TAPS));
	assert_true(previewHeight(waveFile(AMBUSH)) < twoRows);
	assert_int_equal(previewHeight(boss), twoRows);
}

TEST(aPreviewThatCannotBeWrittenFails)
{
	Outcome outcome = shooter(waveFile(TAPS), "--preview", scratch("%s/no/sheet.png", tempFolder()));
	assert_int_equal(outcome.status, 1);
	assertHolds(outcome.err, "no/sheet.png");
}

TEST(theTableFlagsSafeSpotsAndAbsentEnemiesAndProgressGoesToStandardError)
{
	Outcome outcome = shooter(waveFile(TAPS), "--analyze");
	assert_int_equal(outcome.status, 0);
	assertHolds(outcome.out, "   1  Test ");
	assertHolds(outcome.out, "  found\n");
	assertHolds(outcome.out, "mod.json:1: wave 1: a still ship is never threatened at (16, 884)");
	assertHolds(outcome.out, "mod.json:2: wave 1: 2 of 2 \"tap\" never enter the field");
	assert_string_equal(outcome.err, "Flown 1 of 1 waves\n");
}

TEST(theJsonHoldsTheSameFindings)
{
	const cJSON *wave = analyzed(TAPS), *spots = cJSON_GetObjectItem(wave, "safeSpots"), *spot = NULL;
	assert_string_equal(textIn(wave, "name"), "Test");
	assertNear(numberIn(wave, "clearSeconds"), 1.8, 0.05);
	assertNear(numberIn(wave, "peakBullets"), 4, 0);
	assert_true(cJSON_IsFalse(cJSON_GetObjectItem(wave, "cutShort")));
	assert_true(cJSON_GetArraySize(spots) >= 24);
	cJSON_ArrayForEach (spot, spots) {
		/* Nothing fires at a ship within 120 px. */
		assert_true(cJSON_GetArrayItem(spot, 0)->valueint != 400 || cJSON_GetArrayItem(spot, 1)->valueint <= 320);
	}
	const cJSON *absence = cJSON_GetArrayItem(cJSON_GetObjectItem(wave, "neverEnter"), 0);
	assert_string_equal(textIn(absence, "enemy"), "tap");
	assertNear(numberIn(absence, "count"), 2, 0);
	assertNear(numberIn(absence, "line"), 2, 0);
}

static const cJSON *lateWave(const char *seed, const char *flights)
{
	const cJSON *report = finalLine(shooter("--analyze", "--json", "--wave=36", seed, flights));
	return cJSON_GetObjectItem(report, "waves")->child;
}

TEST(theNoviceFliesAsManySeedsAsAskedAndTheReportSaysHowPreciseThatIs)
{
	const cJSON *all = lateWave("--seed=1", "--flights=20");
	assertNear(numberIn(all, "noviceFlights"), 20, 0);
	assert_true(numberIn(all, "noviceHits") > 0);
	double halves = numberIn(lateWave("--seed=1", "--flights=10"), "noviceHits") +
	                numberIn(lateWave("--seed=11", "--flights=10"), "noviceHits");
	assertNear(numberIn(all, "noviceHits"), halves / 2, 1e-6);

	assertHolds(shooter(waveFile(TAPS), "--analyze").out, "96 for the novice");
	const char *table = shooter(waveFile(TAPS), "--analyze", "--flights=100").out;
	assertHolds(table, "100 for the novice");
	assertHolds(table, "up to 5.0 points in \"novice dies\", and about 0.10 in 1.00 hits");
}

TEST(aWallWithNoWayRoundIsNeverCalledImpossible)
{
	Outcome outcome = shooter(waveFile(WALL), "--analyze");
	assert_int_equal(outcome.status, 0);
	assertHolds(outcome.out, "no route found");
	assert_null(strstr(outcome.out, "impossible"));
	assert_null(strstr(outcome.out, "never threatened"));
}

TEST(theSearchGetsThroughWhereThePilotIsHitAndItsRouteReplays)
{
	assert_string_equal(textIn(analyzed(AMBUSH), "route"), "found");

	const Content *content = loadValid(waveText(AMBUSH));
	StageSetup setup = stageSetup(content, 1);
	Stage *stage = playSetup(content, setup);
	Trial plain = trialStart(stage, content, setup, PILOT_AUTO, TRIAL_PATIENCE_TICKS);
	while (trialTick(&plain)) {
	}
	assert_true(stage->players->hits > 0);

	Buffer route = {0};
	assert_true(routeFind(stage, content, setup, &route));
	stage = playSetup(content, setup);
	const Inputs *inputs = (const void *)route.bytes;
	for (int i = 0; i < BUFFER_COUNT(&route, Inputs); i++) {
		assert_false(inputs[i].of[0] & BUTTON_BOMB);
		stageTick(stage, inputs[i]);
	}
	bufferFree(&route);
	assert_int_equal(stage->players->hits, 0);
	assert_int_not_equal(stage->wave.nextStart, 0);
}

/* Each wave fills the pool of bullets in its first second. */
static const char *floodFile(int waves)
{
	const char *wave = "{'groups': [{'enemy': 'tap', 'path': 'hold'}]}", *list = wave;
	for (int i = 1; i < waves; i++) {
		list = scratch("%s, %s", list, wave);
	}
	return writeText(tempFolder(), "flood.json",
	                 json("{'patterns': {'flood': {'count': 5000, 'layers': 64, 'spread': 360}},"
	                      "'enemies': {'tap': {'like': 'scout', 'fire': {'pattern': 'flood', 'every': 0.1}}},"
	                      "'waves': [%s]}",
	                      list));
}

TEST(aCrowdedPreviewSaysThatItIsCutShort)
{
	Outcome outcome = shooter(floodFile(1), "--preview", scratch("%s/sheet.png", tempFolder()));
	assert_int_equal(outcome.status, 0);
	assertHolds(outcome.err, "flood.json:1: wave 1: too crowded");
}

TEST(aReportOfManyCrowdedWavesStopsAndSaysWhere)
{
	Outcome outcome = shellRun((Launch){.seconds = 300}, WORDS(floodFile(90), "--analyze", "--json"));
	const cJSON *report = finalLine(outcome), *waves = cJSON_GetObjectItem(report, "waves");
	assert_true(cJSON_IsTrue(cJSON_GetObjectItem(cJSON_GetArrayItem(waves, 0), "cutShort")));
	/* Ten guardians and the last boss come on top. */
	assertNear(numberIn(report, "notFlown"), 101 - cJSON_GetArraySize(waves), 0);
	assertHolds(outcome.err, scratch("stopped after wave %d of 101", cJSON_GetArraySize(waves)));
}

TEST(aFlightAmongLasersIsChargedForThePilotsDodging)
{
	const Content *content =
		loadValid(json("{'patterns': {'star': {'count': 512, 'spread': 360, 'laser': {'duration': 100}}},"
	                   "'enemies': {'sun': {'like': 'post', 'fire': {'pattern': 'star', 'every': 0.1}}},"
	                   "'waves': [{'groups': [{'enemy': 'sun', 'x': 30, 'y': 30}]}]}"));
	StageSetup setup = stageSetup(content, 1);
	setup.invincible = true;
	Stage *stage = playSetup(content, setup);
	for (int dodges = 0; dodges <= 1; dodges++) {
		stage->workLeft = 10000000;
		Trial trial = trialStart(stage, content, setup, dodges ? PILOT_AUTO : PILOT_IDLE, 4 * TICK_RATE);
		while (trialTick(&trial)) {
		}
		assert_int_equal(trialIsSpent(&trial), dodges);
	}
	stage->workLeft = INT64_MAX;
}

TEST(theSchemaAndTheReferenceAreUpToDate)
{
	static const char *const generated[][2] = {{"--schema", "data/schema.json"},
	                                           {"--mission-schema", "data/mission.schema.json"},
	                                           {"--reference", "docs/reference.md"}};
	for (int i = 0; i < COUNT_OF(generated); i++) {
		const char *option = generated[i][0], *file = generated[i][1];
		assertThat(strcmp(shooter(option).out, readText(scratch("%s/%s", PROJECT_ROOT, file))) == 0,
		           "%s is stale; regenerate it with: ./shooter %s > %s", file, option, file);
	}
}

TEST(everyShippedFileAndExamplePointsToTheSchema)
{
	EACH (const Source, source, shipped()->sources) {
		bool isAtTop = textEndsWith(source->folder, "/data");
		assertHolds(source->text, json("'$schema': '%sschema.json'", isAtTop ? "" : "../"));
	}
	glob_t examples;
	assert_int_equal(glob(PROJECT_ROOT "/docs/examples/*/*.json", 0, NULL, &examples), 0);
	for (size_t i = 0; i < examples.gl_pathc; i++) {
		assertHolds(readText(examples.gl_pathv[i]), json("'$schema': '../../../data/schema.json'"));
	}
	globfree(&examples);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aPreviewHasARowForEachGroupOrPhase),
		cmocka_unit_test(aPreviewThatCannotBeWrittenFails),
		cmocka_unit_test(theTableFlagsSafeSpotsAndAbsentEnemiesAndProgressGoesToStandardError),
		cmocka_unit_test(theJsonHoldsTheSameFindings),
		cmocka_unit_test(theNoviceFliesAsManySeedsAsAskedAndTheReportSaysHowPreciseThatIs),
		cmocka_unit_test(aWallWithNoWayRoundIsNeverCalledImpossible),
		cmocka_unit_test(theSearchGetsThroughWhereThePilotIsHitAndItsRouteReplays),
		cmocka_unit_test(aCrowdedPreviewSaysThatItIsCutShort),
		cmocka_unit_test(aReportOfManyCrowdedWavesStopsAndSaysWhere),
		cmocka_unit_test(aFlightAmongLasersIsChargedForThePilotsDodging),
		cmocka_unit_test(theSchemaAndTheReferenceAreUpToDate),
		cmocka_unit_test(everyShippedFileAndExamplePointsToTheSchema),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
