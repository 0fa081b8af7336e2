#include "view/effects/pounceshow.h"

#include "game/ship/pounce.h"
#include "game/ship/score.h"
#include "view/effects/banners.h"
#include "view/effects/effects.h"
#include "view/effects/lessons.h"
#include "view/ui/theme.h"

#include <stdio.h>

enum { SWELL_TICKS = 12, TOTAL_TICKS = 130, FADE_TICKS = 20, COUNTER_Y = 212, LARGE_HAUL = 30 };

#define PALE_GOLD ((Color)RGB(0xfff3c0))

static void burst(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	particlesRing(particles, event->at, maxFloat(200, 2.2F * event->size.x), 14, WHITE);
	particlesRing(particles, event->at, 700, 20, INK_AMBER);
	particleAdd(particles, (Particle){SPRITE_PAW_ICON, event->at, {0, 0}, 20, 80, 380, faded(INK_AMBER, 0.5F)});
	particlesSparks(particles, event->at, 48, 26, INK_GOLD);
	cueFlash(view, INK_GOLD, 0.4F);
	cueJolt(view, 10);
}

static void cashIn(StageView *view, const Event *event)
{
	bool isLarge = event->detail >= LARGE_HAUL, isAtShip = view->players[event->player].pounce.began == view->ticks;
	particlesRing(&view->particles, event->at, isLarge ? 320 : 176, 20, INK_GOLD);
	particlesSparks(&view->particles, event->at, minInt(6 + event->detail / 2, 30), 14, INK_GOLD);
	cueJolt(view, isLarge ? 6 : 2);
	if (event->value > 0) {
		char words[40];
		snprintf(words, sizeof words, "+%s", textThousands(event->value).text);
		particlesFloat(&view->particles, vecAlong(event->at, UP, isAtShip ? 150 : 30),
		               26 + 4 * (float)minInt(event->detail / 10, 5), PALE_GOLD, words);
	}
}

void pounceShowHear(StageView *view, const Event *event)
{
	PlayerView *player = &view->players[event->player];
	switch (event->type) {
	case EVENT_POUNCE_READY:
		particleAdd(&view->particles, (Particle){SPRITE_SHOCK_RING, event->at, {0, 0}, 22, 420, 70, INK_GOLD});
		particlesFloat(&view->particles, vecAlong(event->at, UP, 76), 25, INK_GOLD, "Pounce ready!");
		player->lessonUntil = player->lessonUntil ? player->lessonUntil : view->ticks + POUNCE_LESSON_TICKS;
		break;
	case EVENT_POUNCE:
		burst(view, event);
		player->lessonUntil = -1;
		player->pounce.isOn = true;
		player->pounce.began = view->ticks;
		player->pounce.shown = player->pounce.totalUntil = 0;
		break;
	case EVENT_CASH_IN:
		cashIn(view, event);
		player->pounce.swellsUntil = view->ticks + SWELL_TICKS;
		break;
	default:
		particlesRing(&view->particles, event->at, 260, 18, INK_AMBER);
		player->pounce.isOn = false;
		player->pounce.total = event->value;
		player->pounce.peak = event->detail;
		player->pounce.swellsUntil = view->ticks + SWELL_TICKS;
		player->pounce.totalUntil = event->value > 0 ? view->ticks + TOTAL_TICKS : 0;
	}
}

void pounceShowTick(StageView *view, const Stage *stage, const Player *player)
{
	/* The lesson waits its turn. */
	int *lessonUntil = &view->players[player->index].lessonUntil;
	*lessonUntil += *lessonUntil > view->ticks && bannerSpansField(view);
	if (playerIsPouncing(stage, player)) {
		int64_t *shown = &view->players[player->index].pounce.shown;
		*shown += (player->pounce.points - *shown + 3) / 4;
		if (view->ticks % 2 == 0) {
			Vec at = particlesScatter(&view->particles, player->pos, (Vec){44, 30});
			particleAdd(&view->particles,
			            (Particle){SPRITE_SPARK, at, vecScale(player->heading, -9), 20, 6, 6, INK_GOLD});
		}
	}
}

