/* Curved lasers, as ribbons. */
#pragma once

#include "game/draw/paint.h"
#include "game/state.h"

/* Stops early once the paint is over its budget. */
void trailsDraw(const Scene *scene, const Stage *stage, Paint *paint);
/* The parts that hurt, in a flat colour. */
void trailsDrawHitboxes(const Scene *scene, const Stage *stage, Color color);
