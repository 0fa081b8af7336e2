/* Private to platform/: how the CPU renderer fills a ribbon's slices. Like a GPU, it takes the pixels whose centres are
 * inside, so that slices which meet leave no seam. */
#pragma once

#include "platform/video/canvas.h"

enum { SHADE_COUNT = 64 };

/* The colours from a ribbon's middle to its edge, which are kept while its slices are drawn. */
typedef struct {
	uint32_t serial;
	Color color, tint;
	uint32_t pixels[SHADE_COUNT];
} Shades;

void sliceFill(SDL_Surface *target, SDL_Rect clip, const Slice *slice, Shades *shades);
