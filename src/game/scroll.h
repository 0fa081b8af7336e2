/* The ground's speed and the scenery, which waves and bosses change. */
#pragma once

#include "game/state.h"

/* Eases to that speed, in px/s, and goes to that place. A stage's first tick has them at once. */
void scrollChange(Stage *stage, float speed, const Place *place);
void scrollTick(Stage *stage);

static inline Vec scrollStep(const Stage *stage)
{
	return (Vec){0, stage->scroll.speed};
}
