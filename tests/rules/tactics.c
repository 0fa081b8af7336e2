/* Turns, orders, shots and the ghosts' choices. Routes and lines of sight are in terrain.c. */
#include "support/maps.h"

#define SURE "'accuracy': 100, 'falloff': 0, 'minDamage': 2, 'maxDamage': 2,"

enum { LONGEST_WAIT = 60 * TICK_RATE };

/* Ticks until it is the player's move, or the mission is over. */
static void settle(const Stage *stage)
{
	for (int tick = 0; !battleTakesOrders(stage) && stage->status == STAGE_PLAYING && stage->goal == GOAL_OPEN;
	     tick++) {
		assertThat(tick < LONGEST_WAIT, "turn %d hangs", battleOf(stage)->turn);
		run(1, ORDER_NONE);
	}
}

static Stage *battle(MapMission mission)
{
	mission.kind = MODE_TACTICS;
	Stage *stage = playRigMap(mission);
	settle(stage);
	return stage;
}

static void choose(const Stage *stage, int x, int y)
{
	for (int tries = 0; !cellIs(battleOf(stage)->cursor, (Cell){x, y}); tries++) {
		assertThat(tries < 10, "the cursor never reaches %d, %d", x, y);
		run(1, orderMoveCursor(x - battleOf(stage)->cursor.x, y - battleOf(stage)->cursor.y));
	}
	run(1, ORDER_CHOOSE);
}

static void walkTo(const Stage *stage, int x, int y)
{
	choose(stage, x, y);
	settle(stage);
}

/* Leaves the bolt in the air. */
static void attack(const Stage *stage, int x, int y)
{
	if (battleTarget(stage) != unitAt(stage, (Cell){x, y})) {
		choose(stage, x, y);
	}
	choose(stage, x, y);
}

static void endTurn(const Stage *stage)
{
	run(1, ORDER_END_TURN);
	settle(stage);
}

static int pointsOf(const Entity *unit)
{
	return unitState(unit)->points;
}

static const char *lastRefusal(void)
{
	return nthEvent(EVENT_REFUSED, heard(EVENT_REFUSED) - 1).text;
}

static void assertAllDiffer(int first, int count)
{
	for (int i = first; i < first + count; i++) {
		for (int j = first; j < i; j++) {
			const Unit *a = unitOf(nthEntity(i)), *b = unitOf(nthEntity(j));
			assert_string_not_equal(a->weapon, b->weapon);
			assertThat(a->range != b->range || a->maxDamage != b->maxDamage, "%s is like %s", a->weapon, b->weapon);
		}
	}
}

TEST(theThreeMagesAndFourGhostsHaveDifferentWeapons)
{
	Stage *stage = playShippedMap((MapMission){MODE_TACTICS, "EFSwsgp"});
	int mages = 0;
	EACH (const Tile, tile, worldOf(stage)->terrain.map->tiles) {
		mages += tile->entity && tile->entity->role == ROLE_MAGE;
	}
	assert_int_equal(mages, 3);
	assert_true(entityIsMage(nthEntity(2)) && !entityIsMage(nthEntity(3)));
	assertAllDiffer(0, 3);
	assertAllDiffer(3, 4);
}

TEST(theFirstChoiceTargetsAndTheSecondFiresForOnePoint)
{
	Stage *stage = battle((MapMission){.rows = "M.d.d"});
	for (int i = 1; i <= 2; i++) {
		choose(stage, 2 * i, 0);
		assert_ptr_equal(battleTarget(stage), nthEntity(i));
		assert_int_equal(heard(EVENT_CAST), 0);
		assert_int_equal(pointsOf(nthEntity(0)), 2);
	}
	choose(stage, 4, 0);
	settle(stage);
	assert_int_equal(heard(EVENT_CAST), 1);
	assert_int_equal(pointsOf(nthEntity(0)), 1);
}

