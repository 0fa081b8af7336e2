/* Supplies, objectives and scripts, in patrols and assaults. */
#include "game/mission/goals.h"
#include "pilot/pilot.h"
#include "support/game.h"

#define CLEAR "{'id': 'clear', 'type': 'OT_DEFEAT_ALL_ENEMIES', 'description': 'Clear'}"
#define COUNT(target, value)                                                                                           \
	"{'id': '" target "s', 'description': 'Count', 'targetName': '" target "', 'targetValue': " #value "}"
#define SURVIVE(seconds) "{'id': 'last', 'type': 'OT_SURVIVE', 'description': 'Last', 'targetValue': " #seconds "}"
#define PROTECT "{'type': 'OT_PROTECT', 'description': 'Protect', 'targetName': 'barge'}"
#define BUOY "{'type': 'buoy', 'x': 500, 'y': 300}"

static void destroy(Stage *stage, int index)
{
	Entity *entity = nthEntity(index);
	entity->behaviour->die(stage, entity, stage->players);
	run(1, 0);
}

static StageStatus finish(Stage *stage, PilotKind kind)
{
	Pilot pilot = pilotCreate(kind, 1, 0);
	while (stage->status == STAGE_PLAYING && stage->tick < 120 * TICK_RATE) {
		stageTick(stage, soloInput(pilotInput(&pilot, stage)));
	}
	return stage->status;
}

static Stage *playSafely(const char *keys, uint64_t seed)
{
	const Content *content = loadValid(missionText(keys));
	StageSetup setup = stageSetup(content, 1);
	setup.seed = seed;
	setup.invincible = true;
	return playSetup(content, setup);
}

static ObjectiveStatus statusOf(const Stage *stage, int index)
{
	return stage->mission->objectives[index].status;
}

TEST(theSupplyKeepsToItsLimitAndTotalAndComesFromOutOfSight)
{
	Random random = {6};
	int bySide[4] = {0};
	for (int round = 0; round < 40; round++) {
		int limit = randomInt(&random, 2, 6), total = randomInt(&random, 0, 12), placed = randomInt(&random, 0, 2);
		const char *entities[] = {"", BUOY, BUOY "," BUOY};
		Stage *stage =
			playSafely(scratch("'entities': [%s], 'enemies': {'types': 'fighter, scout', 'total': %d, 'limit': %d}",
		                       entities[placed], total, limit),
		               randomBits(&random));
		for (int seen = placed, scouts = 0; stage->goal == GOAL_OPEN;) {
			int alive = minInt(limit, total + placed - heard(EVENT_KILL));
			assert_int_equal(stageEnemyCount(stage), alive);
			for (; seen < heard(EVENT_SPAWN); seen++) {
				Event spawn = nthEvent(EVENT_SPAWN, seen);
				Vec gap = vecSub(spawn.at, stage->players->pos);
				assert_false(boxHolds(boxGrown(stage->sight, spawn.size.x), spawn.at));
				scouts += strcmp(spawn.name, "scout") == 0;
				assert_true(seen + 1 < total + placed || scouts == total / 2);
				bySide[fabsf(gap.x) / stage->sight.w > fabsf(gap.y) / stage->sight.h ? gap.x > 0 : 2 + (gap.y > 0)]++;
			}
			if (alive > 0 && randomChance(&random, 0.1F)) {
				destroy(stage, randomInt(&random, 0, alive - 1));
			} else {
				run(1, (Input)randomBits(&random) & BUTTONS_MOVE);
			}
		}
		assert_int_equal(heard(EVENT_SPAWN), total + placed);
		assert_int_equal(heard(EVENT_KILL), total + placed);
	}
	for (int side = 0; side < COUNT_OF(bySide); side++) {
		assert_true(bySide[side] >= 20);
	}
}

TEST(anEndlessSupplyStopsWhenOnlyTheCleanUpIsLeft)
{
	Stage *stage = playSafely(
		"'enemies': {'types': 'fighter', 'limit': 3}, 'objectives': [" CLEAR "," COUNT("fighter", 10) "]", 1);
	for (int kills = 0; kills < 12; kills++) {
		assert_int_equal(stageEnemyCount(stage), minInt(3, 12 - kills));
		assert_int_equal(statusOf(stage, 0), OBJECTIVE_OPEN);
		assert_int_equal(statusOf(stage, 1), kills < 10 ? OBJECTIVE_OPEN : OBJECTIVE_COMPLETE);
		destroy(stage, 0);
	}
	assert_int_equal(heard(EVENT_MISSION_WON), 1);

	stage = playSafely("'enemies': {'types': 'fighter', 'limit': 3}", 1);
	run(5, 0);
	assert_int_equal(stageEnemyCount(stage), 3);
	assert_int_equal(finish(stage, PILOT_AUTO), STAGE_COMPLETE);
	assert_int_equal(heard(EVENT_SPAWN), 3);
}

