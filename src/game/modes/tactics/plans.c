/* The ghosts think with this, and so does the pilot. Each call weighs one unit's cells once, in well under a frame. */
#include "game/modes/tactics/tactics.h"

enum { FOES_WEIGHED = 12, FAR_AWAY = 100000 };

/* In points of damage. */
#define KILL_WORTH 3.0F
#define STEP_WORTH 0.5F
#define RESTLESSNESS 0.05F

typedef struct {
	const Stage *stage;
	const Entity *unit;
	POOL(const Entity *, FOES_WEIGHED) foes; /* the nearest, in order */
	Reach reach;
	bool isRash;
} Mind;

static bool isNearer(Cell here, const Entity *foe, const Entity *other)
{
	return cellDistance(unitCell(foe), here) < cellDistance(unitCell(other), here);
}

static void gatherFoes(Mind *mind)
{
	mind->foes.count = 0;
	EACH_ENTITY (const Entity, foe, mind->stage->entities) {
		if (unitsAreFoes(mind->unit, foe)) {
			POOL_OFFER(mind->foes, foe, isNearer, unitCell(mind->unit));
		}
	}
}

static float meanDamage(const Stage *stage, const Entity *attacker, Cell from, Cell at)
{
	const Unit *unit = unitOf(attacker);
	return (float)(oddsOf(stage, attacker, from, at).chance * (unit->minDamage + unit->maxDamage)) / 200;
}

/* What the best shot from there is worth; more against a foe that it may finish. */
static float bestShot(const Mind *mind, Cell from, const Entity **victim)
{
	float best = 0;
	EACH (const Entity *const, foe, mind->foes) {
		float worth = meanDamage(mind->stage, mind->unit, from, unitCell(*foe)) * (1 + KILL_WORTH / (*foe)->health);
		if (worth > best) {
			best = worth;
			*victim = *foe;
		}
	}
	return best;
}

static float risk(const Mind *mind, Cell at)
{
	float sum = 0;
	EACH (const Entity *const, foe, mind->foes) {
		sum += meanDamage(mind->stage, *foe, unitCell(*foe), at);
	}
	/* A mage takes more care as it weakens. */
	float fear = entityIsMage(mind->unit) ? mind->unit->maxHealth / mind->unit->health : 1;
	return mind->isRash ? 0 : sum * unitOf(mind->unit)->caution * fear;
}

static float barrageRisk(const Mind *mind, Cell at)
{
	return entityIsMage(mind->unit) && !mind->isRash ? (float)barrageDamageAt(mind->stage, at) : 0;
}

/* Only a mage has these to weigh. */
static float groundWorth(const Mind *mind, Cell at)
{
	const Entity *unit = mind->unit;
	bool basks = entityIsMage(unit) && !mind->isRash && sunbeamHealsLeft(mind->stage, at) != 0;
	float heal = minFloat(unit->maxHealth - unit->health, (float)mind->stage->content->game.tactics->sunbeam);
	return (basks ? heal : 0) - barrageRisk(mind, at);
}

/* Of walking there for `cost` points and firing with the rest; -INFINITY if that neither gives a shot nor dodges. */
static float attackWorth(const Mind *mind, Cell cell, int cost, const Entity **victim)
{
	int shots = unitState(mind->unit)->points - cost;
	float gain = shots == 0 ? 0 : (float)shots * bestShot(mind, cell, victim);
	bool dodges = barrageRisk(mind, cell) < barrageRisk(mind, unitCell(mind->unit));
	return *victim || dodges ? gain - (risk(mind, cell) + RESTLESSNESS * (float)cost) : -INFINITY;
}

static float advanceWorth(const Mind *mind, Cell cell, int cost, const SearchNode *distances)
{
	int way = distances[mapIndex(worldOf(mind->stage)->terrain.map, cell)].cost;
	/* Across a pit there is no way, and it goes as near as it can. */
	way = way < UNREACHED ? way : FAR_AWAY + STRAIGHT_COST * cellDistance(cell, unitCell(mind->foes.items[0]));
	/* Caution picks among steps forward, but never stops them. */
	float caution = minFloat(risk(mind, cell), 1.9F * STEP_WORTH);
	return -STEP_WORTH * (float)way / STRAIGHT_COST - (caution + RESTLESSNESS * (float)cost);
}

/* With `distances`, no shot is to be had this turn and it closes in; else it looks only at cells with a shot. */
static bool chooseCell(const Mind *mind, const SearchNode *distances, UnitPlan *plan)
{
	int radius = unitState(mind->unit)->points * unitStride(mind->stage, mind->unit), span = 2 * radius + 1;
	float best = -INFINITY;
	for (int i = 0; i < span * span; i++) {
		Cell cell = cellAdd(unitCell(mind->unit), i % span - radius, i / span - radius);
		int cost = reachPoints(&mind->reach, mind->stage, mind->unit, cell);
		if (cost == UNSET) {
			continue;
		}
		const Entity *victim = NULL;
		float worth = distances ? advanceWorth(mind, cell, cost, distances) : attackWorth(mind, cell, cost, &victim);
		worth += groundWorth(mind, cell);
		if (worth > best) {
			best = worth;
			*plan = (UnitPlan){cell, victim};
		}
	}
	return best > -INFINITY;
}

static UnitPlan makePlan(const Stage *stage, const Entity *unit, bool isRash)
{
	Mind mind;
	UnitPlan plan = {unitCell(unit)};
	mind.stage = stage;
	mind.unit = unit;
	mind.isRash = isRash;
	gatherFoes(&mind);
	reachFind(&mind.reach, stage, unit);
	if (mind.foes.count > 0 && unitState(unit)->points > 0 && !chooseCell(&mind, NULL, &plan)) {
		SearchNode distances[MAX_TACTICS_CELLS];
		reachFromFoes(distances, stage, unit);
		chooseCell(&mind, distances, &plan);
	}
	return plan;
}

UnitPlan planFor(const Stage *stage, const Entity *unit)
{
	return makePlan(stage, unit, false);
}

UnitPlan planRashly(const Stage *stage, const Entity *unit)
{
	return makePlan(stage, unit, true);
}
