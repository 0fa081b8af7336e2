/* A budget for what one part of a frame may paint, so that huge or countless sprites can't stall the game.
 * It counts the field's pixels, so a frame looks the same in any window and with either renderer. */
#pragma once

#include "game/draw/scene.h"

typedef struct {
	int first, counted; /* items of the draw list */
	float pixels;
} Paint;

Paint paintBegin(const Scene *scene);
/* Whether all that has been drawn since it began is within the budget. If not, all of that is taken back. */
bool paintKeep(const Scene *scene, Paint *paint);
