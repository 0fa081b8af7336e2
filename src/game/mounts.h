/* Mounts: enemies that a boss or another enemy carries, and that change their carrier when they are shot off. */
#pragma once

#include "game/ship/player.h"

/* Call it after the carrier has its place. Those `ofPhase` are a boss's, for its present phase only. */
void mountsAttach(Stage *stage, Entity *carrier, Mounts mounts, bool ofPhase);
/* The same for an enemy in a world with no scroll and no down. They turn with it, and are awake even out of sight. */
void mountsAttachFree(Stage *stage, Entity *carrier, Mounts mounts, bool ofPhase);
/* Blows up a boss's, unpaid. */
void mountsDiscard(Stage *stage, Entity *carrier, bool onlyOfPhase);
