/* The pilot in tactics: it plans for the mages as the ghosts do for themselves, and gives the orders. */
#include "game/modes/tactics/tactics.h"
#include "pilot/pilot.h"

/* A novice takes any shot with this chance rather than look for a better one. */
enum { FAIR_CHANCE = 40 };

#define NOVICE_HEED 0.7F

typedef struct {
	int turn;
	bool heedsMarks; /* in that turn */
} Attention;

_Static_assert(sizeof(Attention) <= sizeof((Pilot){0}.own), "make Pilot.own larger");

static Attention *attentionOf(Pilot *pilot)
{
	return (Attention *)(void *)pilot->own;
}

/* It fires at the nearest ghost from where it stands, seeks no cover, and now and then overlooks a marked cell. */
static UnitPlan planAsNovice(Pilot *pilot, const Stage *stage, const Entity *mage)
{
	Attention *attention = attentionOf(pilot);
	if (attention->turn != battleOf(stage)->turn) {
		*attention = (Attention){battleOf(stage)->turn, randomChance(&pilot->random, NOVICE_HEED)};
	}
	UnitPlan plan = {unitCell(mage)};
	if (unitState(mage)->points == 0) {
		return plan;
	}
	if (attention->heedsMarks && barrageDamageAt(stage, plan.to) > 0) {
		return planFor(stage, mage);
	}
	EACH_ENTITY (const Entity, ghost, stage->entities) {
		if (!entityIsMage(ghost) && oddsAgainst(stage, mage, ghost).chance >= FAIR_CHANCE &&
		    (!plan.victim || cellDistance(plan.to, unitCell(ghost)) < cellDistance(plan.to, unitCell(plan.victim)))) {
			plan.victim = ghost;
		}
	}
	return plan.victim ? plan : planRashly(stage, mage);
}

static Input chooseAt(const Stage *stage, Cell cell)
{
	Cell cursor = battleOf(stage)->cursor;
	return cellIs(cell, cursor) ? ORDER_CHOOSE : orderMoveCursor(cell.x - cursor.x, cell.y - cursor.y);
}

static Input nextOrder(Pilot *pilot, const Stage *stage)
{
	EACH_ENTITY (const Entity, mage, stage->entities) {
		if (!entityIsMage(mage)) {
			continue;
		}
		UnitPlan plan = pilot->kind == PILOT_NOVICE ? planAsNovice(pilot, stage, mage) : planFor(stage, mage);
		bool walks = !cellIs(plan.to, unitCell(mage));
		if (walks || plan.victim) {
			Cell goal = walks ? plan.to : unitCell(plan.victim);
			return chooseAt(stage, mage == battleCurrent(stage) ? goal : unitCell(mage));
		}
	}
	return ORDER_END_TURN;
}

/* It takes a moment over each order, so that it can be watched. */
Input tacticsPilot(Pilot *pilot, const Stage *stage)
{
	if (stage->tick < pilot->rethinkAt || !battleTakesOrders(stage)) {
		return ORDER_NONE;
	}
	pilot->rethinkAt = stage->tick + (pilot->kind == PILOT_NOVICE ? 3 : 1) * NOVICE_REACTION;
	return nextOrder(pilot, stage);
}
