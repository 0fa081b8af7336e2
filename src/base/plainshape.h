/* A flat, coloured shape that stands in for a picture which is missing. */
#pragma once

#include "base/drawlist.h"

/* It is stretched to fill its picture. */
typedef struct {
	Color color; /* With an alpha of 0 there is no shape. */
	int corners; /* 0 for an ellipse. */
	float turn;  /* At 0 a corner points up, and at 0.5 a side. */
	float waist; /* For a star: how far out the inner corners are, as a share of the outer ones. Otherwise 0. */
	float core;  /* If above 0, only an outline is drawn, with a disc of this share of its size inside. */
} PlainShape;

/* Fills width x height pixels, row by row. */
void plainShapePaint(const PlainShape *shape, Color *pixels, int width, int height);
