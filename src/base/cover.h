/* Which cells of a grid some shapes touch. A shape costs its rows and not its area, so huge ones can be piled up. */
#pragma once

#include "base/shape.h"

enum { COVER_COLUMNS = 400, COVER_ROWS = 225, COVER_WORD = 64 };

typedef struct {
	Vec corner;
	float cell;
	int columns, rows;
	int spans; /* how many runs of cells have been added, as a measure of the work */
	uint64_t cells[(COVER_COLUMNS + COVER_WORD - 1) / COVER_WORD][COVER_ROWS]; /* a bit each, in strips a word wide */
} Cover;

/* Empties it. Cells are made larger than `cell` if the area would need too many. */
void coverStart(Cover *cover, Box area, float cell);
void coverShape(Cover *cover, Vec at, Shape shape);

/* Each is grown by `margin`. Those whose x is NaN are left out. */
typedef struct {
	const float *x, *y, *radius;
	int count;
	float margin;
} Circles;

void coverCircles(Cover *restrict cover, Circles circles);
void coverBeam(Cover *cover, Vec from, Vec heading, float length, float width);

/* The columns from `first` up to, but not including, `end`. */
typedef struct {
	int first, end;
} CoverRun;

/* Moves `run`, which starts zeroed, to the row's next run of touched cells. False if there is none. */
bool coverNextRun(const Cover *cover, int row, CoverRun *run);
