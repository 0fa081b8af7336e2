#include "pilot/expert.h"

#include "game/mode.h"
#include "game/ship/pounce.h"
#include "game/ship/score.h"
#include "pilot/aim.h"
#include "pilot/arms.h"
#include "pilot/haul.h"

/* In pixels. */
enum { GRAZING_MARGIN = 7, STALKING_DISTANCE = 450 };
/* In ticks: until it settles for any haul, until one counts as having stopped growing, and of fire that it leaves for
 * finishing an enemy. */
enum { PATIENCE = 25 * TICK_RATE, PEAK_TICKS = 30, FINISH_TICKS = 45 };
enum { LEAST_HAUL = 25, BOSS_NEARLY_DEAD_PERCENT = 20 };

/* How far each haul moves its idea of a usual one. */
#define LEARNING 0.2F
/* The share of a close kill's range at which it sits. */
#define WELL_CLOSE 0.75F

typedef struct {
	float usual;      /* the size of its recent hauls */
	int waited;       /* ticks with a full meter */
	int best, bestAt; /* the largest haul of late, and its tick */
	int thoughtAt;
} Memory;

_Static_assert(sizeof(Memory) <= sizeof((Pilot){0}.own), "make Pilot.own larger");

bool expertHasPlay(const Stage *stage)
{
	return pounceIsOffered(stage) && !stage->content->mission;
}

/* It wants a haul as good as its last few, and settles for less the longer the meter has been full. */
static bool isTimeToPounce(Memory *memory, const Stage *stage, int gems)
{
	bool isEnough = (float)gems >= maxFloat(LEAST_HAUL, memory->usual * (1 - fraction(memory->waited, PATIENCE)));
	if (gems > memory->best || !isEnough) {
		memory->best = gems;
		memory->bestAt = stage->tick;
	}
	return stage->tick - memory->bestAt >= PEAK_TICKS;
}

/* A tough enemy is worn down and then left to fill the screen. The small ones keep the chain alive. */
static bool isWorthSparing(const Player *player, const Entity *target)
{
	return target && entityIsEnemy(target) && aimIsTough(target) && target->enemy.def->fire.count > 0 &&
	       target->health + target->enemy.shield <= armsOf(player, true).damage * FINISH_TICKS;
}

static Input stalk(Memory *memory, const Stage *stage, Intent *intent)
{
	Haul haul = haulWithin(stage, intent->player, stage->content->game.scoring->pounce->duration);
	const Entity *target = aimChoose(stage, intent, (Approach){STALKING_DISTANCE});
	intent->work += haul.work;
	memory->waited += stage->tick - memory->thoughtAt;
	int gems = haul.gems + haul.near;
	if (isTimeToPounce(memory, stage, gems)) {
		*memory = (Memory){mix(memory->usual, (float)gems, memory->usual > 0 ? LEARNING : 1)};
		return BUTTON_FIRE | BUTTON_POUNCE;
	}
	/* A charge is kept for the pounce, which means keeping the trigger down. */
	if (target && aimIsTough(target) && armsOf(intent->player, true).charges && intent->player->charge > 0) {
		intent->prefersFocus = true;
		return BUTTON_FIRE;
	}
	return isWorthSparing(intent->player, target) ? 0 : BUTTON_FIRE;
}

/* A boss pays for speed, so a pounce is spent on damage. */
static Input fightBoss(const Stage *stage, Intent *intent)
{
	const Entity *target = aimChoose(stage, intent, (Approach){FIELD_HEIGHT});
	bool isWorthIt =
		target && entityIsBoss(target) && intent->prefersFocus && !entityIsAtOrBelow(target, BOSS_NEARLY_DEAD_PERCENT);
	return BUTTON_FIRE | (isWorthIt && pounceIsReady(stage, intent->player) ? BUTTON_POUNCE : 0);
}

static Input choose(Memory *memory, const Stage *stage, Intent *intent)
{
	const Player *player = intent->player;
	if (scoreIsHeld(stage)) {
		return fightBoss(stage, intent);
	}
	intent->margin = GRAZING_MARGIN;
	if (pounceIsReady(stage, player)) {
		return stalk(memory, stage, intent);
	}
	Approach approach = {WELL_CLOSE * stage->content->game.scoring->closeRange};
	if (playerIsPouncing(stage, player)) {
		Haul haul = haulWithin(stage, player, player->pounce.until - stage->tick);
		approach.prey = haul.first;
		intent->work += haul.work;
	}
	aimChoose(stage, intent, approach);
	return BUTTON_FIRE;
}

Input expertPlan(Pilot *pilot, const Stage *stage, Intent *intent)
{
	Memory *memory = (Memory *)(void *)pilot->own;
	Input buttons = choose(memory, stage, intent);
	memory->thoughtAt = stage->tick;
	return buttons;
}
