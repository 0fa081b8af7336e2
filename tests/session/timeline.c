/* Seeking, rewinding and retrying all reach the state that playing does. */
#include "game/snapshot.h"
#include "session/session.h"
#include "support/game.h"

static Session session;

static int tearDown(void **state)
{
	(void)state;
	sessionFree(&session);
	return 0;
}

static void start(const Content *content, int wave, int pilot)
{
	SessionPlan plan = {stageSetup(content, wave), pilot, .records = true};
	plan.setup.each[0].kit.lives = 50;
	sessionStart(&session, content, plan, (Listener){0});
}

/* Moves that last a while, with now and then a bomb. */
static Input fidget(Random *random, Input last)
{
	return randomChance(random, 0.1F)
	           ? (Input)(randomInt(random, 0, 63) | (randomChance(random, 0.03F) ? BUTTON_BOMB : 0))
	           : last;
}

TEST(seekingToATickEqualsPlayingToIt)
{
	enum { TICKS = 6000 };
	static uint64_t hashes[TICKS + 1];
	start(shipped(), 28, PILOT_NOVICE);
	for (int tick = 0; tick <= TICKS; tick++) {
		hashes[tick] = stageHash(session.stage);
		sessionTick(&session, (Inputs){0});
	}
	Random random = {3};
	for (int i = 0; i < 200; i++) {
		int tick = i % 2 ? randomInt(&random, 0, TICKS)
		                 : clampInt(session.stage->tick + randomInt(&random, -40, 40), 0, TICKS);
		timelineSeek(&session.timeline, session.stage, tick);
		assertThat(stageHash(session.stage) == hashes[tick], "tick %d differs", tick);
	}
}

TEST(rewindingAndRepeatingTheInputsGivesTheSameHash)
{
	Random random = {4};
	start(shipped(), 39, HUMAN);
	for (int round = 0; round < 20; round++) {
		Input inputs[300] = {0};
		int from = session.stage->tick;
		for (int i = 1; i < COUNT_OF(inputs); i++) {
			sessionTick(&session, soloInput(inputs[i] = fidget(&random, inputs[i - 1])));
		}
		uint64_t hash = stageHash(session.stage);
		int back = randomInt(&random, 1, COUNT_OF(inputs) - 1);
		timelineSeek(&session.timeline, session.stage, from + COUNT_OF(inputs) - 1 - back);
		for (int i = COUNT_OF(inputs) - back; i < COUNT_OF(inputs); i++) {
			sessionTick(&session, soloInput(inputs[i]));
		}
		assert_int_equal(stageHash(session.stage), hash);
		/* Leaves some future behind, for the next round to overwrite. */
		timelineSeek(&session.timeline, session.stage, session.stage->tick - back / 2);
	}
	Stage *straight = playSetup(shipped(), session.plan.setup);
	for (int tick = 0; tick < session.stage->tick; tick++) {
		stageTick(straight, timelineInput(&session.timeline, tick));
	}
	assert_int_equal(stageHash(straight), stageHash(session.stage));
	assert_true(straight->players->deaths > 0 && straight->players->bombsUsed > 0);
}

static uint64_t hashAfterFiring(int ticks)
{
	while (session.stage->tick < ticks) {
		sessionTick(&session, soloInput(BUTTON_FIRE));
	}
	return stageHash(session.stage);
}

static void stopInMidBomb(void)
{
	hashAfterFiring(session.stage->tick + 400);
	/* The ship may be between lives. */
	for (int tries = 0; tries < 50 && session.stage->tick >= session.stage->players->bombUntil; tries++) {
		sessionTick(&session, soloInput(BUTTON_BOMB));
		hashAfterFiring(session.stage->tick + 10);
	}
	assert_true(session.stage->tick < session.stage->players->bombUntil);
}

TEST(aRetryInMidBombOrALaterStartLeavesNothingBehind)
{
	start(shipped(), 30, HUMAN);
	uint64_t clean = hashAfterFiring(900);
	stopInMidBomb();
	timelineAdopt(&session.timeline, session.stage, &(Buffer){0});
	assert_int_equal(hashAfterFiring(900), clean);
	start(shipped(), 7, HUMAN);
	stopInMidBomb();
	start(shipped(), 30, HUMAN);
	assert_int_equal(hashAfterFiring(900), clean);
}

