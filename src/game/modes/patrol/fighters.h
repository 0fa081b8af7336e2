/* How enemy fighters fly when there is no field. */
#pragma once

#include "game/entities.h"

extern const Behaviour fighterBehaviour;

bool fighterArrive(Stage *stage, Entity *self, Departure departure);
/* Whether any of it is in sight. Only then can it fire at the ship, and only then can it be hurt. */
bool fighterSeesShip(const Stage *stage, const Entity *self);
/* A structure or a mount. It can't back away, so it fires at any range, and at once when it is first hit. */
bool fighterIsEmplaced(const Stage *stage, const Entity *self);
