#include "base/cover.h"

#include <string.h>

void coverStart(Cover *cover, Box area, float cell)
{
	cover->corner = (Vec){area.x, area.y};
	cover->cell = maxFloat(cell, maxFloat(area.w / COVER_COLUMNS, area.h / COVER_ROWS));
	cover->columns = minInt(COVER_COLUMNS, (int)ceilf(area.w / cover->cell));
	cover->rows = minInt(COVER_ROWS, (int)ceilf(area.h / cover->cell));
	cover->spans = 0;
	memset(cover->cells, 0, (size_t)(cover->columns + COVER_WORD - 1) / COVER_WORD * sizeof *cover->cells);
}

/* Those of `count` cells in a line that a stretch touches. It is measured in cells. */
INLINED CoverRun touched(float from, float to, int count)
{
	return (CoverRun){(int)clampFloat(from, 0, (float)count), (int)clampFloat(to + 1, 0, (float)count)};
}

/* The bits of a run from its first column to the end of that column's word. */
static uint64_t firstBits(CoverRun run)
{
	return UINT64_MAX >> (COVER_WORD - minInt(run.end - run.first, COVER_WORD)) << (unsigned)run.first % COVER_WORD;
}

#define EACH_WORD(run) for (; (run).first < (run).end; (run).first = ((run).first | (COVER_WORD - 1)) + 1)

static void addSpan(Cover *cover, int row, float left, float right)
{
	CoverRun run = left <= right ? touched(left, right, cover->columns) : (CoverRun){0};
	EACH_WORD (run) {
		cover->cells[(unsigned)run.first / COVER_WORD][row] |= firstBits(run);
	}
}

/* The cells that a shape's bounding box touches. */
typedef struct {
	CoverRun rows, columns;
} Bounds;

INLINED Bounds boundsOf(const Cover *cover, Vec centre, Vec reach)
{
	return (Bounds){touched(centre.y - reach.y, centre.y + reach.y, cover->rows),
	                touched(centre.x - reach.x, centre.x + reach.x, cover->columns)};
}

/* Most of a swarm falls where others have, and needn't be added. */
INLINED bool hasOpenCell(const Cover *cover, Bounds bounds)
{
	uint64_t open = 0;
	EACH_WORD (bounds.columns) {
		const uint64_t *strip = cover->cells[(unsigned)bounds.columns.first / COVER_WORD];
		uint64_t bits = firstBits(bounds.columns);
		for (int row = bounds.rows.first; row < bounds.rows.end && !open; row++) {
			open = ~strip[row] & bits;
		}
	}
	return open;
}

INLINED Vec inCells(const Cover *cover, Vec at)
{
	return vecScale(vecSub(at, cover->corner), 1 / cover->cell);
}

void coverShape(Cover *cover, Vec at, Shape shape)
{
	Vec centre = inCells(cover, at), reach = vecScale(shapeReach(shape), 1 / cover->cell);
	CoverRun rows = boundsOf(cover, centre, reach).rows;
	cover->spans += rows.end - rows.first;
	for (int row = rows.first; row < rows.end; row++) {
		float rise = maxFloat(0, fabsf((float)row + 0.5F - centre.y) - 0.5F);
		float half = shape.radius > 0 ? sqrtf(maxFloat(0, reach.x * reach.x - rise * rise)) : reach.x;
		addSpan(cover, row, centre.x - half, centre.x + half);
	}
}

VECTORISED void coverCircles(Cover *restrict cover, Circles circles)
{
	enum { BATCH = 256 };
	for (int first = 0; first < circles.count; first += BATCH) {
		int count = minInt(BATCH, circles.count - first), top[BATCH], bottom[BATCH], left[BATCH], right[BATCH];
		const float *x = circles.x + first, *y = circles.y + first, *radius = circles.radius + first;
		for (int i = 0; i < count; i++) {
			float reach = (radius[i] + circles.margin) * (1 / cover->cell);
			Bounds bounds = boundsOf(cover, inCells(cover, (Vec){x[i], y[i]}), (Vec){reach, reach});
			top[i] = bounds.rows.first;
			bottom[i] = bounds.rows.end;
			left[i] = bounds.columns.first;
			right[i] = bounds.columns.end;
		}
		for (int i = 0; i < count; i++) {
			if (hasOpenCell(cover, (Bounds){{top[i], bottom[i]}, {left[i], right[i]}})) {
				coverShape(cover, (Vec){x[i], y[i]}, (Shape){radius[i] + circles.margin});
			} else {
				cover->spans += isnan(x[i]) ? 0 : bottom[i] - top[i];
			}
		}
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
	/* A span takes in the whole height of its row, and so may stick out by up to half a cell. */
	float across = (fabsf(heading.x) * length + fabsf(heading.y) * width) / 2 / cover->cell + 1;
	Bounds bounds = boundsOf(cover, centre, (Vec){across, rise});
	cover->spans += bounds.rows.end - bounds.rows.first;
	if (!hasOpenCell(cover, bounds)) {
		return;
	}
	for (int row = bounds.rows.first; row < bounds.rows.end; row++) {
		float left = -INFINITY, right = INFINITY, down = (float)row + 0.5F - centre.y;
		narrow(&left, &right, down, heading, length / 2 / cover->cell);
		narrow(&left, &right, down, vecSideways(heading), width / 2 / cover->cell);
		addSpan(cover, row, centre.x + left, centre.x + right);
	}
}

/* The first column, from that one on, whose cell is as wanted; the count of columns if there is none. */
static int nextColumn(const Cover *cover, int row, int from, bool isTouched)
{
	CoverRun run = {from, cover->columns};
	EACH_WORD (run) {
		uint64_t cells = cover->cells[run.first / COVER_WORD][row],
				 found = (isTouched ? cells : ~cells) & firstBits(run);
		if (found) {
			return run.first / COVER_WORD * COVER_WORD + __builtin_ctzll(found);
		}
	}
	return cover->columns;
}

bool coverNextRun(const Cover *cover, int row, CoverRun *run)
{
	int first = nextColumn(cover, row, run->end, true);
	if (first == cover->columns) {
		return false;
	}
	*run = (CoverRun){first, nextColumn(cover, row, first, false)};
	return true;
}
