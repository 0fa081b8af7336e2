#include "pilot/commander.h"

static bool hasUse(const Entity *mage, UnitPlan plan)
{
	return plan.victim || !cellIs(plan.to, unitCell(mage));
}

static Input chooseAt(const Stage *stage, Cell cell)
{
	Cell cursor = stage->battle.cursor;
	return cellIs(cell, cursor) ? ORDER_CHOOSE : orderMoveCursor(cell.x - cursor.x, cell.y - cursor.y);
}

Input commanderOrder(const Stage *stage)
{
	EACH_ENTITY (const Entity, mage, &stage->entities) {
		UnitPlan plan = entityIsMage(mage) ? planFor(stage, mage) : (UnitPlan){unitCell(mage)};
		if (hasUse(mage, plan)) {
			return chooseAt(stage, mage != battleCurrent(stage)      ? unitCell(mage)
			                       : cellIs(plan.to, unitCell(mage)) ? unitCell(plan.victim)
			                                                         : plan.to);
		}
	}
	return ORDER_END_TURN;
}
