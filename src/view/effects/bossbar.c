#include "view/effects/bossbar.h"

#include "content/phases.h"
#include "game/boss/bosses.h"
#include "view/effects/effects.h"
#include "view/ui/theme.h"

#include <stdio.h>

enum {
	HURRY_TICKS = 10 * TICK_RATE,
	COUNTDOWN_TICKS = 5 * TICK_RATE,
	DECLARING_TICKS = 75,
	RESULT_TICKS = 110,
	FADE_TICKS = 12
};
enum { TITLE_Y = 27, CARD_Y = 79, DECLARING_Y = 470, RESULT_Y = 400 };

static const Box bar = {26, 48, FIELD_WIDTH - 52, 12};

Color bossBarColor(float share)
{
	return share > 0.5F ? (Color)RGB(0x5ae65a) : share > 0.25F ? (Color)RGB(0xffdc3c) : (Color)RGB(0xff4646);
}

/* Until the attack's limit, or else the boss's escape. UNSET if neither is coming. */
static int ticksLeft(const Stage *stage, const Entity *boss)
{
	if (!bossIsFighting(boss)) {
		return UNSET;
	}
	int left = attackTimeLeft(stage, boss);
	return left != UNSET ? left : bossCanEscape(stage) ? bossTimeLeft(stage, boss) : UNSET;
}

void bossBarTick(StageView *view, const Stage *stage)
{
	int left = stage->status == STAGE_PLAYING ? ticksLeft(stage, stageBoss(stage)) : UNSET;
	if (left > 0 && left <= COUNTDOWN_TICKS && left % TICK_RATE == 0) {
		cuePlay(view, view->content->sounds[SOUND_MENU_SELECT], &(Event){0});
	}
}

static void drawHealth(DrawList *list, const StageView *view, const Stage *stage, const Entity *boss)
{
	const BossState *state = &boss->boss;
	float share = boss->health / boss->maxHealth;
	float filled =
		state->status == BOSS_ARRIVING ? easeOut(fraction(stage->tick - state->statusStart, BOSS_ARRIVAL_TICKS)) : 1;
	drawFrame(list, boxGrown(bar, 3), 1, faded(WHITE, 0.45F));
	drawBar(list, bar, share * filled, bossBarColor(share));
	drawFill(list, (Box){bar.x + bar.w * share, bar.y, bar.w * (view->bossTrail - share) * floorf(filled), bar.h},
	         faded(WHITE, 0.55F));
	for (int i = 1; i < state->def->phases.count; i++) {
		drawFill(list, (Box){bar.x + bar.w * phaseBelow(state->def, i) / 100 - 1, bar.y - 5, 2, bar.h + 10},
		         faded(WHITE, i > state->phase ? 1 : 0.35F));
	}
}

static bool isInAttack(const Entity *boss)
{
	return bossIsFighting(boss) && bossPhase(boss)->name;
}

static void captionAttack(BossCaptions *captions, const Stage *stage, const Entity *boss, const HudInfo *info)
{
	const Phase *phase = bossPhase(boss);
	bool isOpen = attackIsClean(stage, boss) && attackTimeLeft(stage, boss) != 0;
	char history[32] = "";
	if (info && info->attempts > 0) {
		snprintf(history, sizeof history, "   %d / %d", info->captures, info->attempts);
	}
	snprintf(captions->capture, sizeof captions->capture, "%s%s%s%s", phase->survive ? "SURVIVE   " : "",
	         isOpen ? "CAPTURE " : "NO CAPTURE", isOpen && phase->bonus > 0 ? textThousands(phase->bonus).text : "",
	         history);
	captions->captureColor = isOpen ? INK_TEXT : INK_LABEL;
	captions->attack = phase->name;
	captions->attackColor = isOpen ? INK_GOLD : INK_TEXT;
}

BossCaptions bossCaptions(const Stage *stage, const Entity *boss, const HudInfo *info)
{
	int left = ticksLeft(stage, boss);
	BossCaptions captions = {boss->boss.form->title, "", .clockColor = left < HURRY_TICKS ? INK_RED : INK_TEXT};
	snprintf(captions.phase.text, sizeof captions.phase.text, "PHASE %d / %d", boss->boss.phase + 1,
	         boss->boss.def->phases.count);
	if (left != UNSET) {
		captions.clock = textMinutes((left + TICK_RATE - 1) / TICK_RATE);
	}
	if (isInAttack(boss)) {
		captionAttack(&captions, stage, boss, info);
	}
	return captions;
}

