/* What the player must see coming: marked cells, the next rising, the end of a sunbeam, and a boss's health. */
#include "view/effects/bossbar.h"
#include "view/missionhud.h"
#include "view/modes/tactics/tacticsview.h"
#include "view/ui/theme.h"

enum { MOST_SUN_PIPS = 5, BOSS_BAR_WIDTH = 460 };

bool tacticsTileIsGone(const Stage *stage, Cell cell)
{
	return terrainAt(worldOf(stage)->terrain, cell) == TILE_SUNBEAM && sunbeamHealsLeft(stage, cell) == 0;
}

static void drawSunPips(const Scene *scene, const Stage *stage, Cell cell)
{
	for (int i = 0; i < minInt(MOST_SUN_PIPS, sunbeamHealsLeft(stage, cell)); i++) {
		Vec at = vecAdd(cellCentre(cell), (Vec){-24, -23 + 12 * (float)i});
		sceneIcon(scene, SPRITE_DISC, at, 15, INK_DEEP);
		sceneIcon(scene, SPRITE_DISC, at, 11, INK_GOLD);
	}
}

static void drawMarked(const Scene *scene, Cell cell, int damage)
{
	Box box = boxGrown(cellBox(cell), -3);
	drawFill(scene->list, box, faded((Color)RGB(0xe01830), 0.5F + 0.08F * sineOfTurns(scene->seconds)));
	drawFrame(scene->list, box, 2, INK_RED);
	drawText(scene->list, (Vec){box.x + box.w - 3, box.y + 10}, display(14, WHITE, ALIGN_RIGHT), "-%d", damage);
}

void tacticsDrawThreats(const Scene *scene, const Stage *stage)
{
	const Battle *battle = battleOf(stage);
	Terrain terrain = worldOf(stage)->terrain;
	for (int i = 0; i < mapSize(terrain.map); i++) {
		Cell cell = mapCell(terrain.map, i);
		int damage = barrageDamageAt(stage, cell);
		if (damage > 0 && terrainIsFloor(terrain, cell)) {
			drawMarked(scene, cell, damage);
		}
		drawSunPips(scene, stage, cell);
	}
	if (risingTurn(stage) == battle->turn + 1) {
		Vec at = cellCentre(battle->risingAt);
		sceneIcon(scene, SPRITE_UNIT_RING, at, roundf(130 + 10 * sineOfTurns(scene->seconds)), INK_GHOST);
		sceneFitted(scene, stage->content->game.tactics->rising->ghost->sprite, at, 80, faded(WHITE, 0.35F));
	}
}

static void drawBossBar(const Scene *scene, const Entity *boss, Vec top)
{
	Box panel = {top.x - BOSS_BAR_WIDTH / 2.0F, top.y, BOSS_BAR_WIDTH, 46}, inner = boxGrown(panel, -10);
	float share = boss->health / boss->maxHealth;
	drawFill(scene->list, panel, faded(INK_DEEP, 0.85F));
	drawFitted(scene->list, (Vec){inner.x, inner.y + 5}, display(17, WHITE, ALIGN_LEFT), inner.w / 2, unitTitle(boss));
	drawFitted(scene->list, (Vec){inner.x + inner.w, inner.y + 5}, body(17, INK_RED, ALIGN_RIGHT), inner.w / 2 - 8,
	           unitOf(boss)->barrage->name);
	drawBar(scene->list, (Box){inner.x, inner.y + 19, inner.w, 9}, share, bossBarColor(share));
}

void tacticsDrawWarnings(const Scene *scene, const Stage *stage)
{
	Box view = scene->list->view;
	int turn = risingTurn(stage), wait = turn - battleOf(stage)->turn;
	if (turn != UNSET) {
		int count = risingCount(stage);
		drawText(scene->list, (Vec){view.x + HUD_EDGE, view.y + 43},
		         body(17, wait > 1 ? INK_GHOST : INK_RED, ALIGN_LEFT), "%d %s on turn %d", count,
		         count == 1 ? "ghost rises" : "ghosts rise", turn);
	}
	EACH_ENTITY (const Entity, boss, stage->entities) {
		if (!entityIsMage(boss) && unitOf(boss)->barrage && unitState(boss)->awake) {
			drawBossBar(scene, boss, (Vec){FIELD_MIDDLE, view.y + HUD_ABOVE - HUD_PAD});
			return;
		}
	}
}
