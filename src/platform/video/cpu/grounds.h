/* Private to platform/: what need not be painted in a band, because something solid will be painted over it. The band
 * is cut into columns, and each one's ground is the number of the last layer that hides all of it. */
#pragma once

#include "platform/video/cpu/bands.h"

enum { GROUND_WIDTH = 16, NO_GROUND = -1 };

typedef struct {
	SDL_Rect area;
	int count, highest;
	int16_t of[BANDS_LONGEST_SIDE / GROUND_WIDTH];
} Grounds;

void groundsBegin(Grounds *grounds, SDL_Rect area);
/* Layers are added from the bottom up. One with no picture is solid throughout its box; a picture must have covers. */
void groundsAdd(Grounds *grounds, int layer, SDL_Rect box, const Picture *picture);
/* No layer below this is seen anywhere. */
int groundsLowest(const Grounds *grounds);
/* Moves `part`, which starts empty, on to the next run of columns where the layer's box may be seen. */
bool groundsNextSeen(const Grounds *grounds, int layer, SDL_Rect box, SDL_Rect *part);
