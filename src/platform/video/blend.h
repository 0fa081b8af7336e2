/* Private to platform/: the CPU renderer's one pixel loop. A call into pixman costs more than a whole bullet. */
#pragma once

#include "platform/video/picture.h"

/* Draws the picture with its corner at x, y: target = picture * color + target * (1 - picture's alpha * color's alpha).
 */
void blendPicture(SDL_Surface *target, SDL_Rect clip, const Picture *picture, int x, int y, Color color);
