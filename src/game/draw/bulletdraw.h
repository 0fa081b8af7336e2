/* Enemy bullets, in their sizes and tints. */
#pragma once

#include "game/bullets.h"
#include "game/draw/paint.h"

/* Stops early once the paint is over its budget. */
void bulletsDraw(const Scene *scene, const Bullets *bullets, Paint *paint);
