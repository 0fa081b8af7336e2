#include "game/modes/tactics/tactics.h"

#include "game/mission/mission.h"

/* A run of orders, one for each offset of up to `reach` cells on both axes. */
typedef struct {
	int first, reach;
} CursorOrders;

static const CursorOrders steps = {64, 1}, jumps = {128, 5};

static Input encode(CursorOrders orders, int across, int down)
{
	int reach = orders.reach;
	return (Input)(orders.first + (clampInt(across, -reach, reach) + reach) * (2 * reach + 1) +
	               clampInt(down, -reach, reach) + reach);
}

Input orderStepCursor(int across, int down)
{
	return encode(steps, across, down);
}

Input orderMoveCursor(int across, int down)
{
	return encode(jumps, across, down);
}

static void moveCursor(Stage *stage, Input order)
{
	const Map *map = worldOf(stage)->terrain.map;
	Battle *battle = battleOf(stage);
	CursorOrders orders = order >= jumps.first ? jumps : steps;
	int code = order - orders.first, span = 2 * orders.reach + 1;
	Cell to = cellAdd(battle->cursor, code / span - orders.reach, code % span - orders.reach);
	battle->cursor = mapClamp(map, to);
	battle->foundNoTarget = false;
	battle->cursorLeads = order < jumps.first;
	stageEmit(stage, (Event){EVENT_CURSOR, .at = cellCentre(battle->cursor)});
}

static void refuse(const Stage *stage, const char *reason)
{
	stageEmit(stage, (Event){EVENT_REFUSED, .at = cellCentre(battleOf(stage)->cursor), .text = reason});
}

static void selectMage(Stage *stage, const Entity *mage)
{
	Battle *battle = battleOf(stage);
	battle->range = mage == battleCurrent(stage) ? (battle->range + 1) % (RANGE_NONE + 1) : RANGE_MOVE;
	battle->current = mage->handle;
	battle->foundNoTarget = false;
	battle->cursor = unitCell(mage);
	stageEmit(stage, (Event){EVENT_SELECT, .at = mage->pos, .name = mage->def->name});
}

void orderSelectNext(Stage *stage, int way)
{
	const Entity *mages[MAX_MAGES], *current = battleCurrent(stage);
	int count = 0, place = way > 0 ? -1 : 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entityIsMage(entity)) {
			place = entity == current ? count : place;
			mages[count++] = entity;
		}
	}
	for (int i = 1; i <= count; i++) {
		const Entity *mage = mages[wrapInt(place + way * i, count)];
		if (unitState(mage)->points > 0 || battleMagesAreSpent(stage)) {
			battleOf(stage)->current = (Handle){0};
			battleOf(stage)->pickedAt = mage->pos;
			battleOf(stage)->pickedOn = stage->tick;
			selectMage(stage, mage);
			return;
		}
	}
}

static void targetGhost(Stage *stage, const Entity *ghost)
{
	battleOf(stage)->target = ghost->handle;
	battleOf(stage)->cursor = unitCell(ghost);
	stageEmit(stage, (Event){EVENT_TARGET, .at = ghost->pos, .name = ghost->def->name});
	scriptsStart(stage, ON_FIRST_TARGET, 0);
}

/* The likeliest hit comes first. */
static int64_t targetRank(const Stage *stage, const Entity *mage, const Entity *ghost)
{
	return (int64_t)(100 - oddsAgainst(stage, mage, ghost).chance) << 32 | ghost->handle.generation;
}

static void targetNext(Stage *stage, const Entity *mage)
{
	const Entity *old = battleTarget(stage), *first = NULL, *next = NULL;
	int64_t after = old && cellIs(unitCell(old), battleOf(stage)->cursor) ? targetRank(stage, mage, old) : -1;
	EACH_ENTITY (const Entity, ghost, stage->entities) {
		if (entityIsMage(ghost) || oddsAgainst(stage, mage, ghost).hindrance) {
			continue;
		}
		int64_t rank = targetRank(stage, mage, ghost);
		first = !first || rank < targetRank(stage, mage, first) ? ghost : first;
		next = rank > after && (!next || rank < targetRank(stage, mage, next)) ? ghost : next;
	}
	battleOf(stage)->foundNoTarget = !first && !stage->content->old.choosingWalksAfterNoTarget;
	if (first) {
		battleOf(stage)->cursorLeads = true;
		targetGhost(stage, next ? next : first);
	} else {
		refuse(stage, "No ghost in range");
	}
}

static void fire(Stage *stage, const Entity *mage, const Entity *ghost)
{
	const char *hindrance = unitState(mage)->points == 0 ? "No points left" : oddsAgainst(stage, mage, ghost).hindrance;
	if (hindrance) {
		refuse(stage, hindrance);
	} else {
		actionCast(stage);
		scriptsStart(stage, ON_FIRST_SHOT, 0);
	}
}

static void walkToCursor(Stage *stage, const Entity *mage)
{
	Battle *battle = battleOf(stage);
	Walk walk;
	if (walkFind(&walk, stage, mage, battle->cursor)) {
		battle->moves.items[battle->moves.count++] = (PastMove){mage->handle, unitCell(mage), unitState(mage)->points};
		actionWalk(stage, &walk);
		scriptsStart(stage, ON_FIRST_MOVE, 0);
	} else if (!terrainIsFloor(worldOf(stage)->terrain, battle->cursor)) {
		refuse(stage, "Blocked");
	} else {
		refuse(stage, unitState(mage)->points == 0 ? "No points left" : "Too far");
	}
}

static void choose(Stage *stage, const Entity *mage)
{
	const Entity *chosen = unitAt(stage, battleOf(stage)->cursor);
	if (battleOf(stage)->foundNoTarget) {
		refuse(stage, "No ghost in range");
	} else if (!chosen) {
		walkToCursor(stage, mage);
	} else if (entityIsMage(chosen)) {
		selectMage(stage, chosen);
	} else if (chosen != battleTarget(stage)) {
		targetGhost(stage, chosen);
	} else {
		fire(stage, mage, chosen);
	}
}

static void undo(Stage *stage)
{
	Battle *battle = battleOf(stage);
	if (battle->moves.count == 0) {
		refuse(stage, "Nothing to undo");
		return;
	}
	PastMove move = battle->moves.items[--battle->moves.count];
	battle->current = move.mage;
	battle->foundNoTarget = false;
	Entity *mage = battleCurrent(stage);
	unitState(mage)->cell = battle->cursor = move.from;
	unitState(mage)->points = move.points;
	mage->pos = cellCentre(move.from);
	stageEmit(stage, (Event){EVENT_UNDO, .at = mage->pos, .name = mage->def->name});
}

void orderObey(Stage *stage, Input order)
{
	if (order >= steps.first && order < FIRST_MODE_BUTTON && !battleOf(stage)->ghostsTurn) {
		moveCursor(stage, order);
	}
	const Entity *mage = battleMageInCommand(stage);
	if (!mage) {
		return;
	}
	switch (order) {
	case ORDER_CHOOSE:
		choose(stage, mage);
		break;
	case ORDER_UNDO:
		undo(stage);
		break;
	case ORDER_END_TURN:
		battleEndTurn(stage);
		break;
	case ORDER_NEXT_MAGE:
	case ORDER_PREVIOUS_MAGE:
		orderSelectNext(stage, order == ORDER_NEXT_MAGE ? 1 : -1);
		break;
	case ORDER_NEXT_TARGET:
		targetNext(stage, mage);
		break;
	default:
		break;
	}
}
