/* What the events of tactics look and sound like. */
#include "view/effects/effects.h"
#include "view/modes/tactics/tacticsview.h"
#include "view/ui/theme.h"

#include <stdio.h>

#define ECTOPLASM ((Color)RGB(0x9dffc8))

static const Cue cues[] = {
	{EVENT_CURSOR, SOUND_CURSOR_MOVE},    {EVENT_SELECT, SOUND_UNIT_SELECT},  {EVENT_TARGET, SOUND_UNIT_TARGET},
	{EVENT_REFUSED, SOUND_ORDER_REFUSED}, {EVENT_STEP, SOUND_UNIT_STEP},      {EVENT_UNDO, SOUND_ORDER_UNDO},
	{EVENT_MISS, SOUND_BOLT_MISS},        {EVENT_WOUND, SOUND_BOLT_HIT},      {EVENT_HEAL, SOUND_MAGE_HEAL},
	{EVENT_WAKE, SOUND_GHOST_WAKE},       {EVENT_MAGE_DOWN, SOUND_MAGE_DOWN},
};

static void say(StageView *view, const Event *event, float size, Color color, const char *words)
{
	particlesFloat(&view->particles, vecAlong(event->at, UP, 36), size, color, words);
}

bool tacticsHear(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	char number[24];
	snprintf(number, sizeof number, "%c%d", event->type == EVENT_HEAL ? '+' : '-', (int)event->value);
	mapHear(view, event);
	cuesPlay(view, cues, COUNT_OF(cues), event);
	switch (event->type) {
	case EVENT_TURN:
		cuePlay(view, view->content->sounds[event->detail ? SOUND_TURN_GHOSTS : SOUND_TURN_MAGES], event);
		return true;
	case EVENT_CAST:
		cuePlay(view, event->sound, event);
		particleAdd(particles, (Particle){SPRITE_SHOCK_RING, event->at, {0, 0}, 12, 130, 20, WHITE});
		return true;
	case EVENT_BARRAGE:
		cuePlay(view, event->sound, event);
		particlesRing(particles, event->at, 300, 22, INK_RED);
		particlesSparks(particles, event->at, 24, 11, WHITE);
		mapPuffSmoke(particles, event->at, 8, 4, INK_GHOST);
		cueJolt(view, 6);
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
		mapPuffSmoke(particles, event->at, 8, 3, ECTOPLASM);
		return true;
	case EVENT_MAGE_DOWN:
		particlesRing(particles, event->at, 400, 30, INK_RED);
		mapPuffSmoke(particles, event->at, 10, 3, WHITE);
		cueJolt(view, 9);
		return true;
	default:
		return event->type == EVENT_CHAIN_UP || event->type == EVENT_CHAIN_DOWN;
	}
}
