#include "base/cover.h"

#include <string.h>

void coverStart(Cover *cover, Box area, float cell)
{
	cover->corner = (Vec){area.x, area.y};
	cover->cell = maxFloat(cell, maxFloat(area.w / COVER_COLUMNS, area.h / COVER_ROWS));
	cover->columns = minInt(COVER_COLUMNS, (int)ceilf(area.w / cover->cell));
	cover->rows = minInt(COVER_ROWS, (int)ceilf(area.h / cover->cell));
	cover->spans = 0;
	memset(cover->edges, 0, (size_t)cover->rows * (size_t)(cover->columns + 1) * sizeof(int));
}

/* Those of `count` cells in a line that a stretch touches. It is measured in cells. */
static CoverRun touched(float from, float to, int count)
{
	return (CoverRun){(int)clampFloat(from, 0, (float)count), (int)clampFloat(to + 1, 0, (float)count)};
}

static void addSpan(Cover *cover, int row, float left, float right)
{
	CoverRun run = touched(left, right, cover->columns);
	cover->spans++;
	if (left <= right) {
		cover->edges[row * (cover->columns + 1) + run.first]++;
		cover->edges[row * (cover->columns + 1) + run.end]--;
	}
}

static Vec inCells(const Cover *cover, Vec at)
{
	return vecScale(vecSub(at, cover->corner), 1 / cover->cell);
}

void coverShape(Cover *cover, Vec at, Shape shape)
{
	Vec centre = inCells(cover, at), reach = vecScale(shapeReach(shape), 1 / cover->cell);
	CoverRun rows = touched(centre.y - reach.y, centre.y + reach.y, cover->rows);
	for (int row = rows.first; row < rows.end; row++) {
		float rise = maxFloat(0, fabsf((float)row + 0.5F - centre.y) - 0.5F);
		float half = shape.radius > 0 ? sqrtf(maxFloat(0, reach.x * reach.x - rise * rise)) : reach.x;
		addSpan(cover, row, centre.x - half, centre.x + half);
	}
}

/* Narrows a stretch of the row that is `down` below a strip's middle to the part within `half` of it along `axis`. */
static void narrow(float *left, float *right, float down, Vec axis, float half)
{
	float slope = copysignf(maxFloat(fabsf(axis.x), 1e-6F), axis.x);
	float middle = -down * axis.y / slope, reach = (half + fabsf(axis.y) / 2) / fabsf(slope);
	*left = maxFloat(*left, middle - reach);
	*right = minFloat(*right, middle + reach);
}

void coverBeam(Cover *cover, Vec from, Vec heading, float length, float width)
{
	Vec centre = inCells(cover, vecAlong(from, heading, length / 2));
	float rise = (fabsf(heading.y) * length + fabsf(heading.x) * width) / 2 / cover->cell;
	CoverRun rows = touched(centre.y - rise, centre.y + rise, cover->rows);
	for (int row = rows.first; row < rows.end; row++) {
		float left = -INFINITY, right = INFINITY, down = (float)row + 0.5F - centre.y;
		narrow(&left, &right, down, heading, length / 2 / cover->cell);
		narrow(&left, &right, down, vecSideways(heading), width / 2 / cover->cell);
		addSpan(cover, row, centre.x + left, centre.x + right);
	}
}

bool coverNextRun(const Cover *cover, int row, CoverRun *run)
{
	const int *edges = &cover->edges[(size_t)row * (size_t)(cover->columns + 1)];
	int column = run->end > 0 ? run->end + 1 : 0;
	while (column < cover->columns && edges[column] == 0) {
		column++;
	}
	if (column >= cover->columns) {
		return false;
	}
	run->first = column;
	for (int depth = edges[column]; depth > 0;) {
		depth += edges[++column];
	}
	run->end = column;
	return true;
}
