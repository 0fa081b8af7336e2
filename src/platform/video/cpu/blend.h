/* Private to platform/: lays upright, unscaled pictures and plain fills over pixels.
 * target = source * color + target * (1 - source's alpha * color's alpha). Unless the tint's alpha is 0, the source is
 * recoloured first: each pixel keeps its lightness, on a scale that runs from black through the tint to white. */
#pragma once

#include "platform/video/picture.h"

/* Part of the window. Each row has PICTURE_LANES spare pixels at both ends, so that no loop needs a part of a vector.
 */
typedef struct {
	uint32_t *pixels; /* at the area's corner */
	int pitch;
	SDL_Rect area;
} Band;

static inline uint32_t *bandAt(const Band *band, int x, int y)
{
	return band->pixels + (ptrdiff_t)(y - band->area.y) * band->pitch + (x - band->area.x);
}

/* The picture's corner is at x, y. */
void blendPicture(const Band *band, const Picture *picture, int x, int y, Color color, Color tint);
/* The box must lie within the band. */
void blendFill(const Band *band, SDL_Rect box, Color color);
/* The count is rounded up to a multiple of PICTURE_LANES. */
void blendRow(uint32_t *to, const uint32_t *from, int count, Color color, Color tint);
