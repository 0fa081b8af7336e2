/* The ghosts think with this, and so does the pilot. Each call weighs one unit's cells once, in well under a frame. */
#include "game/stage.h"

enum { FOES_WEIGHED = 12, FAR_AWAY = 100000 };

/* In points of damage. */
#define KILL_WORTH 3.0F
#define STEP_WORTH 0.5F
#define RESTLESSNESS 0.05F

typedef struct {
	const Stage *stage;
	const Entity *unit;
	POOL(const Entity *, FOES_WEIGHED + 1) foes; /* the nearest, in order */
	Reach reach;
} Mind;

static void gatherFoes(Mind *mind)
{
	Cell here = unitCell(mind->unit);
	mind->foes.count = 0;
	EACH_ENTITY (const Entity, foe, &mind->stage->entities) {
		if (!unitsAreFoes(mind->unit, foe)) {
			continue;
		}
		int place = mind->foes.count;
		for (;
		     place > 0 && cellDistance(unitCell(foe), here) < cellDistance(unitCell(mind->foes.items[place - 1]), here);
		     place--) {
			mind->foes.items[place] = mind->foes.items[place - 1];
		}
		mind->foes.items[place] = foe;
		mind->foes.count = minInt(mind->foes.count + 1, FOES_WEIGHED);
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
	return sum * unitOf(mind->unit)->caution;
}

/* With `distances`, no shot is to be had this turn and it closes in; else it looks only at cells with a shot. */
static bool chooseCell(const Mind *mind, const SearchNode *distances, UnitPlan *plan)
{
	const Map *map = mind->stage->ground.terrain.map;
	int points = mind->unit->enemy.unit.points, radius = points * unitOf(mind->unit)->stride;
	float best = -INFINITY;
	for (int i = 0; i < (2 * radius + 1) * (2 * radius + 1); i++) {
		Cell cell = cellAdd(unitCell(mind->unit), i % (2 * radius + 1) - radius, i / (2 * radius + 1) - radius);
		int cost = reachPoints(&mind->reach, mind->stage, mind->unit, cell);
		const Entity *victim = NULL;
		float worth =
			cost == UNSET || cost == points || distances ? 0 : (float)(points - cost) * bestShot(mind, cell, &victim);
		if (distances && cost != UNSET) {
			int way = distances[mapIndex(map, cell)].cost;
			/* Across a pit there is no way, and it goes as near as it can. */
			way = way < UNREACHED ? way : FAR_AWAY + STRAIGHT_COST * cellDistance(cell, unitCell(mind->foes.items[0]));
			worth = -STEP_WORTH * (float)way / STRAIGHT_COST;
		} else if (!victim) {
			continue;
		}
		/* Caution picks among steps forward, but never stops them. */
		worth -=
			(distances ? minFloat(risk(mind, cell), 1.9F * STEP_WORTH) : risk(mind, cell)) + RESTLESSNESS * (float)cost;
		if (worth > best) {
			best = worth;
			*plan = (UnitPlan){cell, victim};
		}
	}
	return best > -INFINITY;
}

UnitPlan planFor(const Stage *stage, const Entity *unit)
{
	Mind mind;
	UnitPlan plan = {unitCell(unit)};
	mind.stage = stage;
	mind.unit = unit;
	gatherFoes(&mind);
	reachFind(&mind.reach, stage, unit);
	if (mind.foes.count > 0 && unit->enemy.unit.points > 0 && !chooseCell(&mind, NULL, &plan)) {
		SearchNode distances[MAX_TACTICS_CELLS];
		reachFromFoes(distances, stage, unit);
		chooseCell(&mind, distances, &plan);
	}
	return plan;
}