TEST(memoryStaysBoundedAndSeekingStillWorks)
{
	const Content *content = loadValid(json(
		"{'patterns': {'ring': {'count': 400, 'spread': 360, 'speed': 60}}, 'enemies': {'fountain': {'like': 'post', 'fire': "
		"{'pattern': 'ring', 'every': 0.5}}}, 'waves': [{'groups': [{'enemy': 'fountain'}]}]}"));
	SessionPlan plan = {stageSetup(content, 1), HUMAN, .records = true};
	plan.setup.invincible = true;
	sessionStart(&session, content, plan, (Listener){0});
	uint64_t early = hashAfterFiring(1234);
	int64_t firstSpacing = session.timeline.spacing;
	hashAfterFiring(6000);
	assert_true(session.timeline.spacing > firstSpacing);
	assert_in_range(session.timeline.keyframeBytes, 1, KEYFRAME_BUDGET);
	timelineSeek(&session.timeline, session.stage, 1234);
	assert_int_equal(stageHash(session.stage), early);
}

TEST(aSeekIntoTheBusiestPartOfALongRunDoesLittleOfItsWork)
{
	enum { TICKS = 30000 };
	const Content *content = loadValid(json(
		"{'waves': [{'groups': [{'enemy': 'slow', 'path': 'hold'}, {'enemy': 'busy', 'path': 'hold', 'delay': 480}]}],"
		"'enemies': {'slow': {'like': 'post', 'fire': {'every': 10, 'pattern': {'count': 400, 'spread': 360, 'speed': 20}}},"
		"'busy': {'like': 'post', 'fire': {'every': 0.02, 'pattern': {'count': 400, 'spread': 360, 'life': 0.05}}}}}"));
	SessionPlan plan = {stageSetup(content, 1), HUMAN, .records = true};
	plan.setup.invincible = true;
	sessionStart(&session, content, plan, (Listener){0});
	while (session.stage->tick < TICKS) {
		sessionTick(&session, (Inputs){0});
	}
	for (int tick = TICKS; tick > 0; tick -= 197) {
		session.stage->workLeft = INT64_MAX;
		timelineSeek(&session.timeline, session.stage, tick);
		assert_in_range(INT64_MAX - session.stage->workLeft, 0, session.timeline.work / 8);
	}
}

static size_t replaySize(void)
{
	Buffer bytes = {0};
	assert_null(sessionEncodeReplay(&session, "Leo", &bytes));
	size_t size = bytes.size;
	bufferFree(&bytes);
	return size;
}

TEST(twentyFiveMinutesOfNoiseAdd120KilobytesAtMost)
{
	Random random = {5};
	SessionPlan plan = {stageSetup(shipped(), 1), HUMAN, .records = true};
	plan.setup.invincible = true;
	sessionStart(&session, shipped(), plan, (Listener){0});
	size_t ofData = replaySize();
	assert_in_range(ofData, 1, 100000);
	while (session.stage->tick < 25 * 60 * TICK_RATE) {
		sessionTick(&session, soloInput((Input)randomInt(&random, 0, 127)));
	}
	assert_in_range(replaySize() - ofData, 1, 120000);
}

#define SESSION_TEST(name) cmocka_unit_test_teardown(name, tearDown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		SESSION_TEST(seekingToATickEqualsPlayingToIt),
		SESSION_TEST(rewindingAndRepeatingTheInputsGivesTheSameHash),
		SESSION_TEST(aRetryInMidBombOrALaterStartLeavesNothingBehind),
		SESSION_TEST(memoryStaysBoundedAndSeekingStillWorks),
		SESSION_TEST(aSeekIntoTheBusiestPartOfALongRunDoesLittleOfItsWork),
		SESSION_TEST(twentyFiveMinutesOfNoiseAdd120KilobytesAtMost),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
