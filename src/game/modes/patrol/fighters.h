/* How enemy fighters fly when there is no field. */
#pragma once

#include "game/entities.h"

extern const Behaviour fighterBehaviour;

bool fighterArrive(Stage *stage, Entity *self, Departure departure);
