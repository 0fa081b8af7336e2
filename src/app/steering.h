/* Turns a finger's movement into the four direction buttons, which are all that the rules and replays know. */
#pragma once

#include "game/ship/player.h"

typedef struct {
	bool isOn;
	float reach; /* How far the stick can lean. With 0 there is no stick, and the ship follows the finger. */
	Vec foot;    /* of the stick */
	Vec lean;    /* of the stick; or else how far the ship has still to go */
	Input last;
} Steering;

void steeringBegin(Steering *steering, Vec at, float reach);
void steeringMove(Steering *steering, Vec step);
/* Forgets how far the ship had still to go. */
void steeringRest(Steering *steering);
/* Call it once before each of the stage's ticks, with the other buttons that the player holds. */
Input steeringInput(Steering *steering, const Player *player, Input held);