TEST(theSupplyLeavesALauncherRoomWithinTheLimit)
{
	Stage *stage = playSafely(
		"'entities': [{'type': 'hive', 'x': 300}], 'enemies': {'types': 'fighter', 'limit': 3}, 'objectives': [" COUNT(
			"target", 2) "]",
		1);
	destroy(stage, 1);
	run(200, 0);
	assert_int_equal(stageEnemyCount(stage), 3);
	assert_string_equal(nthEntity(2)->def->name, "target");
}

TEST(survivalIsCountedInSecondsAndAWinEndsTheFight)
{
	Stage *stage =
		playMission("'entities': [" BUOY ", {'type': 'barge', 'x': 200}], 'objectives': [" PROTECT "," SURVIVE(2) "]");
	assert_int_equal(runUntil(EVENT_MISSION_WON, 0).tick, 120);
	assert_int_equal(statusOf(stage, 0), OBJECTIVE_COMPLETE);
	assert_int_equal(stageEnemyCount(stage), 0);
	hitShip();
	assert_int_equal(stage->players->health, 100);
}

TEST(cargoIsCollectedAndWardsArrive)
{
	Stage *stage = playMission("'entities': [{'type': 'crate', 'x': -1500}, {'type': 'crate', 'y': 700},"
	                           "{'type': 'barge', 'x': 100, 'toX': 340, 'toY': 0}], 'objectives': [" COUNT(
								   "crate", 2) "," COUNT("barge", 1) "]");
	assert_int_equal(finish(stage, PILOT_AUTO), STAGE_COMPLETE);
	assert_int_equal(heard(EVENT_COLLECT), 2);
	assertNear(nthEvent(EVENT_ARRIVE, 0).tick, 120, 1);

	stage =
		playMission("'kind': 'assault', 'entities': [{'type': 'crate', 'x': -900, 'y': 700}], 'objectives': [" COUNT(
			"crate", 1) "]");
	assert_int_equal(finish(stage, PILOT_AUTO), STAGE_COMPLETE);

	playMission(
		"'entities': [{'type': 'barge', 'x': 90000, 'y': 90000, 'toX': 99001, 'toY': 96007}], 'objectives': [" COUNT(
			"barge", 1) "]");
	assertNear(runUntil(EVENT_ARRIVE, 0).at.x, 99001, 3);
}

TEST(whatStaysPutInAnAssaultIsWithinReach)
{
	Stage *stage = playSafely(
		"'kind': 'assault', 'entities': [{'type': 'target', 'x': -9, 'y': 200}, {'type': 'target', 'x': 900, 'y': -50}],"
		"'objectives': [" COUNT("target", 2) "]",
		1);
	assert_int_equal(finish(stage, PILOT_AUTO), STAGE_COMPLETE);
}

TEST(aWardIsAttackedEvenOutOfSight)
{
	Stage *stage =
		playMission("'patterns': {'drip': {'aim': 'forward', 'speed': 600}}, 'entities': [{'type': 'barge', 'x': 5000},"
	                "{'type': 'memory', 'x': 5450}], 'objectives': [" PROTECT "," SURVIVE(60) "]");
	run(10 * TICK_RATE, 0);
	assert_int_equal(stage->status, STAGE_FAILED);
}

TEST(losingAWardFailsItsProtectionOrItsArrival)
{
	static const char *const objectives[] = {PROTECT "," SURVIVE(60), COUNT("barge", 1)};
	for (int i = 0; i < COUNT_OF(objectives); i++) {
		Stage *stage = playMission(scratch(
			"'entities': [{'type': 'barge', 'x': 300, 'toX': 9000, 'toY': 0}], 'objectives': [%s]", objectives[i]));
		for (int hits = 0; hits < 2; hits++) {
			assert_int_equal(stage->status, STAGE_PLAYING);
			addBullet(nthEntity(0)->pos, (Vec){0, 60});
			run(TICK_RATE, 0);
		}
		assert_int_equal(stage->status, STAGE_FAILED);
		assert_int_equal(statusOf(stage, 0), OBJECTIVE_FAILED);
	}
}

