/* A second player joins, and one brings the other back. */
#include "support/game.h"

static Stage *stage;

static void join(int ship)
{
	stageTick(stage, (Inputs){{0, joinInput(ship)}});
}

TEST(theSecondJoinsOnceWithTheChosenShipAndItsOwnLives)
{
	stage = playWave(shipped(), 12);
	stage->players->kit.lives = 1;
	run(100, BUTTON_FIRE);
	join(4);
	join(2);
	const Player *second = &stage->players[1];
	assert_int_equal(stage->playerCount, 2);
	assert_int_equal(heard(EVENT_JOIN), 1);
	assert_ptr_equal(second->ship, shipped()->game.ships.items[4]);
	assert_int_equal(second->kit.lives, 3);
	assert_int_equal(second->kit.levels[POD_GUNS], kitForWave(second->ship, 12).levels[POD_GUNS]);
	assert_true(second->safeUntil > stage->tick + 60);
}

TEST(goingBackBeforeTheJoinLeavesOnePlayer)
{
	stage = play("", POST);
	Buffer snapshot = {0};
	snapshotTake(stage, &snapshot);
	uint64_t alone = stageHash(stage);
	join(MAX_SHIPS - 1);
	assert_int_equal(stage->playerCount, 2);
	snapshotRestore(stage, &snapshot);
	bufferFree(&snapshot);
	assert_int_equal(stage->playerCount, 1);
	assert_int_equal(stageHash(stage), alone);
}

TEST(nobodyJoinsAMission)
{
	stage = playMission("'kind': 'assault', 'waves': [{'groups': [" POST
	                    "]}], 'objectives': [{'description': 'Win', 'type': 'OT_DEFEAT_ALL_ENEMIES'}]");
	join(0);
	assert_int_equal(stage->playerCount, 1);
}

/* Returns how many ticks by the beacon it took. */
static int loseAndRescue(Player *lost, Player *partner)
{
	partner->pos = (Vec){100, 100};
	lost->kit.lives = 1;
	lost->safeUntil = 0;
	addBullet(lost->pos, (Vec){0, 60});
	runUntil(EVENT_DEATH, 0);
	run(600, 0);
	assert_int_equal(lost->kit.lives, 0);
	partner->pos = lost->pos;
	int start = stage->tick;
	assert_int_equal(runUntil(EVENT_RESCUE, 0).player, lost->index);
	run(1, 0);
	assert_int_equal(lost->state, PLAYER_ACTIVE);
	assert_int_equal(lost->kit.lives, 1);
	return stage->tick - 1 - start;
}

TEST(stayingByTheBeaconBringsAPartnerBackAndTakesLongerEachTime)
{
	for (int who = 0; who < MAX_PLAYERS; who++) {
		stage = play("", POST);
		join(0);
		assert_int_equal(loseAndRescue(&stage->players[who], &stage->players[!who]), 120);
		assert_int_equal(loseAndRescue(&stage->players[who], &stage->players[!who]), 180);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theSecondJoinsOnceWithTheChosenShipAndItsOwnLives),
		cmocka_unit_test(goingBackBeforeTheJoinLeavesOnePlayer),
		cmocka_unit_test(nobodyJoinsAMission),
		cmocka_unit_test(stayingByTheBeaconBringsAPartnerBackAndTakesLongerEachTime),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
