#include "game/draw/stagedraw.h"
#include "view/modes/tactics/tacticsview.h"
#include "view/ui/theme.h"

enum { BAR_WIDTH = 44, MOST_NOTCHES = 16 };

#define INK_SECOND_POINT ((Color)RGB(0xffc050))

const char *unitTitle(const Entity *unit)
{
	return unit->enemy.def->title ? unit->enemy.def->title : unit->def->name;
}

/* The chances are shown from the cursor's cell, if it can walk there. */
static Cell vantage(const Stage *stage, const Entity *mage)
{
	Walk walk;
	return walkFind(&walk, stage, mage, battleOf(stage)->cursor) ? battleOf(stage)->cursor : unitCell(mage);
}

/* Cyan while it would have a point left to fire with. */
static Color inkOfWalk(const Entity *mage, int points)
{
	return points < unitState(mage)->points ? INK_CYAN : INK_SECOND_POINT;
}

static void tintCell(DrawList *list, Cell cell, Color color)
{
	drawFill(list, boxGrown(cellBox(cell), -2), faded(color, 0.2F));
	drawFrame(list, boxGrown(cellBox(cell), -2), 1, faded(color, 0.4F));
}

static void drawMoveRange(DrawList *list, const Stage *stage, const Entity *mage)
{
	const Map *map = worldOf(stage)->terrain.map;
	Reach reach;
	reachFind(&reach, stage, mage);
	for (int i = 0; i < mapSize(map); i++) {
		int points = reach.nodes[i].cost == UNREACHED ? UNSET : reachPoints(&reach, stage, mage, mapCell(map, i));
		if (points > 0) {
			tintCell(list, mapCell(map, i), inkOfWalk(mage, points));
		}
	}
}

static void drawAttackRange(DrawList *list, const Stage *stage, const Entity *unit, Color color)
{
	int range = unitOf(unit)->range;
	for (int y = -range; y <= range; y++) {
		for (int x = -range; x <= range; x++) {
			Cell cell = cellAdd(unitCell(unit), x, y);
			if (terrainIsFloor(worldOf(stage)->terrain, cell) && !oddsOf(stage, unit, unitCell(unit), cell).hindrance) {
				tintCell(list, cell, color);
			}
		}
	}
}

static void drawRoute(const Scene *scene, const Stage *stage, const Entity *mage)
{
	Walk walk;
	if (!walkFind(&walk, stage, mage, battleOf(stage)->cursor)) {
		return;
	}
	Vec from = mage->pos;
	Color ink = inkOfWalk(mage, walk.points);
	EACH (const Cell, cell, walk.cells) {
		drawLine(scene->list, from, cellCentre(*cell), 5, faded(ink, 0.85F));
		from = cellCentre(*cell);
		sceneIcon(scene, SPRITE_DISC, from, 11, ink);
	}
	sceneIcon(scene, SPRITE_DISC, from, 44, faded(INK_DEEP, 0.85F));
	sceneIcon(scene, SPRITE_POINT_ICON, vecAdd(from, (Vec){8, 0}), 18, ink);
	drawText(scene->list, vecAdd(from, (Vec){-9, 0}), display(18, ink, ALIGN_CENTRE), "%d", walk.points);
}

static float pulse(const Scene *scene)
{
	return sineOfTurns(scene->seconds * 1.2F);
}

static void drawUnder(const Scene *scene, const Stage *stage)
{
	const Entity *mage = battleMageInCommand(stage), *current = battleCurrent(stage);
	const Entity *pointed = unitAt(stage, battleOf(stage)->cursor);
	if (mage && pointed && !entityIsMage(pointed)) {
		drawAttackRange(scene->list, stage, pointed, faded((Color)RGB(0xc080ff), 0.7F));
	} else if (mage && battleOf(stage)->range == RANGE_MOVE) {
		drawMoveRange(scene->list, stage, mage);
	} else if (mage && battleOf(stage)->range == RANGE_ATTACK) {
		drawAttackRange(scene->list, stage, mage, INK_RED);
	}
	tacticsDrawThreats(scene, stage);
	if (mage) {
		drawRoute(scene, stage, mage);
	}
	if (current) {
		sceneIcon(scene, SPRITE_UNIT_RING, vecAlong(sceneAt(scene, current->pos, current->step), DOWN, 6),
		          roundf(74 + 4 * pulse(scene)), entityIsMage(current) ? INK_GOLD : INK_GREEN);
	}
}