#define GOAL(id, type, keys) "{'id': '" id "', 'type': '" type "', 'description': 'd'" keys "}"

static void assertGoals(const Stage *stage, ObjectiveStatus first, ObjectiveStatus second)
{
	assert_int_equal(goalStatus(stage, 0), first);
	assert_int_equal(goalStatus(stage, 1), second);
}

TEST(aGoalToProtectIsMissedAtItsCountOfLossesAndThePlayGoesOn)
{
	Stage *stage =
		playMission("'entities': [{'type': 'barge', 'x': 300}], 'objectives': [" SURVIVE(4) "], 'goals': [" GOAL(
			"one", "OT_PROTECT", ", 'targetName': 'barge'") "," GOAL("two", "OT_PROTECT",
	                                                                 ", 'targetName': 'barge', 'targetValue': 2") "]");
	for (int hits = 0; hits < 2; hits++) {
		assertGoals(stage, OBJECTIVE_OPEN, OBJECTIVE_OPEN);
		addBullet(nthEntity(0)->pos, (Vec){0, 60});
		run(TICK_RATE, 0);
	}
	assertGoals(stage, OBJECTIVE_FAILED, OBJECTIVE_OPEN);
	assert_int_equal(finish(stage, PILOT_IDLE), STAGE_COMPLETE);
	assertGoals(stage, OBJECTIVE_FAILED, OBJECTIVE_COMPLETE);
}

TEST(aGoalToSurviveCountsOnlyUntilTheWin)
{
	Stage *stage = playMission("'objectives': [" SURVIVE(3) "], 'goals': [" GOAL(
		"short", "OT_SURVIVE", ", 'targetValue': 2") "," GOAL("long", "OT_SURVIVE", ", 'targetValue': 4") "]");
	run(2 * TICK_RATE - 1, 0);
	assertGoals(stage, OBJECTIVE_OPEN, OBJECTIVE_OPEN);
	run(1, 0);
	assertGoals(stage, OBJECTIVE_COMPLETE, OBJECTIVE_OPEN);
	assert_int_equal(finish(stage, PILOT_IDLE), STAGE_COMPLETE);
	assertGoals(stage, OBJECTIVE_COMPLETE, OBJECTIVE_FAILED);
}

TEST(whatAWinSweepsAwayMeetsNoGoalOfScoreOrOfCleaningUp)
{
	for (int kills = 0; kills < 2; kills++) {
		Stage *stage = playMission("'entities': [" BUOY "], 'objectives': [" SURVIVE(2) "], 'goals': [" GOAL(
			"points", "OT_SCORE", "") "," GOAL("clean", "OT_DEFEAT_ALL_ENEMIES", "") "]");
		if (kills) {
			destroy(stage, 0);
		}
		run(1, 0);
		assertGoals(stage, kills ? OBJECTIVE_COMPLETE : OBJECTIVE_OPEN, OBJECTIVE_OPEN);
		assert_int_equal(finish(stage, PILOT_IDLE), STAGE_COMPLETE);
		ObjectiveStatus both = kills ? OBJECTIVE_COMPLETE : OBJECTIVE_FAILED;
		assertGoals(stage, both, both);
	}
}

TEST(aCountFailsOnceItsTargetsAreLostForGood)
{
	static const struct {
		const char *keys;
		StageStatus status;
	} cases[] = {
		{"'entities': [{'type': 'mine', 'x': 500}], 'objectives': [" COUNT("mine", 1) "]", STAGE_FAILED},
		{"'kind': 'assault', 'enemies': {'types': 'scout', 'total': 3}, 'objectives': [" COUNT("scout", 3) "]",
	     STAGE_FAILED},
		{"'kind': 'assault', 'entities': [{'type': 'scout', 'x': -900}], 'objectives': [" COUNT("scout", 1) "]",
	     STAGE_FAILED},
		{"'entities': [{'type': 'hive', 'y': -200}], 'objectives': [" COUNT("target", 1) "]", STAGE_FAILED},
		{"'entities': [{'type': 'mine', 'x': 500}], 'objectives': [" COUNT(
			 "mine", 1) "], 'script': [{'name': 'mines', 'lines': ['SPAWN mine']}]",
	     STAGE_FAILED},
		{"'entities': [{'type': 'mine', 'x': 500}], 'objectives': [" COUNT("mine", 1) "," SURVIVE(
			 3) "], 'script': [{'name': 'last', 'lines': ['WAIT 1', 'SPAWN mine;1;0;-200']}]",
	     STAGE_COMPLETE},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = playSafely(cases[i].keys, 1);
		run(40 * TICK_RATE, contentMode(stage->content) == MODE_PATROL ? BUTTON_FIRE : 0);
		assertThat(stage->status == cases[i].status, "case %d has status %d", i, stage->status);
	}
}