static void drawTitle(DrawList *list, const StageView *view, const Entity *boss, const BossCaptions *captions)
{
	float right = bar.x + bar.w;
	drawFitted(list, (Vec){bar.x, TITLE_Y}, display(21, WHITE, ALIGN_LEFT), 290, captions->title);
	if (boss->boss.def->kind == BOSS_WARDEN) {
		drawText(list, (Vec){bar.x + 300, TITLE_Y}, display(15, INK_TEXT, ALIGN_LEFT), "%.0f/%.0f",
		         (double)ceilf(boss->health), (double)ceilf(boss->maxHealth));
	}
	if (view->bossWasBombed) {
		drawText(list, (Vec){right - 196, TITLE_Y}, display(14, INK_RED, ALIGN_RIGHT), "BOMBED: NO BONUS");
	}
	drawText(list, (Vec){right - 84, TITLE_Y}, display(15, INK_TEXT, ALIGN_RIGHT), "%s", captions->phase.text);
	drawText(list, (Vec){right, TITLE_Y}, display(22, captions->clockColor, ALIGN_RIGHT), "%s", captions->clock.text);
}

static void drawCard(DrawList *list, const BossCaptions *captions)
{
	drawFill(list, (Box){0, CARD_Y - 13, FIELD_WIDTH, 26}, faded(INK_DEEP, 0.45F));
	drawFitted(list, (Vec){bar.x, CARD_Y}, display(18, captions->attackColor, ALIGN_LEFT), 390, captions->attack);
	drawFitted(list, (Vec){bar.x + bar.w, CARD_Y}, display(14, captions->captureColor, ALIGN_RIGHT), 350,
	           captions->capture);
}

/* The name crosses the field while the attack has yet to reach the ship. */
static void drawDeclaration(DrawList *list, const Phase *phase, int age)
{
	float opacity = fadeInAndOut(age, DECLARING_TICKS, FADE_TICKS), open = easeOut(fraction(age, 24));
	drawFill(list, (Box){0, DECLARING_Y - 32 * open, FIELD_WIDTH, 64 * open}, faded(INK_DEEP, 0.55F * opacity));
	for (int side = -1; side <= 1; side += 2) {
		drawFill(list,
		         (Box){side < 0 ? 0 : FIELD_WIDTH * (1 - open), DECLARING_Y + 32 * open * (float)side,
		               FIELD_WIDTH * open, 2},
		         faded(INK_GOLD, opacity));
	}
	drawFitted(list, (Vec){FIELD_MIDDLE + 160 * (1 - open), DECLARING_Y},
	           display(38, faded(WHITE, opacity), ALIGN_CENTRE), FIELD_WIDTH - 60, phase->name);
}

static void drawResult(DrawList *list, const Banner *result)
{
	float opacity = fadeInAndOut(result->age, RESULT_TICKS, FADE_TICKS);
	char words[64];
	snprintf(words, sizeof words, result->number > 0 ? "%s  +%s" : "%s", result->text,
	         textThousands(result->number).text);
	drawShadowed(list, (Vec){FIELD_MIDDLE, RESULT_Y - 16 * easeOut(fraction(result->age, 40))},
	             display(30, faded(result->kind == BANNER_CAPTURED ? INK_GOLD : INK_LABEL, opacity), ALIGN_CENTRE),
	             words);
}

void bossBarDraw(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info, Labels *labels)
{
	DrawList *list = scene->list;
	const Entity *boss = stageBoss(stage);
	if (!boss || boss->boss.status == BOSS_LEAVING) {
		return;
	}
	BossCaptions captions = bossCaptions(stage, boss, info);
	drawHealth(list, view, stage, boss);
	drawTitle(list, view, boss, &captions);
	if (isInAttack(boss)) {
		drawCard(list, &captions);
	}
	/* Eyes that are on the ship can still see where to aim. */
	drawFill(list, (Box){boss->pos.x - shapeReach(boss->hitbox).x, FIELD_HEIGHT - 4, 2 * shapeReach(boss->hitbox).x, 4},
	         faded(INK_RED, boss->solid ? 0.7F : 0));
	labelsFix(labels);
	if (isInAttack(boss) && stage->tick - boss->boss.phaseStart < DECLARING_TICKS) {
		drawDeclaration(list, bossPhase(boss), stage->tick - boss->boss.phaseStart);
		labelsPlace(labels, (Vec){0, 40}, 2);
	}
	if (view->attackResult.kind != BANNER_NONE && view->attackResult.age < RESULT_TICKS) {
		drawResult(list, &view->attackResult);
		labelsPlace(labels, (Vec){0, -40}, 4);
	}
}
