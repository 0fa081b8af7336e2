#include "view/effects/effects.h"

#include "game/mission/mission.h"
#include "game/ship/ship.h"
#include "view/effects/shipeffects.h"
#include "view/media.h"
#include "view/ui/theme.h"

#include <stdio.h>

enum { HEAVY_VOLLEY = 12, MEDIUM_RADIUS = 26, LARGE_RADIUS = 44 };

void cuePlay(const StageView *view, const Sound *sound, const Event *event)
{
	if (sound && !view->silent) {
		mediaPlayAt(sound, event->at.x == 0 && event->at.y == 0 ? 0.5F : (event->at.x - view->sight.x) / view->sight.w);
	}
}

/* The event's own sound, such as a pattern's or a ship's, comes before the usual one. */
static void play(const StageView *view, SoundId sound, const Event *event)
{
	cuePlay(view, event->sound ? event->sound : view->content->sounds[sound], event);
}

void cuesPlay(const StageView *view, const Cue *cues, int count, const Event *event)
{
	for (const Cue *cue = cues; cue < cues + count; cue++) {
		if (cue->event == event->type) {
			play(view, cue->sound, event);
		}
	}
}

void cueMuzzleFlash(StageView *view, const Event *event)
{
	Vec at = vecAlong(event->at, event->velocity, 12);
	Color color = colorMix(shipColor(view->players[event->player].ship), WHITE, 0.4F);
	particleAdd(&view->particles,
	            (Particle){SPRITE_MUZZLE, at, {0, 0}, 4, 32, 32, color, -1, .facing = vecScale(event->velocity, -1)});
}

void cueJolt(StageView *view, float pixels)
{
	view->shake = maxFloat(view->shake, pixels);
	if (!view->silent && view->options->rumble && pixels >= 4) {
		devicesRumble(pixels / 14, pixels / 30);
	}
}

void cueFlash(StageView *view, Color color, float strength)
{
	if (view->flashAge >= FLASH_REST_TICKS) {
		view->flash = faded(color, strength);
		view->flashAge = 0;
	}
}

void cueFlare(StageView *view, Vec at, float width, int life, Color color)
{
	particleAdd(&view->particles, (Particle){SPRITE_FLARE, at, {0, 0}, life, width, width, color});
}

void cuePortal(StageView *view, const Event *event)
{
	float width = maxFloat(event->size.x, event->size.y) > MEDIUM_RADIUS ? 176 : 96;
	particleAdd(&view->particles, (Particle){SPRITE_WARP, event->at, {0, 0}, 24, width, width, WHITE});
}

void cuePoints(StageView *view, const Event *event, float size, Color color)
{
	Digits digits = textThousands(event->value);
	particlesFloat(&view->particles, event->at, size, color, digits.text);
}

static SoundId explosionSound(float radius)
{
	if (radius >= LARGE_RADIUS) {
		return SOUND_EXPLODE_LARGE;
	}
	return radius >= MEDIUM_RADIUS ? SOUND_EXPLODE_MEDIUM : SOUND_EXPLODE_SMALL;
}

/* A hull may be much longer than the field, so it burns where it can be seen. */
static void blowUpHull(StageView *view, const Event *event)
{
	enum { BLASTS = 14 };
	for (int i = 0; i < BLASTS; i++) {
		Vec top = boxClamp(view->sight, vecSub(event->at, event->size)),
			foot = boxClamp(view->sight, vecAdd(event->at, event->size));
		Vec at = particlesScatter(&view->particles, vecMix(top, foot, 0.5F), vecScale(vecSub(foot, top), 0.45F));
		particlesExplosion(&view->particles, at, i % 3 ? 30 : 50);
	}
	particlesRing(&view->particles, boxClamp(view->sight, event->at), 1300, 44, (Color)RGB(0xffe0b0));
	cueFlash(view, WHITE, 0.4F);
	cueJolt(view, 14);
	play(view, SOUND_BOSS_DEATH, event);
	if (event->value > 0) {
		cuePoints(view, &(Event){.at = boxClamp(boxGrown(view->sight, -200), event->at), .value = event->value}, 34,
		          INK_GOLD);
	}
}

static void blowUp(StageView *view, const Event *event)
{
	float radius = minFloat((event->size.x + event->size.y) / 2, 90);
	bool isRock = event->enemy->sprite->spin != 0;
	particlesExplosion(&view->particles, event->at, isRock ? radius * 0.7F : radius);
	play(view, isRock ? SOUND_ROCK_BREAK : explosionSound(radius), event);
	cueJolt(view, radius >= MEDIUM_RADIUS ? minFloat(radius / 9, 7) : 0);
	if (event->value > 0) {
		cuePoints(view, event, radius >= MEDIUM_RADIUS ? 22 : 15,
		          radius >= MEDIUM_RADIUS ? INK_GOLD : faded(INK_TEXT, 0.85F));
	}
}