TEST(theCleanUpWaitsForEnemiesThatScriptsWillSend)
{
	Stage *stage = playMission("'script': [{'name': 'TIME 2', 'lines': ['SPAWN buoy', 'WAIT 60', 'SPAWN crate']}]");
	assert_int_equal(runUntil(EVENT_SPAWN, 0).tick, 120);
	assert_int_equal(heard(EVENT_MISSION_WON), 0);
	destroy(stage, 0);
	assert_int_equal(heard(EVENT_MISSION_WON), 1);

	stage = playMission("'entities': [" BUOY "], 'objectives': [" CLEAR
	                    "," COUNT("buoy", 1) "], 'script': [{'name': 'buoys', 'lines': ['SPAWN fighter;2']}]");
	destroy(stage, 0);
	assert_int_equal(statusOf(stage, 0), OBJECTIVE_OPEN);
	assert_int_equal(stageEnemyCount(stage), 2);
}

TEST(anInactiveObjectiveWaitsForActivate)
{
	Stage *stage = playMission(
		"'objectives': [{'id': 'Late', 'type': 'OT_SURVIVE', 'description': 'Late', 'active': false}], 'script': [{'name': 'TIME 3', 'lines': ['ACTIVATE late']}]");
	assert_int_equal(statusOf(stage, 0), OBJECTIVE_HIDDEN);
	assert_int_equal(runUntil(EVENT_OBJECTIVE_OPEN, 0).tick, 180);
	assert_int_equal(runUntil(EVENT_OBJECTIVE, 0).tick, 240);
}

TEST(earlierKillsOnlyMakeUpForTargetsThatAreNotToBeHad)
{
	for (int spawned = 1; spawned <= 3; spawned++) {
		Stage *stage = playMission(scratch(
			"'entities': [" BUOY "," BUOY
			"], 'objectives': [{'id': 'late', 'description': 'Late', 'targetName': 'buoy',"
			"'targetValue': 3, 'active': false}], 'script': [{'name': 'TIME 1', 'lines': ['ACTIVATE late', 'WAIT 1',"
			"'SPAWN buoy;%d']}]",
			spawned));
		destroy(stage, 0);
		destroy(stage, 0);
		run(3 * TICK_RATE, 0);
		assert_int_equal(stage->mission->objectives[0].count, 3 - spawned);
		for (int i = 0; i < spawned; i++) {
			assert_int_equal(statusOf(stage, 0), OBJECTIVE_OPEN);
			destroy(stage, 0);
		}
		assert_int_equal(statusOf(stage, 0), OBJECTIVE_COMPLETE);
	}
}

TEST(eachCommandRunsInItsTurn)
{
	Stage *stage = playMission("'objectives': [" SURVIVE(
		60) "], 'script': [{'name': 'MISSION_START', 'lines': ['REWARD 7', 'WAIT 0.5',"
	        "'SPAWN buoy;2;100;-300', 'MUSIC sound/shot.ogg', 'MSG_BOX Leo; dot; Eat; nap; repeat', 'reward 5']}]");
	assert_int_equal(stage->mission->catnip, 7);
	assert_null(stage->mission->music);
	Event message = runUntil(EVENT_MESSAGE, 0);
	assert_int_equal(message.tick, 30);
	assert_string_equal(message.name, "Leo");
	assert_string_equal(message.text, "Eat; nap; repeat");
	assert_string_equal(message.portrait->def.name, "dot");
	assertAt(vecMix(nthEntity(0)->pos, nthEntity(1)->pos, 0.5F), 100, -300);
	assertHolds(stage->mission->music ? stage->mission->music : "", "shot.ogg");
	assert_int_equal(runUntil(EVENT_REWARD, 0).tick, stage->messageUntil);
	assert_int_equal(stage->mission->catnip, 12);
}

