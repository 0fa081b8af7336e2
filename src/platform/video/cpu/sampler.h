/* Private to platform/: reads a picture that is scaled or turned, with bilinear filtering. pixman turns a picture one
 * pixel at a time, which is ten times as slow. */
#pragma once

#include "platform/video/canvas.h"

/* In one call of samplerRead. */
enum { MOST_SAMPLED = 256 };

typedef struct {
	const Picture *picture;
	Vec centre;
	Vec across, along; /* how a step in the window moves through the picture's columns, and through its rows */
	bool fadesAtEdges; /* or else its edge pixels go on for ever */
} Sampler;

Sampler samplerOf(const Quad *quad, Place place);
/* Writes what shows in `count` pixels of the window from x, y on, then zeros up to a multiple of PICTURE_LANES. */
void samplerRead(const Sampler *sampler, int x, int y, int count, uint32_t *to);
/* True only if nothing shows in that part of the window, as in most of a shock ring. It is quick, but may miss some. */
bool samplerIsClear(const Sampler *sampler, SDL_Rect part);
/* The pixels that the quad touches. */
SDL_Rect quadBounds(const Quad *quad, Place place);