TEST(choosingAMageAgainCyclesWhatIsShown)
{
	static const RangeShown cycle[] = {RANGE_MOVE, RANGE_ATTACK, RANGE_NONE, RANGE_MOVE, RANGE_ATTACK};
	Stage *stage = battle((MapMission){.rows = "M.M"});
	for (int i = 0; i < 2 * COUNT_OF(cycle); i++) {
		int mage = i < COUNT_OF(cycle);
		choose(stage, 2 * mage, 0);
		assert_ptr_equal(battleCurrent(stage), nthEntity(mage));
		assert_int_equal(battleOf(stage)->range, cycle[i % COUNT_OF(cycle)]);
	}
}

TEST(anAttackNeedsRangeALineOfSightAndAPoint)
{
	Stage *stage = battle((MapMission){.rows = "M.....dd\n#.......\nd.......", .mage = "'range': 6"});
	attack(stage, 7, 0);
	assert_string_equal(lastRefusal(), "Out of range");
	attack(stage, 0, 2);
	assert_string_equal(lastRefusal(), "No line of sight");
	assert_int_equal(pointsOf(nthEntity(0)), 2);
	attack(stage, 6, 0);
	settle(stage);
	walkTo(stage, 1, 0);
	attack(stage, 6, 0);
	assert_string_equal(lastRefusal(), "No points left");
	assert_int_equal(heard(EVENT_CAST), 1);
}