static void hearEnemy(StageView *view, const Event *event)
{
	if ((event->type == EVENT_KILL || event->type == EVENT_DETONATE) && event->enemy->hull && event->enemy->ground) {
		blowUpHull(view, event);
	} else if (event->type == EVENT_KILL || event->type == EVENT_DETONATE) {
		blowUp(view, event);
	} else if (event->type == EVENT_SHIELD_BREAK) {
		particlesRing(&view->particles, event->at, 220, 22, INK_GOLD);
		particlesSparks(&view->particles, event->at, 18, 10, INK_GOLD);
		play(view, SOUND_SHIELD_BREAK, event);
	} else if (event->type == EVENT_SPAWN ? event->value : boxHolds(view->sight, event->at)) {
		cuePortal(view, event);
		play(view, SOUND_WARP_IN, event);
	}
}

void cueFinishBoss(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	for (int i = 0; i < 7; i++) {
		particlesExplosion(particles, particlesScatter(particles, event->at, vecScale(event->size, i ? 0.8F : 0)), 42);
	}
	particlesRing(particles, event->at, 1500, 50, (Color)RGB(0xffe0b0));
	particlesSparks(particles, event->at, 70, 28, WHITE);
	cueFlare(view, event->at, 700, 30, faded(WHITE, 0.6F));
	cueFlash(view, WHITE, 0.7F);
	cueJolt(view, 16);
	view->banner = (Banner){BANNER_DEFEATED, view->bossWasBombed ? "A bomb forfeited the bonus" : NULL, event->value};
	play(view, SOUND_VICTORY, &(Event){0});
}

static void hearBoss(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	switch (event->type) {
	case EVENT_BOSS:
		view->banner = (Banner){event->detail ? BANNER_NONE : BANNER_WARNING, event->text};
		break;
	case EVENT_ESCAPE:
		view->banner = (Banner){BANNER_MISSION, "Too slow: it got away"};
		play(view, SOUND_CHAIN_LOST, event);
		break;
	case EVENT_PHASE:
		particlesExplosion(particles, particlesScatter(particles, event->at, (Vec){90, 30}), 50);
		particlesRing(particles, event->at, 900, 34, faded(WHITE, 0.7F));
		cueFlash(view, WHITE, 0.25F);
		cueJolt(view, 9);
		break;
	case EVENT_ATTACK_END:
		if (event->detail == ATTACK_CAPTURED) {
			view->attackResult = (Banner){BANNER_CAPTURED, "CAPTURED", event->score};
			particlesRing(particles, event->at, 1300, 44, INK_GOLD);
			particlesSparks(particles, event->at, 40, 20, INK_GOLD);
			play(view, SOUND_WAVE_CLEAR, event);
		} else if (event->detail == ATTACK_TIMED_OUT) {
			view->attackResult = (Banner){BANNER_TIMED_OUT, "Out of time"};
			play(view, SOUND_CHAIN_LOST, event);
		}
		break;
	case EVENT_TELEPORT:
		cuePortal(view, event);
		particlesRing(particles, event->at, 320, 20, INK_CYAN);
		break;
	case EVENT_KILL:
		cueFlare(view, event->at, 420, 20, WHITE);
		cueJolt(view, 10);
		play(view, SOUND_BOSS_DEATH, event);
		break;
	case EVENT_BLAST:
		particlesExplosion(particles, particlesScatter(particles, event->at, vecScale(event->size, 0.85F)),
		                   event->value % 4 ? 22 : 36);
		cueJolt(view, 5);
		break;
	case EVENT_DEFEATED:
		cueFinishBoss(view, event);
		break;
	default:
		break;
	}
}

static void hearMission(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	char words[32];
	switch (event->type) {
	case EVENT_MISSION:
	case EVENT_MISSION_WON:
		view->banner = (Banner){BANNER_MISSION, event->text ? event->text : "Mission complete"};
		break;
	case EVENT_OBJECTIVE_OPEN:
	case EVENT_OBJECTIVE:
		view->objective = (Banner){BANNER_OBJECTIVE, event->text,
		                           event->type == EVENT_OBJECTIVE ? OBJECTIVE_COMPLETE : OBJECTIVE_OPEN};
		break;
	case EVENT_COLLECT:
	case EVENT_ARRIVE:
	case EVENT_REPAIR:
		particlesRing(particles, event->at, 220, 22, INK_GREEN);
		particlesSparks(particles, event->at, 12, 8, INK_GREEN);
		break;
	case EVENT_REWARD:
		snprintf(words, sizeof words, "+%d catnip", (int)event->value);
		particlesFloat(particles, vecAlong(event->at, UP, 60), 24, INK_GREEN, words);
		break;
	case EVENT_DAMAGE:
		particlesExplosion(particles, event->at, 12);
		cueFlash(view, INK_RED, 0.25F);
		cueJolt(view, 7);
		break;
	default:
		hearBoss(view, event);
	}
}

