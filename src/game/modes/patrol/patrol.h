/* Free flight: how the ship and the enemy fighters move when there is no field. All else is the vertical game's. */
#pragma once

#include "game/entities.h"
#include "game/input.h"

/* Centres the stage's sight and bounds on the ship. */
void patrolLook(Stage *stage);
/* Whether it hunts a ward and is near enough to fire at it, even out of sight. */
bool patrolThreatensWard(const Stage *stage, const Entity *enemy);
/* The ship turns to face the way it flies, unless focus locks its heading. */
void patrolTurnShip(Stage *stage, Input input);
/* Its heading, bent a little towards an enemy that is nearly ahead: eight directions are too few to aim with. */
Vec patrolAim(const Stage *stage);

void fighterStart(const Stage *stage, Entity *self, Vec at);
void fighterStep(const Stage *stage, Entity *self);