TEST(theAttackerTurnsToFace)
{
	static const Cell ways[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
	Stage *stage = battle((MapMission){.rows = ".d.\ndMd\n.d.", .mage = "'points': 5"});
	for (int i = 0; i < COUNT_OF(ways); i++) {
		attack(stage, 1 + ways[i].x, 1 + ways[i].y);
		assertAt(nthEntity(0)->heading, ways[i].x, ways[i].y);
		settle(stage);
	}
}

TEST(damageLandsWhenTheBoltArrives)
{
	Stage *stage = battle((MapMission){.rows = "Md....d", .mage = SURE});
	int flights[2];
	for (int i = 0; i < 2; i++) {
		attack(stage, 1 + 5 * i, 0);
		for (flights[i] = 0; heard(EVENT_WOUND) == i && flights[i] < LONGEST_WAIT; flights[i]++) {
			assertNear(nthEntity(1 + i)->health, 100, 0);
			run(1, ORDER_NONE);
		}
		assertNear(nthEntity(1 + i)->health, 98, 0);
		settle(stage);
	}
	assertNear(flights[1] - flights[0], 5 * TILE / perTick(stage->content->game.tactics->boltSpeed), 1);
}

/* Until it is the player's move again, each order must do the same as none. */
static void assertOrdersAreLocked(Stage *stage)
{
	static const Input orders[] = {ORDER_CHOOSE,    ORDER_UNDO,          ORDER_END_TURN,
	                               ORDER_NEXT_MAGE, ORDER_PREVIOUS_MAGE, ORDER_NEXT_TARGET};
	Buffer before = {0};
	snapshotTake(stage, &before);
	int start = stage->tick, refusals = heard(EVENT_REFUSED);
	settle(stage);
	int ticks = stage->tick - start;
	uint64_t hash = stageHash(stage);
	const Entity *current = battleCurrent(stage);
	assert_true(ticks > 10);
	for (int i = 0; i < COUNT_OF(orders); i++) {
		snapshotRestore(stage, &before);
		run(ticks, orders[i]);
		assert_int_equal(stageHash(stage), hash);
		assert_ptr_equal(battleCurrent(stage), current);
	}
	assert_int_equal(heard(EVENT_REFUSED), refusals);
	bufferFree(&before);
}

TEST(ordersAreLockedDuringAWalkABoltAndTheGhostsTurn)
{
	Stage *stage = battle((MapMission){.rows = "M....g\nM....g", .mage = "'points': 4"});
	choose(stage, 3, 0);
	assertOrdersAreLocked(stage);
	attack(stage, 5, 0);
	assertOrdersAreLocked(stage);
	run(1, ORDER_END_TURN);
	assertOrdersAreLocked(stage);
	assert_int_equal(battleOf(stage)->turn, 2);
}

TEST(aDeadTargetIsClearedAndLeavesItsCell)
{
	Stage *stage = battle((MapMission){.rows = "M.d.", .mage = SURE});
	nthEntity(1)->health = 2;
	walkTo(stage, 3, 0);
	assert_int_equal(heard(EVENT_STEP), 0);
	attack(stage, 2, 0);
	runUntil(EVENT_KILL, ORDER_NONE);
	assert_null(battleTarget(stage));
	settle(stage);
	walkTo(stage, 2, 0);
	assertAt(nthEntity(0)->pos, 2.5 * TILE, 0.5 * TILE);
}

TEST(walksCostPointsAndCanBeUndoneUntilAShotIsFired)
{
	Stage *stage = battle((MapMission){.rows = "M.........\nM....d...."});
	const Entity *first = nthEntity(0), *second = nthEntity(1);
	walkTo(stage, 9, 0);
	assert_string_equal(lastRefusal(), "Too far");
	walkTo(stage, 5, 0);
	choose(stage, 0, 1);
	walkTo(stage, 4, 1);
	assert_true(pointsOf(first) == 0 && pointsOf(second) == 1);
	run(1, ORDER_UNDO);
	assert_true(pointsOf(first) == 0 && pointsOf(second) == 2);
	assertAt(unitCell(second), 0, 1);
	run(1, ORDER_UNDO);
	assert_int_equal(pointsOf(first), 2);
	assertAt(first->pos, 0.5 * TILE, 0.5 * TILE);

	walkTo(stage, 2, 0);
	attack(stage, 5, 1);
	settle(stage);
	run(1, ORDER_UNDO);
	assert_string_equal(lastRefusal(), "Nothing to undo");
	assertAt(unitCell(first), 2, 0);
}

TEST(theShownChanceIsTheHitRateAndDamageFillsItsRange)
{
	enum { SHOTS = 2000 };
	static const struct {
		const char *rows, *accuracy;
		int chance;
	} cases[] = {{"M...d", "90", 75}, {"M..od", "90", 45}, {"M...d", "200", 100}, {"M...d", "0", 5}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = battle((MapMission){
			.rows = cases[i].rows,
			.mage = scratch("'accuracy': %s, 'falloff': 5, 'minDamage': 2, 'maxDamage': 5", cases[i].accuracy)});
		Entity *mage = nthEntity(0), *dummy = nthEntity(1);
		assert_int_equal(oddsOf(stage, mage, unitCell(mage), unitCell(dummy)).chance, cases[i].chance);
		for (int shot = 0; shot < SHOTS; shot++) {
			unitState(mage)->points = 2;
			dummy->health = 100;
			attack(stage, 4, 0);
			settle(stage);
		}
		double share = cases[i].chance / 100.0;
		assertNear(heard(EVENT_WOUND), SHOTS * share, 3 * sqrt(SHOTS * share * (1 - share)));
		assert_int_equal(heard(EVENT_WOUND) + heard(EVENT_MISS), SHOTS);
		unsigned damages = 0;
		for (int hit = 0; hit < heard(EVENT_WOUND); hit++) {
			damages |= 1U << nthEvent(EVENT_WOUND, hit).value;
		}
		assert_int_equal(damages, 1 << 2 | 1 << 3 | 1 << 4 | 1 << 5);
	}
}

TEST(coverSheltersOnlyFromItsOwnSide)
{
	static const struct {
		const char *rows, *mage;
		int chance;
	} cases[] = {
		{"M.od", SURE, 70},        {"M\n.\no\nd", SURE, 70}, {".M..\n....\n..#d", SURE, 70},
		{"M.do", SURE, 100},       {"Mo.d", SURE, 100},      {"M.~d", SURE, 100},
		{"M..d\n...o", SURE, 100}, {"M.\nod", SURE, 100},    {"M.od", SURE "'ignoresCover': true", 100},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = battle((MapMission){.rows = cases[i].rows, .mage = cases[i].mage});
		int chance = oddsOf(stage, nthEntity(0), unitCell(nthEntity(0)), unitCell(nthEntity(1))).chance;
		assertThat(chance == cases[i].chance, "%d%% on\n%s", chance, cases[i].rows);
	}
}

TEST(splashHurtsOnlyFoesBesideTheTarget)
{
	static const float healths[] = {100, 100, 98, 99, 100, 99};
	Stage *stage = battle((MapMission){.rows = "M.ddd\n.M.d.", .mage = SURE "'splash': 1"});
	attack(stage, 2, 0);
	settle(stage);
	for (int i = 0; i < COUNT_OF(healths); i++) {
		assertNear(nthEntity(i)->health, healths[i], 0);
	}
}

TEST(aChillTakesAPointFromOneTurn)
{
	Stage *stage = battle((MapMission){.rows = "M.g", .mage = SURE "'chill': 1", .ghost = SURE "'stride': 0"});
	attack(stage, 2, 0);
	settle(stage);
	endTurn(stage);
	assertNear(nthEntity(0)->health, 100 - 2, 0);
	endTurn(stage);
	assertNear(nthEntity(0)->health, 100 - 2 - 4, 0);
}

TEST(aSunbeamHealsAtTheStartOfATurnUpToFullHealth)
{
	Stage *stage = battle((MapMission){.rows = "M+M"});
	nthEntity(0)->health = nthEntity(1)->health = 95;
	walkTo(stage, 1, 0);
	for (int turn = 0; turn < 4; turn++) {
		assertNear(nthEntity(0)->health, minInt(100, 95 + 3 * turn), 0);
		endTurn(stage);
	}
	assertNear(nthEntity(1)->health, 95, 0);
}

TEST(aCautiousGhostFiresFromCover)
{
	for (int caution = 0; caution <= 6; caution += 6) {
		Stage *stage = battle((MapMission){.rows = "....o..\nM....g.\n.......",
		                                   .mage = SURE "'range': 9",
		                                   .ghost = scratch(SURE "'range': 9, 'caution': %d", caution)});
		endTurn(stage);
		endTurn(stage);
		assert_int_equal(oddsHasCover(stage, unitCell(nthEntity(1)), unitCell(nthEntity(0))), caution > 0);
		assert_true(nthEntity(0)->health < 100);
	}
}

TEST(aGhostKeepsTheRangeThatSuitsItsWeapon)
{
	static const struct {
		const char *rows, *ghost;
		int nearest, farthest;
	} cases[] = {
		{"M..........g", SURE "'range': 2", 2, 2},
		{"M.g.........", "'range': 8, 'accuracy': 10, 'falloff': -12", 6, 8},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = battle((MapMission){.rows = cases[i].rows, .mage = "'range': 1", .ghost = cases[i].ghost});
		for (int turn = 0; turn < 5; turn++) {
			endTurn(stage);
		}
		assert_in_range(unitCell(nthEntity(1)).x, cases[i].nearest, cases[i].farthest);
		assert_true(nthEntity(0)->health < 100);
	}
}

static void assertEachUnitHasACellOfItsOwn(const Stage *stage)
{
	EACH_ENTITY (const Entity, unit, stage->entities) {
		assert_ptr_equal(unitAt(stage, unitCell(unit)), unit);
		assert_true(terrainIsFloor(worldOf(stage)->terrain, unitCell(unit)));
		assert_in_range(pointsOf(unit), 0, unitOf(unit)->points);
		if (battleOf(stage)->activity != BATTLE_WALKING) {
			assertAt(unit->pos, cellCentre(unitCell(unit)).x, cellCentre(unitCell(unit)).y);
		}
	}
}

static Input randomOrder(Random *random)
{
	static const Input orders[] = {ORDER_CHOOSE, ORDER_CHOOSE,    ORDER_CHOOSE,       ORDER_NEXT_TARGET,
	                               ORDER_UNDO,   ORDER_NEXT_MAGE, ORDER_PREVIOUS_MAGE};
	int across = randomInt(random, -3, 3), down = randomInt(random, -3, 3);
	return randomChance(random, 0.1F)    ? (Input)randomBits(random)
	       : randomChance(random, 0.03F) ? ORDER_END_TURN
	       : randomChance(random, 0.3F)  ? orderMoveCursor(across, down)
	                                     : orders[randomInt(random, 0, COUNT_OF(orders) - 1)];
}

TEST(randomOrdersNeverShareACellOrHangATurn)
{
	int kills = 0, undos = 0, downs = 0;
	for (uint64_t seed = 1; seed <= 20; seed++) {
		Random random = {seed};
		Stage *stage = battle((MapMission){
			.rows = randomRows(&random, 9, 7, "..........#o~+", "MMMggbbVV"),
			.keys =
				"'legend': [{'symbol': 'b', 'entity': 'blob'}], 'enemies': {'types': 'ghost', 'limit': 6, 'total': 8}",
			.types = "'blob': {'like': 'ghost', 'splits': {'enemy': 'ghost', 'count': 2}}",
			.mage = "'minDamage': 30, 'maxDamage': 70, 'splash': 30, 'chill': 1",
			.ghost = "'maxDamage': 8, 'splash': 3, 'chill': 1"});
		for (int waited = 0; stage->tick < 8000 && stage->status == STAGE_PLAYING;) {
			run(1, randomOrder(&random));
			assertEachUnitHasACellOfItsOwn(stage);
			waited = battleTakesOrders(stage) ? 0 : waited + 1;
			assertThat(waited < LONGEST_WAIT / 2, "seed %d hangs in turn %d", (int)seed, battleOf(stage)->turn);
		}
		assert_true(battleOf(stage)->turn > 2);
		kills += heard(EVENT_KILL);
		undos += heard(EVENT_UNDO);
		downs += heard(EVENT_MAGE_DOWN);
	}
	assertThat(kills > 20 && undos > 20 && downs > 0, "only %d kills, %d undos and %d mages down", kills, undos, downs);
}

TEST(survivingCountsTurnsAndNotTime)
{
	Stage *stage = battle((MapMission){
		.rows = "M.d", .keys = "'objectives': [{'type': 'OT_SURVIVE', 'description': 'd', 'targetValue': 3}]"});
	for (int turn = 0; turn < 3; turn++) {
		run(10 * TICK_RATE, ORDER_NONE);
		assert_int_equal(heard(EVENT_MISSION_WON), 0);
		endTurn(stage);
	}
	assert_int_equal(heard(EVENT_MISSION_WON), 1);
}

TEST(theMissionFailsWhenTheLastMageIsDown)
{
	Stage *stage = battle(
		(MapMission){.rows = "M.g.M", .ghost = "'points': 1, 'accuracy': 200, 'minDamage': 100, 'maxDamage': 100"});
	endTurn(stage);
	assert_int_equal(heard(EVENT_MAGE_DOWN), 1);
	assert_true(battleTakesOrders(stage) && entityIsMage(battleCurrent(stage)));
	endTurn(stage);
	assert_int_equal(heard(EVENT_MAGE_DOWN), 2);
	assert_int_equal(stage->status, STAGE_FAILED);
}

TEST(ghostsComeFromTheSameVentsWhereverTheCursorIs)
{
	for (int steps = 0; steps <= 50; steps += 50) {
		Stage *stage = battle(
			(MapMission){.rows = "M...V...V.................................................V.",
		                 .keys = "'script': [{'name': 'TIME 5', 'lines': ['SPAWN ghost;2']}],"
		                         "'objectives': [{'type': 'OT_SURVIVE', 'description': 'Last', 'targetValue': 9}]"});
		run(steps, orderStepCursor(1, 0));
		assert_int_equal(battleOf(stage)->cursor.x, steps);
		run(5 * TICK_RATE, ORDER_NONE);
		assert_int_equal(unitCell(nthEntity(1)).x, 4);
		assert_int_equal(unitCell(nthEntity(2)).x, 8);
	}
}

TEST(choosingAfterFindingNoGhostIsRefusedUntilTheCursorMoves)
{
	Stage *stage = battle((MapMission){.rows = "M.........d"});
	run(1, orderStepCursor(1, 0));
	run(1, ORDER_NEXT_TARGET);
	run(2, ORDER_CHOOSE);
	assert_int_equal(heard(EVENT_REFUSED), 3);
	assert_int_equal(pointsOf(nthEntity(0)), 2);
	walkTo(stage, 2, 0);
	assertAt(unitCell(nthEntity(0)), 2, 0);
}

TEST(anEarlierKillCountsOnlyIfTheRestAreBehindAGateThatStaysShut)
{
	for (int staysShut = 0; staysShut <= 1; staysShut++) {
		Stage *stage = battle((MapMission){
			.rows = "M.d.dXd",
			.mage = "'accuracy': 200, 'minDamage': 100, 'maxDamage': 100",
			.keys = scratch(
				"'legend': [" GATE_AFTER(
					"%s") "], 'script': [{'name': 'a', 'lines': ['ACTIVATE b']}],"
						  "'objectives': [{'id': 'a', 'description': 'a', 'targetName': 'dummy'},"
						  "{'id': 'b', 'description': 'b', 'targetName': 'dummy', 'targetValue': 2, 'active': false}]",
				staysShut ? "b" : "a")});
		attack(stage, 2, 0);
		settle(stage);
		assert_int_equal(stage->mission->objectives[1].count, staysShut);
		attack(stage, 4, 0);
		settle(stage);
		assert_int_equal(heard(EVENT_MISSION_WON), staysShut);
	}
}

TEST(aSunbeamGoesOutAfterItsHealsAndWastesNoneOnTheHealthy)
{
	Stage *stage = battle((MapMission){.rows = "M++", .keys = "'tactics': {'sunbeamHeals': 2}"});
	walkTo(stage, 1, 0);
	endTurn(stage);
	nthEntity(0)->health = 50;
	for (int turn = 0; turn < 4; turn++) {
		endTurn(stage);
	}
	assertNear(nthEntity(0)->health, 56, 0);
	walkTo(stage, 2, 0);
	endTurn(stage);
	assertNear(nthEntity(0)->health, 59, 0);
}

TEST(moreGhostsRiseOnEachShownTurnUntilAnObjectiveIsCompleted)
{
	static const int ghosts[] = {0, 0, 0, 1, 1, 3, 3, 3, 3, 4}, shown[] = {4, 4, 4, 6, 6, 8, 10, 10, 10, 12};
	Stage *stage =
		battle((MapMission){.rows = "M.......",
	                        .keys = "'tactics': {'rising': {'ghost': 'dummy', 'after': 3, 'every': 2}},"
	                                "'objectives': [{'type': 'OT_SURVIVE', 'description': 'a', 'targetValue': 6},"
	                                "{'type': 'OT_SURVIVE', 'description': 'b', 'targetValue': 99}]"});
	for (int i = 0; i < COUNT_OF(ghosts); i++) {
		assert_int_equal(stageEnemyCount(stage), ghosts[i]);
		assert_int_equal(risingTurn(stage), shown[i]);
		endTurn(stage);
	}
}

TEST(onlyAGhostCanRise)
{
	MapMission mission = {MODE_TACTICS, "M.d", "'tactics': {'rising': {'ghost': 'scout'}}"};
	assert_null(loadRigMap(MODE_TACTICS, rigMapText(mission)));
	assertHolds(mapErrors(), "can't rise");
}

TEST(aBarrageStrikesTheCellsThatItMarkedUnlessItsGhostIsGone)
{
	Stage *stage = battle((MapMission){.rows = "M....g",
	                                   .mage = "'accuracy': 200, 'minDamage': 100, 'maxDamage': 100",
	                                   .ghost = "'points': 0, 'barrage': {'name': 'b', 'damage': 7}"});
	const Entity *mage = nthEntity(0);
	endTurn(stage);
	walkTo(stage, 1, 0);
	assertNear(mage->health, 100, 0);
	endTurn(stage);
	assertNear(mage->health, 93, 0);
	walkTo(stage, 3, 0);
	endTurn(stage);
	assert_int_equal(barrageDamageAt(stage, unitCell(mage)), 7);
	attack(stage, 5, 0);
	settle(stage);
	endTurn(stage);
	assertNear(mage->health, 93, 0);
}

TEST(theDifficultyScalesOnlyTheGhosts)
{
	Stage *stage = battle((MapMission){
		.rows = "M.g", .mage = SURE, .ghost = SURE, .keys = "'tactics': {'normal': {'health': 0.5, 'damage': 3}}"});
	attack(stage, 2, 0);
	settle(stage);
	endTurn(stage);
	assertNear(nthEntity(0)->health, 100 - 2 * 6, 0);
	assertNear(nthEntity(1)->health, 50 - 2, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theThreeMagesAndFourGhostsHaveDifferentWeapons),
		cmocka_unit_test(theFirstChoiceTargetsAndTheSecondFiresForOnePoint),
		cmocka_unit_test(choosingAMageAgainCyclesWhatIsShown),
		cmocka_unit_test(anAttackNeedsRangeALineOfSightAndAPoint),
		cmocka_unit_test(theAttackerTurnsToFace),
		cmocka_unit_test(damageLandsWhenTheBoltArrives),
		cmocka_unit_test(ordersAreLockedDuringAWalkABoltAndTheGhostsTurn),
		cmocka_unit_test(aDeadTargetIsClearedAndLeavesItsCell),
		cmocka_unit_test(walksCostPointsAndCanBeUndoneUntilAShotIsFired),
		cmocka_unit_test(theShownChanceIsTheHitRateAndDamageFillsItsRange),
		cmocka_unit_test(coverSheltersOnlyFromItsOwnSide),
		cmocka_unit_test(splashHurtsOnlyFoesBesideTheTarget),
		cmocka_unit_test(aChillTakesAPointFromOneTurn),
		cmocka_unit_test(aSunbeamHealsAtTheStartOfATurnUpToFullHealth),
		cmocka_unit_test(aCautiousGhostFiresFromCover),
		cmocka_unit_test(aGhostKeepsTheRangeThatSuitsItsWeapon),
		cmocka_unit_test(randomOrdersNeverShareACellOrHangATurn),
		cmocka_unit_test(survivingCountsTurnsAndNotTime),
		cmocka_unit_test(theMissionFailsWhenTheLastMageIsDown),
		cmocka_unit_test(ghostsComeFromTheSameVentsWhereverTheCursorIs),
		cmocka_unit_test(choosingAfterFindingNoGhostIsRefusedUntilTheCursorMoves),
		cmocka_unit_test(anEarlierKillCountsOnlyIfTheRestAreBehindAGateThatStaysShut),
		cmocka_unit_test(aSunbeamGoesOutAfterItsHealsAndWastesNoneOnTheHealthy),
		cmocka_unit_test(moreGhostsRiseOnEachShownTurnUntilAnObjectiveIsCompleted),
		cmocka_unit_test(onlyAGhostCanRise),
		cmocka_unit_test(aBarrageStrikesTheCellsThatItMarkedUnlessItsGhostIsGone),
		cmocka_unit_test(theDifficultyScalesOnlyTheGhosts),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
