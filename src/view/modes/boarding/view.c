#include "view/missionhud.h"
#include "view/modes/map/mapview.h"
#include "view/ui/theme.h"

enum { BOSS_BAR_WIDTH = 560 };

static void drawSupplies(const Scene *scene, const Player *player, Box box)
{
	float pitch = minFloat(38, box.w / (float)player->maxHealth);
	for (int i = 0; i < player->maxHealth; i++) {
		sceneIcon(scene, SPRITE_HEART, (Vec){box.x + 17 + pitch * (float)i, box.y + 16}, 32,
		          i < player->health ? WHITE : faded(INK_EDGE, 0.7F));
	}
	sceneIcon(scene, SPRITE_LIFE_ICON, (Vec){box.x + 17, box.y + 60}, 34, WHITE);
	drawText(scene->list, (Vec){box.x + 40, box.y + 60}, display(22, WHITE, ALIGN_LEFT), "×%d", player->kit.lives);
}

void boardingDrawHud(const Scene *scene, const StageView *view, const Stage *stage)
{
	Box inner = boxGrown(scene->list->view, -HUD_EDGE);
	missionDrawStatus(scene, view, stage, drawSupplies, 60);
	missionDrawCorner(scene, stage, 1);
	/* At the top, where it hides nothing that he could land on. */
	missionDrawComms(scene, view, (Box){inner.x + STATUS_WIDTH + 60, inner.y + 24, 720, 58});
	const Entity *boss = crewBoss(stage);
	if (boss) {
		Box bar = {inner.x, inner.y + inner.h - 30, BOSS_BAR_WIDTH, 14};
		drawShadowed(scene->list, (Vec){bar.x, bar.y - 20}, display(21, WHITE, ALIGN_LEFT), boss->enemy.def->title);
		missionDrawHealth(scene->list, bar, boss->health / boss->maxHealth);
	}
}
