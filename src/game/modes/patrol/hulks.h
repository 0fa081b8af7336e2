/* What a capital ship leaves: a wreck on its hull for each part, and at last the hull, which burns and breaks up. */
#pragma once

#include "game/entities.h"

/* For a ground enemy that is about to be destroyed. */
void hulkLeave(Stage *stage, const Entity *enemy);
