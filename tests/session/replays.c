/* Replays of older rules, replays that are taken over, and replays of two players. */
#include "game/modes/boarding/boarding.h"
#include "platform/system/files.h"
#include "session/session.h"
#include "support/game.h"

#include <stdio.h>

#define STORED(name) PROJECT_ROOT "/tests/fixtures/replays/" name ".replay"

static Session session;
static Replay replay;

static int tearDown(void **state)
{
	(void)state;
	sessionFree(&session);
	replayFree(&replay);
	return 0;
}

static void readReplay(const char *path)
{
	replayFree(&replay);
	const char *problem = replayRead(&replay, path, NULL);
	assertThat(!problem, "%s: %s", path, problem);
}

static bool verifies(void)
{
	sessionStart(&session, replay.content, (SessionPlan){replay.header.start->setup, PLAYBACK}, (Listener){0});
	return !sessionLoadReplay(&session, &replay);
}

static void saveAndVerify(void)
{
	const char *path = scratch("%s/run.replay", tempFolder());
	uint64_t hash = stageHash(session.stage);
	assert_true(sessionWriteReplay(&session, "Leo", path));
	readReplay(path);
	assert_int_equal(replay.header.hash, hash);
	assert_true(verifies());
}

/* Each was recorded by 0.2.0 to show one rule that has changed since. */
enum { BOSS_SHOT, NEGATIVE_SPEED, BEAM_END, LONG_LIFE, SUPPLY, VENTS, LONG_MESSAGE, JUMP };

static const char *const oldReplays[] = {
	[BOSS_SHOT] = STORED("format-1-rules-2/boss-shot"),   [NEGATIVE_SPEED] = STORED("format-1-rules-2/negative-speed"),
	[BEAM_END] = STORED("format-1-rules-2/beam-end"),     [LONG_LIFE] = STORED("format-1-rules-2/long-life"),
	[SUPPLY] = STORED("format-1-rules-2/supply"),         [VENTS] = STORED("format-1-rules-2/vents"),
	[LONG_MESSAGE] = STORED("format-1-rules-2/dialogue"), [JUMP] = STORED("format-1-rules-2/jump"),
};

static void undoMigration(int rule)
{
	OldRules *old = &replay.content->old;
	old->bossShotsNeverTurn &= rule != BOSS_SHOT;
	old->speedsStopAtZero &= rule != NEGATIVE_SPEED;
	old->beamsSweepPastTheirEnd &= rule != BEAM_END;
	old->suppliesComeInTurn &= rule != SUPPLY;
	old->livesEndOnlyWithin = rule == LONG_LIFE ? 0 : old->livesEndOnlyWithin;
	old->placeSight = rule == VENTS ? NULL : old->placeSight;
	if (rule == LONG_MESSAGE) {
		replay.content->mission->script.items->lines.items->amount = 4 * TICK_RATE;
	}
	Inputs *inputs = (void *)replay.inputs.bytes;
	for (int tick = 0; tick < replay.header.ticks && rule == JUMP; tick++) {
		inputs[tick].of[0] ^= inputs[tick].of[0] & BUTTON_JUMP ? BUTTON_JUMP | BUTTON_BOMB : 0;
	}
}

TEST(eachOldReplayNeedsItsMigration)
{
	for (int rule = 0; rule < COUNT_OF(oldReplays); rule++) {
		readReplay(oldReplays[rule]);
		assertThat(verifies(), "%s no longer plays", oldReplays[rule]);
		undoMigration(rule);
		assertThat(!verifies(), "%s plays without its migration", oldReplays[rule]);
	}
}

TEST(anOldReplayThatIsTakenOverKeepsItsRules)
{
	for (int rule = 0; rule < COUNT_OF(oldReplays); rule++) {
		readReplay(oldReplays[rule]);
		assert_true(verifies());
		session.plan.pilot = PILOT_AUTO;
		session.plan.records = true;
		timelineSeek(&session.timeline, session.stage, replay.header.ticks / 2);
		for (int i = 0; i < replay.header.ticks; i++) {
			sessionTick(&session, (Inputs){0});
		}
		saveAndVerify();
		assert_int_equal(replay.header.rules, 2);
	}
}

TEST(aReplayVerifiesWithoutItsModsPictures)
{
	Buffer picture = {0};
	assert_null(fileRead(PROJECT_ROOT "/gfx/ship/ship.png", 1 << 20, &picture));
	const char *folder = tempFolder(), *png = writeBytes(folder, "moth.png", picture.bytes, picture.size);
	bufferFree(&picture);
	const char *path = scratch("%s/run.replay", folder);
	const char *mod = writeText(folder, "mod.json",
	                            json("{'sprites': {'moth': {'file': 'moth.png'}},"
	                                 "'enemies': {'moth': {'like': 'scout', 'sprite': 'moth'}},"
	                                 "'waves': [{'groups': [{'enemy': 'moth', 'count': 5}]}]}"));
	Outcome recorded = shooter(mod, "--headless", "--pilot", "auto", "--ticks", "300", "--record", path);
	assert_true(numberIn(finalLine(recorded), "score") > 0);
	assert_int_equal(remove(png), 0);
	assert_int_equal(shooter(mod, "--check").status, 1);
	Outcome verified = shooter("--headless", "--replay", path);
	assert_int_equal(verified.status, 0);
	assert_string_equal(verified.out, recorded.out);
}

TEST(twoPlayersGoTheSameWayAfterASeekOrFromAReplay)
{
	enum { TICKS = 1500 };
	static uint64_t hashes[TICKS + 1];
	for (uint64_t seed = 1; seed <= 6; seed++) {
		Random random = {seed};
		SessionPlan plan = {stageSetup(shipped(), randomInt(&random, 1, 40)), HUMAN, .records = true};
		plan.setup.seed = seed;
		plan.setup.players = 2;
		plan.setup.each[0].kit.lives = 1;
		sessionStart(&session, shipped(), plan, (Listener){0});
		hashes[0] = stageHash(session.stage);
		for (Inputs inputs = {0}; session.stage->tick < TICKS; hashes[session.stage->tick] = stageHash(session.stage)) {
			if (randomChance(&random, 0.2F)) {
				inputs.of[randomInt(&random, 0, 1)] = (Input)randomInt(&random, 0, UINT16_MAX);
			}
			sessionTick(&session, inputs);
		}
		saveAndVerify();
		for (int i = 0; i < 30; i++) {
			int tick = randomInt(&random, 0, TICKS);
			timelineSeek(&session.timeline, session.stage, tick);
			assertThat(stageHash(session.stage) == hashes[tick], "seed %d differs at tick %d", (int)seed, tick);
		}
	}
}

TEST(aStoredReplayOfTwoHasBothScores)
{
	readReplay(STORED("format-2-rules-3/two-players"));
	assert_true(verifies());
	timelineSeek(&session.timeline, session.stage, replay.header.ticks);
	assert_int_equal(session.stage->setup.players, 2);
	assert_true(session.stage->players[0].score.points > 0 && session.stage->players[1].score.points > 0);
}

#define SESSION_TEST(name) cmocka_unit_test_teardown(name, tearDown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		SESSION_TEST(eachOldReplayNeedsItsMigration),
		SESSION_TEST(anOldReplayThatIsTakenOverKeepsItsRules),
		SESSION_TEST(aReplayVerifiesWithoutItsModsPictures),
		SESSION_TEST(twoPlayersGoTheSameWayAfterASeekOrFromAReplay),
		SESSION_TEST(aStoredReplayOfTwoHasBothScores),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
