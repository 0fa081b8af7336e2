/* --mode: the boss rush and the sprint. */
#include "support/game.h"
#include "support/released.h"

/* Four waves with a boss of the mod's own in the third, and one guardian. Any shot beats either. */
#define MOD                                                                                                                  \
	"{'bosses': {'pest': {'hitbox': 400, 'forms': [{'title': 'Pest', 'sprite': 'disc'}], 'phases': [{'health': 1}]},"        \
	"'chief': {'like': 'pest'}}, 'arcade': {'guardians': ['chief'], 'lastBoss': 'pest', 'lastBossCaptures': 99}, 'waves': [" \
	"{'groups': [{'enemy': 'scout'}]}, {'groups': [{'enemy': 'scout'}]}, {'boss': 'pest'}, {'groups': [{'enemy': 'scout'}]}]}"

static const char *modFile(const char *text)
{
	return writeText(tempFolder(), "mod.json", json("%s", text));
}

static const char *bossesIn(Outcome outcome)
{
	const char *names = "";
	for (const cJSON *line = jsonLines(outcome.out)->child; line->next; line = line->next) {
		if (strcmp(textIn(line, "event"), "wave") == 0) {
			names = scratch("%s%g ", names, numberIn(line, "wave"));
		} else if (strcmp(textIn(line, "event"), "boss") == 0) {
			names = scratch("%s%s; ", names, textIn(line, "name"));
		}
	}
	return names;
}

TEST(aRushIsEachBossOfAModInTurnAndThenEnds)
{
	const char *replay = scratch("%s/rush.replay", tempFolder());
	Outcome rush = shooter(modFile(MOD), "--mode=rush", "--headless", "--pilot=fire", "--players=2", "--trace",
	                       "--record", replay);
	assert_string_equal(bossesIn(rush), "3 pest; 10 chief; 20 chief; 30 chief; 40 chief; pest; ");
	assert_string_equal(textIn(finalLine(rush), "status"), "complete");
	assert_string_equal(textIn(finalLine(shooter("--headless", "--replay", replay)), "hash"),
	                    textIn(finalLine(rush), "hash"));
}

TEST(aRushTopsTheKitUpForEachBoss)
{
	const Content *content = loadGood(
		(ContentRequest){.files = oneFile(modFile(MOD)), .assets.trustedUntil = INT64_MAX, .course = COURSE_RUSH});
	const Stage *stage = playWave(content, 1);
	while (stage->wave.number < 30) {
		runUntil(EVENT_WAVE, BUTTON_FIRE);
	}
	assert_memory_equal(stage->players->kit.levels, kitForWave(content->game.ship, 30).levels,
	                    sizeof stage->players->kit.levels);
}

TEST(aSprintLastsThreeMinutesWithNoGuardian)
{
	Outcome sprint = shooter("--mode=sprint", "--wave=10", "--headless", "--pilot=fire", "--invincible", "--trace");
	assert_string_equal(textIn(finalLine(sprint), "status"), "complete");
	assertNear(numberIn(finalLine(sprint), "ticks"), 3 * 60 * TICK_RATE, 0);
	assert_memory_equal(bossesIn(sprint), "10 ", 3);
	assert_null(strstr(bossesIn(sprint), "green"));
}

TEST(aSprintStartsArmedAndHasNoContinue)
{
	const Content *content = loadGood((ContentRequest){.assets.trustedUntil = INT64_MAX, .course = COURSE_SPRINT});
	Stage *stage = playWave(content, 1);
	assert_memory_equal(stage->players->kit.levels, kitForWave(content->game.ship, 21).levels,
	                    sizeof stage->players->kit.levels);
	stage->players->kit.lives = 1;
	stage->players->kit.levels[POD_SHIELD] = stage->players->safeUntil = 0;
	hitShip();
	runUntil(EVENT_GAME_OVER, 0);
	run(1, BUTTON_CONTINUE);
	assert_int_equal(stage->status, STAGE_GAME_OVER);
}

TEST(aDataFolderWithNoCoursesPlaysThemOnItsOwnWaves)
{
	for (const char *const *mode = WORDS("arcade", "rush", "sprint"); *mode; mode++) {
		const cJSON *end = finalLine(shooter("--data", releasedData(), "--mode", *mode, "--headless", "--ticks=10"));
		assertNear(numberIn(end, "wave"), strcmp(*mode, "rush") == 0 ? 5 : 1, 0);
	}
}

TEST(aMissionHasNoModes)
{
	Outcome refused = shooter("--mission=radish", "--mode=sprint", "--headless");
	assert_int_equal(refused.status, 2);
	assertHolds(refused.err, "is a mission");
}

TEST(laterFilesAreLaidOverEarlierOnes)
{
	PlayerFiles files = {{modFile("{'arcade': {'holdFire': 1, 'loopSpeed': 1}}"),
	                      modFile("{'arcade': {'holdFire': 2, 'loopArmor': 2}}"),
	                      modFile("{'arcade': {'holdFire': 3}}")},
	                     3};
	const Content *content =
		loadGood((ContentRequest){.files = files, .assets.trustedUntil = INT64_MAX, .course = COURSE_RUSH});
	const Arcade *arcade = content->game.arcade;
	assert_true(arcade->loopSpeed == 1 && arcade->loopArmor == 2 && arcade->holdFire == 3 && arcade->bossesOnly);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aRushIsEachBossOfAModInTurnAndThenEnds),
		cmocka_unit_test(aRushTopsTheKitUpForEachBoss),
		cmocka_unit_test(aSprintLastsThreeMinutesWithNoGuardian),
		cmocka_unit_test(aSprintStartsArmedAndHasNoContinue),
		cmocka_unit_test(aDataFolderWithNoCoursesPlaysThemOnItsOwnWaves),
		cmocka_unit_test(aMissionHasNoModes),
		cmocka_unit_test(laterFilesAreLaidOverEarlierOnes),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
