/* What libbulletml can't be asked about: the pattern's keys, snapshots, and files that run away. */
#include "support/game.h"

#define FILE_OF(top, others) "<bulletml><action label='top'>" top "</action>" others "</bulletml>"
#define SHOT(direction, bullet) "<fire><direction type='absolute'>" direction "</direction>" bullet "</fire>"
#define PLAIN "<bullet/>"

static Stage *fire(const char *xml, const char *keys, DifficultyId difficulty)
{
	const Content *content = loadBulletMl(xml, keys);
	assertThat(content, "%s", loadErrors());
	StageSetup setup = stageSetup(content, 1);
	setup.difficulty = difficulty;
	setup.invincible = true;
	return playSetup(content, setup);
}

TEST(thePatternPlacesMirrorsAndDressesIt)
{
	Stage *stage = fire(
		FILE_OF(SHOT("90", "<bullet><action><accel><horizontal>1</horizontal><term>1</term></accel>" SHOT(
							   "180", PLAIN) "</action></bullet>"),
	            ""),
		"'x': 30, 'y': 10, 'twin': true, 'size': 2, 'tint': '#102030', 'scriptedBullet': 'boulder', 'life': 1", NORMAL);
	run(5, 0);
	for (int i = 0; i < 2; i++) {
		assertAt(nthEvent(EVENT_BULLET, i).at, i ? 370 : 430, 210);
		assertAt(nthBullet(i).velocity, i ? -240 : 240, 0);
		assertNear(bulletRadius(nthBullet(i).bullet), 60, 0);
		assertNear(bulletRadius(nthBullet(2 + i).bullet), 10, 0);
		assert_int_equal(nthBullet(2 + i).bullet->look.tint.b, 0x30);
	}
	run(TICK_RATE, 0);
	assert_int_equal(stage->bullets->count, 0);
}

TEST(theDifficultyReachesItOnlyAsItsRank)
{
	Stage *stage = fire(FILE_OF("<repeat><times>4</times>" SHOT("180", "<speed>1+$rank</speed>" PLAIN) "</repeat>", ""),
	                    "", INSANE);
	stage->challenge.rank = 0.75F;
	run(2, 0);
	assert_int_equal(stage->bullets->count, 4);
	assertAt(nthBullet(0).velocity, 0, 210);
}

TEST(chanceIsSpreadFromZeroToOne)
{
	fire(FILE_OF("<repeat><times>200</times>" SHOT("180", "<speed>$rand</speed>" PLAIN) "</repeat>", ""), "", NORMAL);
	run(1, 0);
	float least = 1e9F, most = -1e9F;
	for (int i = 0; i < 200; i++) {
		least = minFloat(least, nthBullet(i).velocity.y);
		most = maxFloat(most, nthBullet(i).velocity.y);
	}
	assertNear(least, 3, 3);
	assertNear(most, 117, 3);
}

TEST(aLabelInsideAnotherElementCanBeUsedFromAnywhere)
{
	fire(
		FILE_OF(
			"<actionRef label='outer'><param>90</param></actionRef><fireRef label='inner'><param>270 % 360</param></fireRef>",
			"<action label='outer'><fire label='inner'><direction type='absolute'>$1</direction><bullet/></fire>" SHOT(
				"0", PLAIN) "</action>"),
		"", NORMAL);
	run(1, 0);
	assert_int_equal(heard(EVENT_BULLET), 3);
	assertAt(nthBullet(0).velocity, 120, 0);
	assertAt(nthBullet(2).velocity, -120, 0);
}

TEST(aRestoredSnapshotGoesOnTheSame)
{
	static const char *const names[] = {"accel", "actions", "recursion", "tops"};
	Buffer snapshot = {0};
	for (int i = 0; i < COUNT_OF(names); i++) {
		Stage *stage = fire(readText(scratch(PROJECT_ROOT "/tests/fixtures/bulletml/%s.xml", names[i])), "", NORMAL);
		for (int point = 0; point < 10; point++) {
			run(7, 0);
			snapshotTake(stage, &snapshot);
			run(100, 0);
			uint64_t hash = stageHash(stage);
			/* Starting again overwrites the tasks. */
			playWave(stage->content, 1);
			run(1, 0);
			snapshotRestore(stage, &snapshot);
			run(100, 0);
			assertThat(stageHash(stage) == hash, "%s differs", names[i]);
			snapshotRestore(stage, &snapshot);
		}
	}
	bufferFree(&snapshot);
}

static void assertFault(const char *xml, FaultKind kind, int line)
{
	Stage *stage = fire(xml, "", NORMAL);
	stage->listener = (Listener){0};
	run(22, 0);
	const Fault *fault = &stage->faults[kind];
	assertThat(fault->source, "no fault in %s", xml);
	assert_string_equal(fault->source->path, "fire.xml");
	assert_int_equal(sourceLine(fault->source, fault->offset), line);
}

TEST(whatRunsAwayIsStoppedAndPointedOut)
{
	assertFault(FILE_OF("\n<actionRef label='top'/>", ""), FAULT_ENDLESS, 2);
	assertFault(FILE_OF("<repeat><times>1e9</times>\n<repeat><times>1e9</times><action/></repeat></repeat>", ""),
	            FAULT_ENDLESS, 2);
	assertFault(FILE_OF("\n<actionRef label='top'/><vanish/>", ""), FAULT_TOO_DEEP, 2);
	assertFault(FILE_OF("\n<wait>1/0</wait>", ""), FAULT_UNDEFINED, 2);
	assertFault(FILE_OF("<fireRef label='f'/><fireRef label='f'/>",
	                    "<fire label='f'><bullet><actionRef label='top'/></bullet></fire>"),
	            FAULT_NO_ROOM, 1);
}

TEST(referencesThatDoubleAtEachLevelAreCompiledOnce)
{
	const char *levels = "<action label='a60'/>";
	for (int i = 0; i < 60; i++) {
		levels = scratch("%s<action label='a%d'><actionRef label='a%d'/><actionRef label='a%d'/></action>", levels, i,
		                 i + 1, i + 1);
	}
	assertFault(scratch(FILE_OF("<actionRef label='a40'/>", "%s"), levels), FAULT_ENDLESS, 1);
	assertFault(scratch(FILE_OF("<actionRef label='a0'/>", "%s"), levels), FAULT_TOO_DEEP, 1);
}

TEST(aTickStopsAsSoonAsItsBudgetIsSpent)
{
	Stage *stage = fire(FILE_OF("<repeat><times>10000</times><wait>0</wait><wait>0</wait></repeat>", ""), "", NORMAL);
	stage->workLeft = 10000;
	run(1, 0);
	assert_in_range(-stage->workLeft, 0, 1000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(thePatternPlacesMirrorsAndDressesIt),
		cmocka_unit_test(theDifficultyReachesItOnlyAsItsRank),
		cmocka_unit_test(chanceIsSpreadFromZeroToOne),
		cmocka_unit_test(aLabelInsideAnotherElementCanBeUsedFromAnywhere),
		cmocka_unit_test(aRestoredSnapshotGoesOnTheSame),
		cmocka_unit_test(whatRunsAwayIsStoppedAndPointedOut),
		cmocka_unit_test(referencesThatDoubleAtEachLevelAreCompiledOnce),
		cmocka_unit_test(aTickStopsAsSoonAsItsBudgetIsSpent),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