TEST(eachTriggerStartsItsScriptAndTheLastRunsToItsEnd)
{
	Stage *stage = playMission("'objectives': [" SURVIVE(
		2) "], 'script': ["
	       "{'name': 'POST_MISSION', 'lines': ['MSG_BOX a;;5', 'WAIT 10', 'MSG_BOX a;;6']},"
	       "{'name': 'MISSION_START', 'lines': ['MSG_BOX a;;1']}, {'name': 'TIME 1', 'lines': ['MSG_BOX a;;2']},"
	       "{'name': 'last', 'lines': ['MSG_BOX a;;3']}, {'name': 'MISSION_COMPLETE', 'lines': ['MSG_BOX a;;4']},"
	       "{'name': 'TIME 3', 'lines': ['MSG_BOX a;;too late']}]");
	assert_int_equal(finish(stage, PILOT_IDLE), STAGE_COMPLETE);
	assert_int_equal(heard(EVENT_MESSAGE), 6);
	for (int i = 0; i < 6; i++) {
		assert_string_equal(nthEvent(EVENT_MESSAGE, i).text, scratch("%d", i + 1));
	}
	assert_true(nthEvent(EVENT_MESSAGE, 5).tick > nthEvent(EVENT_MESSAGE, 4).tick + 10 * TICK_RATE);
	assert_int_equal(stage->tick, stage->messageUntil);
}

TEST(aWaitFromBeforeTheWinDoesNotHoldUpTheEnd)
{
	Stage *stage = playMission("'objectives': [" SURVIVE(
		1) "], 'script': [{'name': 'MISSION_START', 'lines': ['WAIT 3600', 'SPAWN buoy', 'REWARD 3', 'WAIT 3600']}]");
	run(5 * TICK_RATE, 0);
	assert_int_equal(stage->status, STAGE_COMPLETE);
	assert_int_equal(stage->mission->catnip, 3);
	assert_int_equal(heard(EVENT_SPAWN), 0);
}

TEST(anAssaultPlaysOnlyItsOwnWavesAndBosses)
{
	const char *waves = "";
	for (int i = 0; i < 11; i++) {
		waves = scratch("%s{'groups': [{'enemy': 'mine'}]},", waves);
	}
	Stage *stage = playSafely(scratch("'kind': 'assault', 'waves': [%s {'boss': 'lump'}]", waves), 1);
	runUntil(EVENT_BOSS, 0);
	assert_int_equal(stage->wave.number, 12);
	assert_int_equal(heard(EVENT_SPAWN), 12);
	run(130 * TICK_RATE, 0);
	assert_true(stageBoss(stage)->solid);
	wearBossTo(0);
	run(10 * TICK_RATE, 0);
	assert_int_equal(stage->status, STAGE_COMPLETE);
	assert_int_equal(heard(EVENT_DEFEATED), 1);
	assert_int_equal(heard(EVENT_WAVE), 12);
}

TEST(wavesRepeatWhileAnObjectiveNeedsThem)
{
	Stage *stage = playSafely(
		"'kind': 'assault', 'waves': [{'groups': [{'enemy': 'target'}]}, {'boss': 'lump'}], 'objectives': [" CLEAR
		"," COUNT("lump", 2) "]",
		1);
	assert_int_equal(finish(stage, PILOT_AUTO), STAGE_COMPLETE);
	assert_int_equal(heard(EVENT_WAVE), 4);
}

static uint64_t wander(Stage *stage, int ticks)
{
	for (int i = 0; i < ticks; i++) {
		Random random = {(uint64_t)(stage->tick / 20)};
		stageTick(stage, soloInput(((Input)randomBits(&random) & (BUTTONS_MOVE | BUTTON_FOCUS)) | BUTTON_FIRE));
	}
	return stageHash(stage);
}

TEST(aSnapshotOfAMissionContinuesIdentically)
{
	static const char *const kinds[] = {"'kind': 'patrol'", "'kind': 'assault', 'waves': [{'boss': 'lump'}]"};
	Stage *other = stageCreate((Listener){0});
	Buffer snapshot = {0};
	for (int i = 0; i < COUNT_OF(kinds); i++) {
		Stage *stage = playSafely(
			scratch(
				"%s, 'enemies': {'types': 'fighter, hive, mine'}, 'objectives': [" SURVIVE(
					15) "],"
						"'entities': [{'type': 'barge', 'toX': 700, 'toY': 50}], 'script': [{'name': 'TIME 1', 'lines': "
						"['MSG_BOX a;;b', 'SPAWN pal', 'WAIT 4', 'SPAWN crate;3', 'REWARD 9']}]",
				kinds[i]),
			3);
		while (stage->status == STAGE_PLAYING) {
			snapshotTake(stage, &snapshot);
			snapshotRestore(other, &snapshot);
			assert_int_equal(wander(other, 97), wander(stage, 97));
			assert_true(drawStage()->count > 0);
			wander(other, 30);
		}
		assert_int_equal(other->status, STAGE_COMPLETE);
	}
	bufferFree(&snapshot);
	stageFree(other);
}

