/* Private to platform/: lays a ribbon out as slices, with rounded ends and corners, for either renderer. */
#pragma once

#include "platform/video/canvas.h"

/* A ribbon while its joints are given, in window pixels. Only the first two members need to be set. */
typedef struct {
	const Renderer *renderer;
	Slice slice;
	int joints;
	Vec at, heading; /* the last joint, and the piece that leads to it, which is yet to be drawn */
	float half;
	Vec from, fromSide; /* where that piece starts, and from there to its right edge */
} Ribbon;

void ribbonAdd(Ribbon *ribbon, Vec at, float width);
void ribbonEnd(Ribbon *ribbon);
