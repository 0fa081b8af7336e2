/* The pilot in tactics: it plans for the mages as the ghosts do for themselves, and gives the orders. */
#include "game/modes/tactics/tactics.h"
#include "pilot/pilot.h"

static Input chooseAt(const Stage *stage, Cell cell)
{
	Cell cursor = battleOf(stage)->cursor;
	return cellIs(cell, cursor) ? ORDER_CHOOSE : orderMoveCursor(cell.x - cursor.x, cell.y - cursor.y);
}

static Input nextOrder(const Stage *stage)
{
	EACH_ENTITY (const Entity, mage, stage->entities) {
		if (!entityIsMage(mage)) {
			continue;
		}
		UnitPlan plan = planFor(stage, mage);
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
	return nextOrder(stage);
}
