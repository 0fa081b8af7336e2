/* A ghost's warned attack. Cells are marked as the mages' turn starts, and struck as the ghosts' does. */
#include "game/modes/tactics/tactics.h"

#include <stdlib.h>

enum { STRIKE_TICKS = 26 };

static const Entity *ownerOf(const Stage *stage, const BarrageMark *mark)
{
	return entityGet(stage->entities, mark->ghost);
}

static int damageFrom(const Stage *stage, const BarrageMark *mark, Cell cell)
{
	const Entity *ghost = ownerOf(stage, mark);
	if (!ghost) {
		return 0;
	}
	const Barrage *barrage = unitOf(ghost)->barrage;
	int across = abs(cell.x - mark->cell.x), down = abs(cell.y - mark->cell.y);
	bool isHit = maxInt(across, down) <= barrage->reach && (!barrage->cross || across == 0 || down == 0) &&
	             terrainIsClear(worldOf(stage)->terrain, cellCentre(mark->cell), cellCentre(cell));
	return isHit ? unitDamage(stage, ghost, barrage->damage) : 0;
}

int barrageDamageAt(const Stage *stage, Cell cell)
{
	int damage = 0;
	EACH (const BarrageMark, mark, battleOf(stage)->marks) {
		damage += damageFrom(stage, mark, cell);
	}
	return damage;
}

/* The mages take turns to be picked on. */
static void markMages(Stage *stage, const Entity *ghost)
{
	Battle *battle = battleOf(stage);
	int mages = stageStanding(stage, stage->players).left, place = battle->turn;
	EACH_ENTITY (const Entity, mage, stage->entities) {
		if (entityIsMage(mage) && place++ % mages < unitOf(ghost)->barrage->targets && !POOL_IS_FULL(battle->marks)) {
			battle->marks.items[battle->marks.count++] = (BarrageMark){ghost->handle, unitCell(mage)};
		}
	}
}

void barragesMark(Stage *stage)
{
	EACH_ENTITY (const Entity, ghost, stage->entities) {
		if (!entityIsMage(ghost) && unitOf(ghost)->barrage && unitState(ghost)->awake) {
			markMages(stage, ghost);
		}
	}
}

bool barrageStrikeNext(Stage *stage)
{
	Battle *battle = battleOf(stage);
	if (battle->marks.count == 0) {
		return false;
	}
	const BarrageMark *mark = &battle->marks.items[--battle->marks.count];
	const Entity *ghost = ownerOf(stage, mark);
	if (!ghost) {
		return true;
	}
	stageEmit(stage, (Event){EVENT_BARRAGE, .at = cellCentre(mark->cell), .name = ghost->def->name,
	                         .sound = unitOf(ghost)->sound});
	EACH_ENTITY (Entity, mage, stage->entities) {
		int damage = entityIsMage(mage) ? damageFrom(stage, mark, unitCell(mage)) : 0;
		if (damage > 0) {
			mage->behaviour->takeDamage(stage, mage, (Blow){(float)damage, mage->pos, stage->players});
		}
	}
	actionBegin(stage, BATTLE_RESTING, STRIKE_TICKS);
	return true;
}
