/* Run and gun: Leo on foot (leo.c), and the enemies that walk, hop and fly about the decks (enemies.c).
 * His hearts are the player's health, and his place and hitbox the player's, so enemy fire needs to know no more. */
#pragma once

#include "content/modes/boarding/runner.h"
#include "game/modes/map/world.h"

enum { BUTTON_JUMP = FIRST_MODE_BUTTON };

typedef struct {
	World world;
	Runner runner;
	Vec sightStep; /* over the last tick */
	StanceId stance;
	float side, lookAhead, lookHeight;
	Cell checkpoint, foothold; /* where a lost life starts, and where a hazard puts him back */
	int heldUntil;             /* after that, so that he does not run straight back in */
	Vec restingAt;             /* the spot that he has kept to, and since when */
	int restingSince;
} Leo;

/* An enemy's. */
typedef struct {
	Body body;
	int restsUntil;
	bool seesLeo, hasSeenLeo;
} Footing;

ENEMY_OWN_STATE(Footing, footingOf)

static inline Leo *leoOf(const Stage *stage)
{
	return stage->modeState;
}

static inline const Boarding *stageBoarding(const Stage *stage)
{
	return stage->content->game.boarding;
}

static inline Handicap setupHandicap(const Boarding *rules, const StageSetup *setup)
{
	const Handicap *handicap = rules->handicaps[setup->difficulty];
	return handicap ? *handicap : (Handicap){.safety = 1, .enemySpeed = 1, .enemyHealth = 1};
}

static inline Handicap stageHandicap(const Stage *stage)
{
	return setupHandicap(stageBoarding(stage), &stage->setup);
}

/* Where his feet are if he stands at that centre. */
Vec leoFeet(const Boarding *rules, Vec centre);
Vec leoMuzzle(const Boarding *rules, Vec feet, StanceId stance, float side);
Vec leoAim(const Boarding *rules, StanceId stance, float side);

extern const Behaviour boardingEnemy;
bool boardingArrive(Stage *stage, Entity *self, Departure departure);
/* Sends one if Leo has kept to one spot for too long, so that nowhere is safe for ever. */
void boardingSendSnoop(Stage *stage);
/* The enemy with a title that he is fighting, or NULL. */
const Entity *boardingBoss(const Stage *stage);
