/* The pilots fly a ship by what its data says, and fly together. */
#include "pilot/pilot.h"
#include "support/game.h"

#define OX "'enemies': {'ox': {'like': 'target', 'health': 200}},"
#define ONE_OX "{'enemy': 'ox', 'x': 250, 'y': 200}"
#define DUD "[{'sprite': 'dot', 'damage': 0}]"

static void fly(Stage *stage, PilotKind kind, int seconds)
{
	Pilot pilots[] = {pilotCreate(kind, 1, 0), pilotCreate(kind, 1, 1)};
	for (int i = 0; i < seconds * TICK_RATE; i++) {
		Inputs inputs = {0};
		EACH_PLAYER (const Player, player, stage) {
			inputs.of[player->index] = pilotInput(&pilots[player->index], stage);
		}
		stageTick(stage, inputs);
	}
}

TEST(aShortWeaponIsCarriedIntoRangeAndAChargeIsFilledAndLetGo)
{
	static const char *const weapons[] = {"'focus': [{'sprite': 'dot', 'damage': 10, 'range': 200}]",
	                                      "'charged': [{'sprite': 'dot', 'damage': 100}]"};
	for (int i = 0; i < COUNT_OF(weapons); i++) {
		for (PilotKind kind = PILOT_NOVICE; kind <= PILOT_EXPERT; kind++) {
			fly(play(scratch(OX "'ship': {'guns': [{'barrels': " DUD ", %s}]}", weapons[i]), ONE_OX), kind, 20);
			assertThat(heard(EVENT_KILL) > 0, "%s with %s", pilotNames[kind], weapons[i]);
		}
	}
}

TEST(autoNeverPouncesEagerDoesAtOnceAndExpertWaitsForAHaul)
{
	static const struct {
		PilotKind kind;
		int pounces, gems;
	} cases[] = {{PILOT_AUTO, 0, 0}, {PILOT_EAGER, 1, 0}, {PILOT_EXPERT, 1, 60}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage =
			play("'scoring': {'pounce': {'meter': 1000}}, 'enemies': {'ox': {'like': 'target', 'health': 15,"
		         "  'fire': {'pattern': {'count': 60, 'spread': 360, 'speed': 20}, 'delay': 5, 'every': 60}}}",
		         ONE_OX ", {'enemy': 'post', 'delay': 60}");
		stage->players->pounce.meter = 1000;
		fly(stage, cases[i].kind, 12);
		assert_int_equal(heard(EVENT_POUNCE), cases[i].pounces);
		assert_int_equal(stage->players->pounce.gems, cases[i].gems);
	}
}

TEST(twoKeepApartAndRescueEachOther)
{
	for (PilotKind kind = PILOT_NOVICE; kind <= PILOT_EXPERT; kind++) {
		for (int lost = 0; lost < MAX_PLAYERS; lost++) {
			Stage *stage = play("", "{'enemy': 'post', 'x': 250, 'y': 200}");
			stageTick(stage, (Inputs){{0, joinInput(0)}});
			fly(stage, kind, 5);
			Player *player = &stage->players[lost];
			assertThat(!vecWithin(player->pos, stage->players[!lost].pos, 30), "%s", pilotNames[kind]);
			player->pos = (Vec){650, 400};
			player->kit.lives = 1;
			player->kit.bombs = 0;
			addBullet(player->pos, (Vec){0, 1});
			runUntil(EVENT_DEATH, 0);
			fly(stage, kind, 10);
			assertThat(heard(EVENT_RESCUE) == 1, "%s", pilotNames[kind]);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aShortWeaponIsCarriedIntoRangeAndAChargeIsFilledAndLetGo),
		cmocka_unit_test(autoNeverPouncesEagerDoesAtOnceAndExpertWaitsForAHaul),
		cmocka_unit_test(twoKeepApartAndRescueEachOther),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
