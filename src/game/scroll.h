/* The ground's speed and the scenery, which waves and bosses change. */
#pragma once

#include "game/state.h"

/* Eases to that speed, in px/s, and goes to that place. A stage's first tick has them at once. */
void scrollChange(Stage *stage, float speed, const Place *place);
void scrollTick(Stage *stage);
/* It rises to 1 as the present place covers the one before. */
float scrollPlaceOpacity(const Stage *stage);
/* For what was left on the ground at that tick: it fades away with its place. */
float scrollOpacity(const Stage *stage, int since);

static inline Vec scrollStep(const Stage *stage)
{
	return (Vec){0, stage->scroll.speed};
}
