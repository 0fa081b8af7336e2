/* Private to platform/: collects what is drawn in one region of the window, then paints it a band of rows at a time.
 * A band stays in the processor's cache through all its layers, can be left alone if it hasn't changed, and can go to
 * any core. Pictures must last until they have been painted. */
#pragma once

#include "platform/video/canvas.h"

/* The window can be no wider or taller. */
enum { BANDS_LONGEST_SIDE = 16384 };

void bandsBegin(SDL_Surface *target, PaintedRegion region);
/* Centres the picture on each place. */
void bandsAddPictures(const Picture *picture, const Place *places, int count, Color color, Color tint);
/* A quad of any kind, with no stamp. */
void bandsAddQuad(const Quad *quad, Place place);
void bandsAddSlice(const Slice *slice);
/* Paints what has been added so far, when more of the region is to follow. */
void bandsPaintEarly(void);
/* Paints the rest, and adds an SDL_Rect for each run of bands that changed. */
void bandsEnd(Buffer *changes);
void bandsFree(void);
