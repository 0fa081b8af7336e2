/* The same setup and input always give the same run, through snapshots and drawing. */
#include "pilot/pilot.h"
#include "support/game.h"

/* Wanders, fires, bombs now and then, and continues: the same for each tick every time. */
static Input inputAt(int tick)
{
	Random random = {(uint64_t)(tick / 12)};
	Input moves = (Input)randomBits(&random) & (BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FOCUS);
	return moves | BUTTON_FIRE | BUTTON_CONTINUE | (tick % 400 == 399 ? BUTTON_BOMB : 0);
}

static uint64_t advance(Stage *stage, int ticks)
{
	for (int i = 0; i < ticks; i++) {
		stageTick(stage, soloInput(inputAt(stage->tick)));
	}
	return stageHash(stage);
}

TEST(theSeedDecidesTheRunWhateverTheStagePlayedBefore)
{
	StageSetup setup = stageSetup(shipped(), 10);
	uint64_t hash = advance(playSetup(shipped(), setup), 2000);
	advance(playWave(shipped(), 38), 1000);
	assert_int_equal(advance(playSetup(shipped(), setup), 2000), hash);
	setup.seed++;
	assert_int_not_equal(advance(playSetup(shipped(), setup), 2000), hash);
}

TEST(drawingListeningAndPilotsChangeNothing)
{
	Stage *stage = playWave(shipped(), 34);
	stage->listener = (Listener){0};
	uint64_t hash = advance(stage, 2000);
	playWave(shipped(), 34);
	Pilot pilot = pilotCreate(PILOT_NOVICE, 1, 0);
	for (int tick = 0; tick < 2000; tick++) {
		advance(stage, 1);
		pilotInput(&pilot, stage);
		assert_true(drawStage()->count > 0);
	}
	assert_int_equal(stageHash(stage), hash);
}

TEST(aRestoredSnapshotContinuesIdentically)
{
	static const int waves[] = {3, 15, 20, 27, 30, 38, 40};
	Stage *other = stageCreate((Listener){0});
	Buffer snapshot = {0};
	Random random = {5};
	int midBomb = 0, midBoss = 0;
	for (int i = 0; i < COUNT_OF(waves); i++) {
		Stage *stage = playWave(shipped(), waves[i]);
		for (int point = 0; point < 20; point++) {
			advance(stage, randomInt(&random, 1, 60));
			midBomb += stage->tick < stage->players->bombUntil;
			midBoss += stageBoss(stage) && stageBoss(stage)->boss.phase > 0;
			snapshotTake(stage, &snapshot);
			uint64_t before = stageHash(stage), after = advance(stage, 150);

			stageStart(other, shipped(), stageSetup(shipped(), randomInt(&random, 1, 80)));
			advance(other, 150);
			Stage *copies[] = {stage, other};
			for (int copy = 0; copy < COUNT_OF(copies); copy++) {
				snapshotRestore(copies[copy], &snapshot);
				assert_int_equal(stageHash(copies[copy]), before);
				assert_int_equal(advance(copies[copy], 150), after);
			}
		}
	}
	assert_true(midBomb >= 5 && midBoss >= 5);
	bufferFree(&snapshot);
	stageFree(other);
}

TEST(aSnapshotHoldsOnlyWhatIsLive)
{
	Buffer snapshot = {0};
	Stage *stage = play("", POST);
	for (int i = 0; i < 5000; i++) {
		addBullet((Vec){100, 800}, (Vec){0, 3000});
	}
	run(10, 0);
	snapshotTake(stage, &snapshot);
	assert_in_range(snapshot.size, 1, 4096);
	bufferFree(&snapshot);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theSeedDecidesTheRunWhateverTheStagePlayedBefore),
		cmocka_unit_test(drawingListeningAndPilotsChangeNothing),
		cmocka_unit_test(aRestoredSnapshotContinuesIdentically),
		cmocka_unit_test(aSnapshotHoldsOnlyWhatIsLive),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
