/* Private to platform/: what the CPU renderer paints row by row, since it is too large or too changeable for a stamp.
 * Like a GPU, it takes the pixels whose centres are inside, so that shapes which meet leave no seam. */
#pragma once

#include "platform/video/canvas.h"
#include "platform/video/cpu/blend.h"

enum { SHADE_COUNT = 128 };

/* The colours across something that is the same all along its length: a line, a beam or a ribbon. */
typedef struct {
	uint32_t serial; /* of the picture, or 0 */
	float width;
	Color color, tint;
	uint32_t pixels[UINT8_MAX + 1]; /* transparent past SHADE_COUNT, so that any byte is an index */
} Shades;

/* From the picture's middle row, or with none from plain white. With a width in pixels, they reach half a pixel past
 * each side, and fade out there. It does nothing if they are these already, and returns whether they changed. */
bool shadesMake(Shades *shades, const Picture *picture, float width, Color color, Color tint);

void shapePaintSampled(const Band *band, const Quad *quad, Place place);
/* A quad whose rows are all alike. */
void shapePaintStrip(const Band *band, const Quad *quad, Place place, const Shades *shades);
void shapePaintSlice(const Band *band, const Slice *slice, const Shades *shades);
