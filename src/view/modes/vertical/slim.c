/* The slim overlay of a narrow window. With two players, each has half of it. */
#include "game/ship/score.h"
#include "view/effects/bossbar.h"
#include "view/effects/pounceshow.h"
#include "view/effects/shipmarks.h"
#include "view/missionhud.h"
#include "view/modes/vertical/hudparts.h"

enum { SLIM_HEIGHT = 64, JOIN_HINT_TICKS = 4 * TICK_RATE };

static void drawSolo(const Hud *hud, float y)
{
	const Stage *stage = hud->stage;
	Box box = {18, y, FIELD_WIDTH - 36, SLIM_HEIGHT};
	hudDrawPoints(hud, leftOf(box, 24), display(28, WHITE, ALIGN_LEFT), 260, hudShownScore(hud));
	hudDrawRank(hud, (Vec){300, y + 26});
	drawText(hud->list, leftOf(box, 50), display(15, INK_TEXT, ALIGN_LEFT), "WAVE %d  ·  %s  %s", stage->wave.number,
	         hud->info->label ? hud->info->label : difficultyTitles[stage->setup.difficulty], hud->info->marks.text);
	drawText(hud->list, (Vec){FIELD_MIDDLE, y + 26}, display(28, chainColor(stage, hud->player), ALIGN_CENTRE), "×%d",
	         scoreMultiplier(stage, hud->player));
	hudDrawChainBars(hud, (Box){FIELD_MIDDLE - 44, y + 46, 88, 5});
	pounceDrawDial(hud->scene, stage, hud->player, (Vec){FIELD_MIDDLE + 78, y + 32}, 21);
	if (stage->content->mission) {
		missionDrawHull(hud->list, (Box){box.x + box.w - 270, y + 38, 170, 12}, hud->player->health,
		                stage->setup.maxHealth);
	} else {
		drawHull(hud->scene, hud->player->ship, (Vec){box.x + box.w - 170, y + 32}, 40);
		drawText(hud->list, (Vec){box.x + box.w - 142, y + 32}, display(26, WHITE, ALIGN_LEFT), "%d",
		         hud->player->kit.lives);
	}
	sceneIcon(hud->scene, SPRITE_BOMB_ICON, (Vec){box.x + box.w - 66, y + 32}, 32, WHITE);
	drawText(hud->list, (Vec){box.x + box.w - 40, y + 32}, display(26, WHITE, ALIGN_LEFT), "%d",
	         hud->player->kit.bombs);
}

static void drawHalf(const Hud *hud, float y)
{
	const Player *player = hud->player;
	Box box = {12 + FIELD_MIDDLE * (float)player->index, y, FIELD_MIDDLE - 24, SLIM_HEIGHT};
	drawText(hud->list, leftOf(box, 19), display(18, playerTagColor(player), ALIGN_LEFT), "%s", playerTag(player));
	hudDrawPoints(hud, (Vec){box.x + 36, y + 19}, display(24, WHITE, ALIGN_LEFT), 200, hudShownScore(hud));
	drawText(hud->list, (Vec){box.x + 284, y + 15}, display(20, chainColor(hud->stage, player), ALIGN_CENTRE), "×%d",
	         scoreMultiplier(hud->stage, player));
	hudDrawChainBars(hud, (Box){box.x + 256, y + 27, 56, 4});
	drawHull(hud->scene, player->ship, (Vec){box.x + 13, y + 48}, 26);
	drawText(hud->list, (Vec){box.x + 30, y + 48}, display(18, WHITE, ALIGN_LEFT), "%d", player->kit.lives);
	sceneIcon(hud->scene, SPRITE_BOMB_ICON, (Vec){box.x + 70, y + 48}, 22, WHITE);
	drawText(hud->list, (Vec){box.x + 84, y + 48}, display(18, WHITE, ALIGN_LEFT), "%d", player->kit.bombs);
	hudDrawKit(hud, (Box){box.x + 116, y + 39, 204, 20});
	pounceDrawDial(hud->scene, hud->stage, player, (Vec){box.x + box.w - 26, y + 32}, 21);
}

static void drawSlim(Hud *hud, float y)
{
	drawFill(hud->list, (Box){0, y, FIELD_WIDTH, SLIM_HEIGHT}, faded(INK_DEEP, y > 0 ? 0 : 0.45F));
	EACH_PLAYER (const Player, player, hud->stage) {
		hud->player = player;
		(hud->stage->playerCount > 1 ? drawHalf : drawSolo)(hud, y);
	}
}

static void drawTallExtras(const Hud *hud, float y)
{
	if (hud->stage->content->mission) {
		missionDrawObjectives(hud->scene, (Box){18, y - OBJECTIVE_ROW / 2.0F, 360, OBJECTIVE_ROW}, hud->stage);
	} else {
		hudDrawTrack(hud, (Box){18, 0, 300, 0}, y);
	}
	if (hud->stage->playerCount > 1) {
		drawText(hud->list, (Vec){FIELD_WIDTH - 18, y}, display(18, INK_TEXT, ALIGN_RIGHT), "WAVE %d  ·  TEAM %s",
		         hud->stage->wave.number, textThousands(stageScore(hud->stage)).text);
	} else {
		hudDrawKit(hud, (Box){FIELD_WIDTH - 398, y - 16, 396, 32});
	}
}

/* A tall window has room above and below the field; otherwise these go over it, clear of a boss's bar. */
void hudDrawNarrow(Hud *hud, bool onField)
{
	float room = -hud->list->view.y, top = onField && stageBoss(hud->stage) ? BOSS_BAR_FOOT : 0;
	if (onField == (room < SLIM_HEIGHT)) {
		drawSlim(hud, onField ? top : -SLIM_HEIGHT - 2);
	}
	if (!onField && room >= 2 * SLIM_HEIGHT) {
		drawTallExtras(hud, -SLIM_HEIGHT - 30);
	}
	if (onField && hud->info->joinHint && top == 0 && hud->stage->tick - hud->stage->wave.start < JOIN_HINT_TICKS) {
		drawFitted(hud->list, (Vec){FIELD_WIDTH - 18, room < SLIM_HEIGHT ? SLIM_HEIGHT + 16 : 18},
		           body(16, INK_LABEL, ALIGN_RIGHT), FIELD_WIDTH - 36, hud->info->joinHint);
	}
	if (onField && room < SPEECH_HEIGHT + 24 && speechIsShown(&hud->view->speech)) {
		Box strip = {0, FIELD_HEIGHT - 52, FIELD_WIDTH, 52};
		strip.y = boxesMeet(strip, hud->info->covered) ? hud->info->covered.y - strip.h : strip.y;
		drawFill(hud->list, strip, faded(INK_DEEP, 0.55F));
		hudDrawComms(hud, boxGrown(strip, -6));
	}
}
