/* Private to platform/: the CPU renderer's one pixel loop. A call into pixman costs more than a whole bullet. */
#pragma once

#include "platform/video/picture.h"

/* Draws the picture with its corner at x, y: target = picture * color + target * (1 - picture's alpha * color's alpha).
 * Unless the tint's alpha is 0, the picture is recoloured first: each pixel keeps its lightness, on a scale that runs
 * from black through the tint to white. */
void blendPicture(SDL_Surface *target, SDL_Rect clip, const Picture *picture, int x, int y, Color color, Color tint);
/* The same for a row of pixels, alpha and all. */
void blendRow(uint32_t *to, const uint32_t *from, int count, Color color, Color tint);