static void cheerWipeout(StageView *view, const Event *event)
{
	char words[48] = "Wipe-out!";
	if (event->value > 0) {
		snprintf(words, sizeof words, "Wipe-out! +%s", textThousands(event->value).text);
	}
	particlesFloat(&view->particles, vecAlong(event->at, UP, 40), 28, INK_GOLD, words);
}

static const Cue cues[] = {
	{EVENT_WAVE, SOUND_WAVE_START},
	{EVENT_WIPEOUT, SOUND_WAVE_CLEAR},
	{EVENT_MESSAGE, SOUND_COMMS},
	{EVENT_HIT, SOUND_HIT},
	{EVENT_SHIELD_HIT, SOUND_HIT_SHIELD},
	{EVENT_LASER_WARN, SOUND_LASER_WARN},
	{EVENT_BOSS, SOUND_WARNING},
	{EVENT_BOSS_HIT, SOUND_BOSS_HIT},
	{EVENT_PHASE, SOUND_BOSS_PHASE},
	{EVENT_TELEPORT, SOUND_TELEPORT},
	{EVENT_DASH, SOUND_TELEPORT},
	{EVENT_SHOT, SOUND_SHOT},
	{EVENT_GRAZE, SOUND_GRAZE},
	{EVENT_BLOCK, SOUND_HIT_SHIELD},
	{EVENT_SHIELDED, SOUND_SHIELD_BREAK},
	{EVENT_STRUCK, SOUND_SHIP_HIT},
	{EVENT_DEATH, SOUND_SHIP_DEATH},
	{EVENT_RESPAWN, SOUND_RESPAWN},
	{EVENT_BOMB, SOUND_BOMB},
	{EVENT_DROP, SOUND_POD_DROP},
	{EVENT_GEMS, SOUND_GEM},
	{EVENT_CHARGED, SOUND_CHARGED},
	{EVENT_CHARGED_SHOT, SOUND_SHOT},
	{EVENT_POUNCE_READY, SOUND_POUNCE_READY},
	{EVENT_POUNCE, SOUND_POUNCE},
	{EVENT_CASH_IN, SOUND_CASH_IN},
	{EVENT_POUNCE_END, SOUND_POUNCE_END},
	{EVENT_JOIN, SOUND_JOIN},
	{EVENT_RESCUE, SOUND_RESCUE},
	{EVENT_EXTRA_LIFE, SOUND_EXTRA_LIFE},
	{EVENT_GAME_OVER, SOUND_GAME_OVER},
	{EVENT_OBJECTIVE_OPEN, SOUND_WAVE_START},
	{EVENT_OBJECTIVE, SOUND_WAVE_CLEAR},
	{EVENT_MISSION_WON, SOUND_VICTORY},
	{EVENT_COLLECT, SOUND_POWER_UP},
	{EVENT_REWARD, SOUND_POINTS},
	{EVENT_DAMAGE, SOUND_SHIP_HIT},
	{EVENT_REPAIR, SOUND_EXTRA_LIFE},
};

static void hear(void *context, const Event *event)
{
	StageView *view = context;

	if (event->type == EVENT_BULLET) {
		particlesFlare(&view->particles, event->at, event->look, !view->options->flashes);
		return;
	}
	if (view->mode->hear && view->mode->hear(view, event)) {
		return;
	}
	cuesPlay(view, cues, COUNT_OF(cues), event);
	switch (event->type) {
	case EVENT_WAVE:
		/* A mission's waves aren't announced. */
		view->banner = view->content->mission ? view->banner : (Banner){BANNER_WAVE, event->name, event->value};
		break;
	case EVENT_WIPEOUT:
		cheerWipeout(view, event);
		break;
	case EVENT_MESSAGE:
		speechHear(&view->speech, event);
		transcriptAdd(&view->transcript, event);
		break;
	case EVENT_HIT:
	case EVENT_BOSS_HIT:
	case EVENT_SHIELD_HIT:
		particlesSparks(&view->particles, event->at, 1, 7,
		                event->type == EVENT_SHIELD_HIT ? INK_GOLD : (Color)RGB(0xb0f0ff));
		particlesGlow(&view->particles, event->at, 40, 5, faded(shipColor(view->players[event->player].ship), 0.7F));
		break;
	case EVENT_VOLLEY:
		play(view, event->value >= HEAVY_VOLLEY ? SOUND_ENEMY_FIRE_HEAVY : SOUND_ENEMY_FIRE, event);
		break;
	case EVENT_LASER:
		play(view, SOUND_LASER_FIRE, event);
		break;
	default:
		if (event->enemy) {
			hearEnemy(view, event);
		} else if (!shipEffectsHear(view, event)) {
			hearMission(view, event);
		}
	}
}

Listener effectsListener(StageView *view)
{
	return (Listener){hear, view};
}
