/* Patterns that are made up at random keep the promises of all patterns. */
#include "session/session.h"
#include "support/invent.h"

enum { PATTERNS = 150, TICKS = 150, CROWD = 3000 };

static int chainLength(const Tasks *tasks, int first)
{
	return first == NO_TASK ? 0 : 1 + chainLength(tasks, tasks->items[first].sibling);
}

static void assertSound(const Stage *stage, const char *text)
{
	int held = 0;
	EACH (const Emitter, emitter, *stage->emitters) {
		held += chainLength(stage->tasks, emitter->task);
	}
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		int live = 0;
		EACH_BULLET (lane, block) {
			held += chainLength(stage->tasks, bulletAt(block, lane)->task);
			live++;
			assertThat(isfinite(bulletPos(block, lane).x + bulletPos(block, lane).y), "a bullet is nowhere: %s", text);
		}
		assertThat(live == block->header.live, "a bullet is lost: %s", text);
	}
	assertThat(held == stage->tasks->count, "%d tasks are held, of %d: %s", held, stage->tasks->count, text);
}

static const Content *loadInvented(Random *random, const char **text)
{
	cJSON *pattern = inventPattern(4, random);
	char *printed = cJSON_PrintUnformatted(pattern);
	*text = scratch("%s", printed);
	cJSON_free(printed);
	cJSON_Delete(pattern);
	return loadMod(
		"mod.json",
		json("{'enemies': {'e': {'like': 'scout', 'fuse': 2, 'fire': {'pattern': %s, 'every': 0.4, 'delay': 0.02}}},"
	         "'waves': [{'groups': [{'enemy': 'e', 'x': 'rand(100, 300)', 'y': 200, 'twin': true}]}]}",
	         *text));
}

TEST(seekingEqualsPlayingAndNoTaskLeaks)
{
	Session session = {0};
	int fired = 0;
	for (int seed = 0; seed < PATTERNS; seed++) {
		Random random = {(uint64_t)seed};
		const char *text = NULL;
		const Content *content = loadInvented(&random, &text);
		if (!content) {
			continue;
		}
		SessionPlan plan = {stageSetup(content, 1), HUMAN, .records = true};
		plan.setup.difficulty = (DifficultyId)(seed % DIFFICULTY_COUNT);
		plan.setup.invincible = true;
		sessionStart(&session, content, plan, (Listener){0});
		Stage *stage = session.stage;
		uint64_t hashes[TICKS + 1] = {stageHash(stage)};
		while (stage->tick < TICKS && stage->bullets->count + stage->emitters->count < CROWD &&
		       !sessionIsOver(&session)) {
			sessionTick(&session, soloInput((Input)randomInt(&random, 0, 15)));
			hashes[stage->tick] = stageHash(stage);
			assertSound(stage, text);
		}
		fired += stage->bulletSerial > 0;
		Buffer snapshot = {0};
		for (int i = 0, last = stage->tick - (sessionOverload(&session) != NULL); i < 3; i++) {
			timelineSeek(&session.timeline, stage, randomInt(&random, 0, last));
			snapshotTake(stage, &snapshot);
			timelineSeek(&session.timeline, stage, last);
			snapshotRestore(stage, &snapshot);
			assertSound(stage, text);
			while (stage->tick < last) {
				assertThat(stageHash(stage) == hashes[stage->tick], "tick %d differs: %s", stage->tick, text);
				stageTick(stage, timelineInput(&session.timeline, stage->tick));
			}
		}
		bufferFree(&snapshot);
	}
	sessionFree(&session);
	assert_in_range(fired, PATTERNS / 2, PATTERNS);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(seekingEqualsPlayingAndNoTaskLeaks),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