TEST(aSupplySendsItsTypesAtRandomAndEachItsShare)
{
	enum { SEEDS = 200, SENT = 9 };
	static const int totals[] = {SENT, ENDLESS};
	for (int i = 0; i < COUNT_OF(totals); i++) {
		const Content *content = loadValid(missionText(
			scratch("'enemies': {'types': 'scout, fighter, scout', 'total': %d, 'limit': %d}", totals[i], SENT)));
		StageSetup setup = stageSetup(content, 1);
		int fightersAt[SENT] = {0};
		for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
			playSetup(content, setup);
			int fighters = 0;
			for (int place = 0; place < SENT; place++) {
				bool isFighter = strcmp(nthEvent(EVENT_SPAWN, place).name, "fighter") == 0;
				fighters += isFighter;
				fightersAt[place] += isFighter;
			}
			assert_true(totals[i] == ENDLESS || fighters == SENT / 3);
		}
		for (int place = 0; place < SENT; place++) {
			assertNear(fightersAt[place], SEEDS / 3.0, SEEDS / 8.0);
		}
	}
}

TEST(rewordingALineChangesNothingInThePlay)
{
	const char *const texts[] = {"Hi.", scratch("%0200d", 0), "猫が来る"};
	uint64_t hashes[COUNT_OF(texts)];
	for (int i = 0; i < COUNT_OF(texts); i++) {
		Stage *stage =
			playSafely(scratch("'script': [{'name': 'MISSION_START', 'lines': ['MSG_BOX Leo;;%s', 'SPAWN fighter']},"
		                       "{'name': 'TIME 1', 'lines': ['MSG_BOX Leo;;%s', 'SPAWN fighter']}]",
		                       texts[i], texts[i]),
		               1);
		run(10 * TICK_RATE, 0);
		assert_int_equal(nthEvent(EVENT_SPAWN, 0).tick, 4 * TICK_RATE);
		assert_int_equal(nthEvent(EVENT_SPAWN, 1).tick, 8 * TICK_RATE);
		hashes[i] = stageHash(stage);
		assert_int_equal(hashes[i], hashes[0]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theSupplyKeepsToItsLimitAndTotalAndComesFromOutOfSight),
		cmocka_unit_test(anEndlessSupplyStopsWhenOnlyTheCleanUpIsLeft),
		cmocka_unit_test(theSupplyLeavesALauncherRoomWithinTheLimit),
		cmocka_unit_test(survivalIsCountedInSecondsAndAWinEndsTheFight),
		cmocka_unit_test(cargoIsCollectedAndWardsArrive),
		cmocka_unit_test(aWardIsAttackedEvenOutOfSight),
		cmocka_unit_test(whatStaysPutInAnAssaultIsWithinReach),
		cmocka_unit_test(losingAWardFailsItsProtectionOrItsArrival),
		cmocka_unit_test(aGoalToProtectIsMissedAtItsCountOfLossesAndThePlayGoesOn),
		cmocka_unit_test(aGoalToSurviveCountsOnlyUntilTheWin),
		cmocka_unit_test(whatAWinSweepsAwayMeetsNoGoalOfScoreOrOfCleaningUp),
		cmocka_unit_test(aCountFailsOnceItsTargetsAreLostForGood),
		cmocka_unit_test(theCleanUpWaitsForEnemiesThatScriptsWillSend),
		cmocka_unit_test(anInactiveObjectiveWaitsForActivate),
		cmocka_unit_test(earlierKillsOnlyMakeUpForTargetsThatAreNotToBeHad),
		cmocka_unit_test(eachCommandRunsInItsTurn),
		cmocka_unit_test(eachTriggerStartsItsScriptAndTheLastRunsToItsEnd),
		cmocka_unit_test(aWaitFromBeforeTheWinDoesNotHoldUpTheEnd),
		cmocka_unit_test(anAssaultPlaysOnlyItsOwnWavesAndBosses),
		cmocka_unit_test(wavesRepeatWhileAnObjectiveNeedsThem),
		cmocka_unit_test(aSnapshotOfAMissionContinuesIdentically),
		cmocka_unit_test(aSupplySendsItsTypesAtRandomAndEachItsShare),
		cmocka_unit_test(rewordingALineChangesNothingInThePlay),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