static void drawHealth(const Scene *scene, const Entity *unit)
{
	Vec at = sceneAt(scene, unit->pos, unit->step);
	Box bar = {at.x - BAR_WIDTH / 2.0F, at.y + 24, BAR_WIDTH, 6};
	drawFill(scene->list, boxGrown(bar, 1), BLACK);
	drawBar(scene->list, bar, unit->health / unit->maxHealth, entityIsMage(unit) ? INK_GREEN : INK_RED);
	for (int i = 1; (float)i < unit->maxHealth && unit->maxHealth <= MOST_NOTCHES; i++) {
		drawFill(scene->list, (Box){bar.x + bar.w * (float)i / unit->maxHealth, bar.y, 1, bar.h}, faded(BLACK, 0.7F));
	}
	if (!unitState(unit)->awake) {
		sceneIcon(scene, SPRITE_SLEEP_ICON, vecAdd(at, (Vec){24, -28 + 3 * pulse(scene)}), 24, INK_TEXT);
	}
	if (unitState(unit)->chill > 0) {
		sceneIcon(scene, SPRITE_POINT_ICON, vecAdd(at, (Vec){-26, 12}), 18, INK_CYAN);
	}
}

/* Within the ghost's own cell, so that it hides no other. */
static void drawChance(const Scene *scene, const Entity *ghost, Odds odds)
{
	Box tag = {ghost->pos.x - (odds.covered ? 30 : 23), ghost->pos.y + 6, odds.covered ? 60 : 46, 17};
	Color ink = odds.chance >= 75 ? INK_GREEN : odds.chance >= 50 ? INK_GOLD : INK_RED;
	drawFill(scene->list, tag, faded(INK_DEEP, 0.88F));
	drawText(scene->list, (Vec){tag.x + 23, tag.y + 9}, display(14, ink, ALIGN_CENTRE), "%d%%", odds.chance);
	if (odds.covered) {
		sceneIcon(scene, SPRITE_COVER_ICON, (Vec){tag.x + 51, tag.y + 9}, 16, INK_TEXT);
	}
}

/* A shield on each side from which a mage that stood there would be sheltered. */
static void drawShelter(const Scene *scene, const Stage *stage, Cell cell)
{
	for (int side = 0; side < CELL_SIDES; side++) {
		if (oddsHasCover(stage, cell, cellBeside(cell, side, 2))) {
			Vec edge = vecMix(cellCentre(cell), cellCentre(cellBeside(cell, side, 1)), 0.55F);
			sceneIcon(scene, SPRITE_COVER_ICON, edge, 22, INK_CYAN);
		}
	}
}

static void drawOver(const Scene *scene, const Stage *stage)
{
	const Entity *mage = battleMageInCommand(stage), *target = battleTarget(stage);
	Cell from = mage ? vantage(stage, mage) : (Cell){0};
	if (target) {
		sceneIcon(scene, SPRITE_TARGET_MARK, target->pos, roundf(78 + 5 * pulse(scene)), INK_RED);
	}
	EACH_ENTITY (const Entity, unit, stage->entities) {
		drawHealth(scene, unit);
	}
	if (!battleOf(stage)->ghostsTurn && stage->goal == GOAL_OPEN) {
		sceneIcon(scene, SPRITE_CELL_CURSOR, cellCentre(battleOf(stage)->cursor), 64, faded(WHITE, mage ? 1 : 0.4F));
	}
	if (!mage) {
		return;
	}
	drawShelter(scene, stage, from);
	EACH_ENTITY (const Entity, ghost, stage->entities) {
		Odds odds = oddsOf(stage, mage, from, unitCell(ghost));
		if (!entityIsMage(ghost) && !odds.hindrance) {
			drawLine(scene->list, cellCentre(from), ghost->pos, ghost == target ? 3 : 1, faded(INK_RED, 0.5F));
			drawChance(scene, ghost, odds);
		}
	}
}

void tacticsDrawBoard(const Scene *scene, const Stage *stage)
{
	mapDrawTiles(scene, stage, (Cell){0}, NULL, tacticsTileIsGone);
	drawUnder(scene, stage);
	stageDrawCraft(scene, stage);
	drawOver(scene, stage);
}
