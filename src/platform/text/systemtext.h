/* Private to platform/: text in a font that the system draws with but won't hand over, as a browser's are. */
#pragma once

#include "platform/text/textruns.h"
#include "platform/video/picture.h"

/* One run's share of the line, in pixels. */
typedef struct {
	SDL_Surface *surface;
	int x, ascent;
	Vec size;
} Piece;

/* For a run whose font has no path. Its surface is NULL unless it is `drawn`. */
Piece systemTextPiece(const TextRun *run, int pixels, bool drawn);