/* Sizes come in steps, since the renderer sets the type afresh for each. */
static float counterSize(int64_t points, int swellLeft)
{
	float size = 48;
	for (int64_t step = 3000; step <= points && size < 80; step *= 3) {
		size += 8;
	}
	return size + 4 * floorf(3 * fraction(swellLeft, SWELL_TICKS));
}

static void drawCounter(const Scene *scene, const StageView *view, const Stage *stage, const Player *player)
{
	const PlayerView *shown = &view->players[player->index];
	bool isOn = playerIsPouncing(stage, player), shares = stage->playerCount > 1;
	int64_t points = isOn ? shown->pounce.shown : shown->pounce.total;
	float opacity = isOn ? 1 : fraction(shown->pounce.totalUntil - view->ticks, FADE_TICKS), scale = shares ? 0.75F : 1;
	if (opacity == 0) {
		return;
	}
	Vec at = {FIELD_MIDDLE + (shares ? 400 * (float)player->index - 200 : 0), COUNTER_Y};
	char words[48];
	snprintf(words, sizeof words, "%s  ×%d", isOn ? "POUNCE" : "POUNCE TOTAL",
	         isOn ? scoreMultiplier(stage, player) : shown->pounce.peak);
	drawOutlined(scene->list, vecAlong(at, UP, 64 * scale),
	             display(28 * scale, faded(isOn ? chainColor(stage, player) : WHITE, opacity), ALIGN_CENTRE), words);
	if (points > 0) {
		int swell = shown->pounce.swellsUntil - view->ticks;
		Color ink = colorMix(INK_GOLD, WHITE, scene->calm ? 0 : fraction(swell, SWELL_TICKS));
		drawOutlined(scene->list, at, display(counterSize(points, swell) * scale, faded(ink, opacity), ALIGN_CENTRE),
		             textThousands(points).text);
	}
	if (!isOn) {
		float half = 190 * scale * easeOut(fraction(view->ticks - shown->pounce.totalUntil + TOTAL_TICKS, FADE_TICKS));
		drawFill(scene->list, (Box){at.x - half, at.y + 44 * scale, 2 * half, 3}, faded(INK_GOLD, opacity));
	}
}

void pounceShowDraw(const Scene *scene, const StageView *view, const Stage *stage, Labels *labels)
{
	EACH_PLAYER (const Player, player, stage) {
		drawCounter(scene, view, stage, player);
		labelsPlace(labels, (Vec){0, 60}, 5);
	}
}

float pounceMeterShare(const Stage *stage, const Player *player)
{
	const Pounce *rules = stage->content->game.scoring->pounce;
	return playerIsPouncing(stage, player) ? fraction(player->pounce.until - stage->tick, rules->duration)
	                                       : fraction(player->pounce.meter, rules->meter);
}

Color pounceMeterColor(const Stage *stage, const Player *player)
{
	return playerIsPouncing(stage, player)        ? PALE_GOLD
	       : pounceMeterShare(stage, player) == 1 ? INK_GOLD
	                                              : (Color)RGB(0xd07a28);
}

void pounceDrawDial(const Scene *scene, const Stage *stage, const Player *player, Vec at, float radius)
{
	if (!pounceIsOffered(stage)) {
		return;
	}
	float share = pounceMeterShare(stage, player);
	bool isLit = pounceIsReady(stage, player) || playerIsPouncing(stage, player);
	sceneIcon(scene, SPRITE_DISC, at, 2 * radius + 8, isLit ? (Color)RGB(0x6a4208) : INK_WELL);
	drawArc(scene->list, at, radius, 4, share, pounceMeterColor(stage, player));
	sceneIcon(scene, SPRITE_PAW_ICON, at, 1.3F * radius, isLit ? INK_GOLD : INK_LABEL);
}

Color chainColor(const Stage *stage, const Player *player)
{
	int multiplier = scoreMultiplier(stage, player);
	return multiplier > stage->content->game.scoring->chainMax ? WHITE : multiplier > 1 ? INK_GOLD : INK_LABEL;
}
