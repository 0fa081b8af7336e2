/* What the events of boarding and tactics look and sound like. */
#include "view/effects/cues.h"
#include "view/ui/theme.h"

#include <stdio.h>
#include <string.h>

#define ECTOPLASM ((Color)RGB(0x9dffc8))

static const Cue cues[] = {
	{EVENT_GATE, SOUND_GATE_OPEN},        {EVENT_RICOCHET, SOUND_RICOCHET},   {EVENT_JUMP, SOUND_LEO_JUMP},
	{EVENT_SPRING, SOUND_LEO_SPRING},     {EVENT_LAND, SOUND_LEO_LAND},       {EVENT_CHECKPOINT, SOUND_CHECKPOINT},
	{EVENT_SHOT, SOUND_LEO_SHOT},         {EVENT_DAMAGE, SOUND_LEO_HURT},     {EVENT_DEATH, SOUND_LEO_HURT},
	{EVENT_CURSOR, SOUND_CURSOR_MOVE},    {EVENT_SELECT, SOUND_UNIT_SELECT},  {EVENT_TARGET, SOUND_UNIT_TARGET},
	{EVENT_REFUSED, SOUND_ORDER_REFUSED}, {EVENT_STEP, SOUND_UNIT_STEP},      {EVENT_UNDO, SOUND_ORDER_UNDO},
	{EVENT_MISS, SOUND_BOLT_MISS},        {EVENT_WOUND, SOUND_BOLT_HIT},      {EVENT_HEAL, SOUND_MAGE_HEAL},
	{EVENT_WAKE, SOUND_GHOST_WAKE},       {EVENT_MAGE_DOWN, SOUND_MAGE_DOWN},
};

static void puff(Particles *particles, Vec at, int count, float spread, Color color)
{
	for (int i = 0; i < count; i++) {
		Vec drift = particlesScatter(particles, (Vec){0, -spread / 2}, (Vec){spread, spread / 2});
		particleAdd(particles, (Particle){SPRITE_SMOKE, at, drift, 26, 20, 30 + 16 * spread, color});
	}
}

static void say(StageView *view, const Event *event, float size, Color color, const char *words)
{
	particlesFloat(&view->particles, vecAlong(event->at, UP, 36), size, color, words);
}

static bool hearBoarding(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	switch (event->type) {
	case EVENT_SHOT:
		cueMuzzleFlash(view, event);
		return true;
	case EVENT_RICOCHET:
		particlesSparks(particles, event->at, 2, 5, INK_CYAN);
		return true;
	case EVENT_JUMP:
	case EVENT_LAND:
	case EVENT_SPRING:
		puff(particles, event->at, 3, 1.6F, faded(WHITE, 0.5F));
		return true;
	case EVENT_CHECKPOINT:
		particlesRing(particles, event->at, 300, 26, INK_GREEN);
		particlesFloat(particles, vecAlong(event->at, UP, 120), 24, INK_GREEN, "Checkpoint");
		return true;
	case EVENT_DAMAGE:
	case EVENT_DEATH:
		particlesSparks(particles, event->at, 16, 10, INK_GOLD);
		particlesRing(particles, event->at, event->type == EVENT_DEATH ? 700 : 220, 20, INK_RED);
		cueJolt(view, event->type == EVENT_DEATH ? 12 : 7);
		return true;
	case EVENT_KILL:
		if (event->enemy->title) {
			cueFinishBoss(view, event);
		}
		return event->enemy->title;
	default:
		return event->type == EVENT_GRAZE;
	}
}

static bool hearTactics(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	char number[24];
	snprintf(number, sizeof number, "%c%d", event->type == EVENT_HEAL ? '+' : '-', (int)event->value);
	switch (event->type) {
	case EVENT_TURN:
		cuePlay(view, view->content->sounds[strcmp(event->name, "mages") == 0 ? SOUND_TURN_MAGES : SOUND_TURN_GHOSTS],
		        event);
		return true;
	case EVENT_CAST:
		cuePlay(view, event->sound, event);
		particleAdd(particles, (Particle){SPRITE_SHOCK_RING, event->at, {0, 0}, 12, 130, 20, WHITE});
		return true;
	case EVENT_WOUND:
		particlesSparks(particles, event->at, 12, 8, INK_GOLD);
		particlesGlow(particles, event->at, 160, 12, faded(INK_GOLD, 0.8F));
		say(view, event, 32, WHITE, number);
		cueJolt(view, 3);
		return true;
	case EVENT_HEAL:
		particlesGlow(particles, event->at, 160, 30, INK_GOLD);
		say(view, event, 28, INK_GREEN, number);
		return true;
	case EVENT_MISS:
		say(view, event, 22, INK_TEXT, "Miss");
		return true;
	case EVENT_REFUSED:
		say(view, event, 22, INK_GOLD, event->text);
		return true;
	case EVENT_WAKE:
		say(view, event, 40, INK_GOLD, "!");
		return true;
	case EVENT_KILL:
	case EVENT_DETONATE:
		cuePlay(view, view->content->sounds[SOUND_GHOST_GONE], event);
		particlesRing(particles, event->at, 240, 24, ECTOPLASM);
		particlesSparks(particles, event->at, 20, 9, ECTOPLASM);
		puff(particles, event->at, 8, 3, ECTOPLASM);
		return true;
	case EVENT_MAGE_DOWN:
		particlesRing(particles, event->at, 400, 30, INK_RED);
		puff(particles, event->at, 10, 3, WHITE);
		cueJolt(view, 9);
		return true;
	default:
		return event->type == EVENT_CHAIN_UP || event->type == EVENT_CHAIN_DOWN;
	}
}

bool mapEffectsHear(StageView *view, const Event *event)
{
	if (event->type != EVENT_RICOCHET || boxHolds(view->sight, event->at)) {
		cuesPlay(view, cues, COUNT_OF(cues), event);
	}
	if (event->type == EVENT_GATE) {
		particlesSparks(&view->particles, event->at, 10, 8, WHITE);
		particlesGlow(&view->particles, event->at, 200, 24, INK_CYAN);
	}
	return (view->content->mission->kind == MODE_BOARDING ? hearBoarding : hearTactics)(view, event);
}
