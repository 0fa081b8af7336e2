#include "view/effects/shipeffects.h"

#include "game/ship/ship.h"
#include "view/effects/effects.h"
#include "view/effects/pounceshow.h"
#include "view/ui/theme.h"

#include <stdio.h>

enum { CHEER_REST_TICKS = 4 * TICK_RATE, DRAIN_TICKS = 40 };

static void sweepField(StageView *view, const Ship *ship, Vec at)
{
	bool hasOwnLook = ship->bombSprite || ship->bombBarrels.count > 0;
	for (int i = 0; i < 3; i++) {
		particleAdd(
			&view->particles,
			(Particle){SPRITE_SHOCK_RING, at, {0, 0}, 36, 100, 2000, i == 1 ? WHITE : shipColor(ship), -14 * i});
		if (!hasOwnLook) {
			Vec middle = vecAdd(boxCentre(view->sight), (Vec){(float)(i - 1) * 60, (float)i * 70 - 150});
			particleAdd(
				&view->particles,
				(Particle){SPRITE_BOMB_CLAW, middle, {0, 0}, 26, 560, 860, WHITE, -4 - 20 * i, .flipped = i == 1});
		}
	}
}

static void burstBomb(StageView *view, const Event *event)
{
	const Ship *ship = view->players[event->player].ship;
	if (isnan(ship->bombRadius)) {
		sweepField(view, ship, event->at);
	} else {
		particlesRing(&view->particles, event->at, 2.4F * ship->bombRadius, 24, WHITE);
	}
	particlesSparks(&view->particles, event->at, 60, 30, shipColor(ship));
	cueFlare(view, event->at, 520, 24, WHITE);
	cueFlash(view, shipColor(ship), isnan(ship->bombRadius) ? 0.5F : 0.3F);
	cueJolt(view, 14);
}

/* A chain that drains and refills about one step is announced only now and then. A pounce shows its own. */
static void cheerChain(StageView *view, const Event *event)
{
	PlayerView *player = &view->players[event->player];
	player->drainsUntil = 0;
	if (event->value <= player->cheeredChain && view->ticks < player->cheeredAt + CHEER_REST_TICKS) {
		return;
	}
	player->cheeredChain = (int)event->value;
	player->cheeredAt = view->ticks;
	cuePlay(view, view->content->sounds[SOUND_CHAIN_UP], event);
	if (!player->pounce.isOn) {
		char words[24];
		snprintf(words, sizeof words, "×%d", (int)event->value);
		particlesFloat(&view->particles, vecAlong(event->at, UP, 50), 24, INK_GOLD, words);
	}
}

/* A chain is always draining, so only its end makes a sound. */
static void mournChain(StageView *view, const Event *event)
{
	view->players[event->player].drainsUntil = view->ticks + DRAIN_TICKS;
	if (event->value == 1) {
		cuePlay(view, view->content->sounds[SOUND_CHAIN_LOST], event);
	}
}

static void takePod(StageView *view, const Event *event)
{
	static const char *const cheers[] = {"Guns up",  "Sidearms", "Fire rate up", "Shield", "Drone",
	                                     "Speed up", "",         "Bomb",         ""};
	particlesRing(&view->particles, event->at, 128, 18, event->value ? INK_GOLD : INK_GREEN);
	cuePlay(view, view->content->sounds[event->value ? SOUND_POINTS : SOUND_POWER_UP], event);
	if (event->value) {
		cuePoints(view, event, 22, INK_GOLD);
		return;
	}
	particlesFloat(&view->particles, event->at, 22, INK_GREEN, cheers[event->detail]);
}

bool shipEffectsHear(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	Color color = shipColor(view->players[event->player].ship);
	switch (event->type) {
	case EVENT_SHOT:
		cueMuzzleFlash(view, event);
		particlesGlow(particles, event->at, 64, 4, faded(color, 0.6F));
		break;
	case EVENT_CHARGED:
		particleAdd(particles, (Particle){SPRITE_SHOCK_RING, event->at, {0, 0}, 14, 240, 40, color});
		break;
	case EVENT_CHARGED_SHOT:
		cueFlare(view, event->at, event->value < 100 ? 128 : 320, 14, WHITE);
		particlesRing(particles, event->at, 3.2F * (float)event->value, 16, color);
		particlesSparks(particles, event->at, (int)event->value / 5, 16, color);
		cueJolt(view, (float)event->value / 20);
		break;
	case EVENT_SPLASH:
		particlesRing(particles, event->at, 2.2F * event->size.x, 12, color);
		particlesGlow(particles, event->at, minFloat(2 * event->size.x, 176), 10, faded(color, 0.7F));
		particlesSparks(particles, event->at, 4, 10, color);
		break;
	case EVENT_POUNCE_READY:
	case EVENT_POUNCE:
	case EVENT_CASH_IN:
	case EVENT_POUNCE_END:
		pounceShowHear(view, event);
		break;
	case EVENT_JOIN:
	case EVENT_RESCUE:
		particlesRing(particles, event->at, 520, 26, INK_GREEN);
		particlesSparks(particles, event->at, 24, 14, INK_GREEN);
		particlesFloat(particles, vecAlong(event->at, UP, 80), 28, INK_GREEN,
		               event->type == EVENT_JOIN ? "2P joins!" : "Rescued!");
		break;
	case EVENT_GRAZE:
	case EVENT_BLOCK:
		particlesSparks(particles, event->at, 2, 6, WHITE);
		if (event->type == EVENT_BLOCK && event->value == 0) {
			particlesExplosion(particles, event->at, 12);
		}
		break;
	case EVENT_SHIELDED:
		particlesRing(particles, event->at, 300, 24, INK_CYAN);
		particlesSparks(particles, event->at, 20, 12, INK_CYAN);
		cueJolt(view, 6);
		break;
	case EVENT_STRUCK:
		particleAdd(particles, (Particle){SPRITE_SHOCK_RING, event->at, {0, 0}, 10, 320, 30, INK_RED});
		cueFlash(view, INK_RED, 0.3F);
		break;
	case EVENT_DEATH:
		particlesExplosion(particles, event->at, 60);
		particlesRing(particles, event->at, 1100, 40, INK_RED);
		cueJolt(view, 14);
		break;
	case EVENT_RESPAWN:
		cuePortal(view, event);
		break;
	case EVENT_BOMB:
		burstBomb(view, event);
		break;
	case EVENT_PICKUP:
		takePod(view, event);
		break;
	case EVENT_CHAIN_UP:
		cheerChain(view, event);
		break;
	case EVENT_CHAIN_DOWN:
		mournChain(view, event);
		break;
	case EVENT_EXTRA_LIFE:
		particlesFloat(particles, vecAlong(event->at, UP, 80), 28, INK_GREEN, "Extra life!");
		break;
	default:
		return false;
	}
	return true;
}
