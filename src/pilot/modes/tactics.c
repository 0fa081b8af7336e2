#include "pilot/modes/tactics.h"

static Input chooseAt(const Stage *stage, Cell cell)
{
	Cell cursor = stage->battle.cursor;
	return cellIs(cell, cursor) ? ORDER_CHOOSE : orderMoveCursor(cell.x - cursor.x, cell.y - cursor.y);
}

Input commanderOrder(const Stage *stage)
{
	EACH_ENTITY (const Entity, mage, &stage->entities) {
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
