/* Run and gun: Leo on foot (leo.c), and the enemies that walk, hop and fly about the decks (crew.c).
 * His hearts are the player's health, and his place and hitbox the player's, so enemy fire needs to know no more. */
#pragma once

#include "content/map/runner.h"
#include "game/modes/map/world.h"

typedef struct {
	Runner runner;
	StanceId stance;
	float side, lookAhead, lookHeight;
	Cell checkpoint, foothold; /* where a lost life starts, and where a hazard puts him back */
	int heldUntil;             /* after that, so that he does not run straight back in */
} Leo;

extern const GroundRules boardingRules;
extern const Behaviour crewBehaviour;

/* Where his feet are if he stands at that centre. */
Vec leoFeet(const Boarding *rules, Vec centre);
Vec leoMuzzle(const Boarding *rules, Vec feet, StanceId stance, float side);
Vec leoAim(const Boarding *rules, StanceId stance, float side);
/* For a hit that counts. */
void leoTakeHit(Stage *stage);

void crewArrive(Stage *stage, Entity *self);
/* The enemy with a title that he is fighting, or NULL. */
const Entity *crewBoss(const Stage *stage);
