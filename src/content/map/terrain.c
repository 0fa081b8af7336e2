#include "content/map/terrain.h"

/* A body that rests against a cell isn't in it, even where floats are coarse. */
#define SKIN 0.1F

static int signOf(float value)
{
	return (value > 0) - (value < 0);
}

/* Worked out afresh for each cell, so that a line through a corner meets both edges at exactly one time. */
static float timeToLeave(int line, float from, float step)
{
	return step == 0 ? INFINITY : ((float)(line + (step > 0)) * TILE - from) / step;
}

static bool isWall(Terrain terrain, Cell cell)
{
	return terrainAt(terrain, cell) == TILE_WALL;
}

float terrainSweep(Terrain terrain, Vec from, Vec step)
{
	Cell cell = cellAt(from), way = {signOf(step.x), signOf(step.y)};
	float time = 0;
	while (!isWall(terrain, cell)) {
		float across = timeToLeave(cell.x, from.x, step.x), down = timeToLeave(cell.y, from.y, step.y);
		time = minFloat(across, down);
		if (time > 1) {
			return SWEEP_MISS;
		}
		if (across == down && isWall(terrain, cellAdd(cell, way.x, 0)) && isWall(terrain, cellAdd(cell, 0, way.y))) {
			break;
		}
		cell = cellAdd(cell, across == time ? way.x : 0, down == time ? way.y : 0);
	}
	return time;
}

/* One axis of a body: where its centre is, and how far it reaches either way. */
typedef struct {
	float at, half;
} Span;

static bool lineStops(Terrain terrain, int line, Span across, bool isRow, bool platformsBear)
{
	int last = cellLine(across.at + across.half - SKIN);
	for (int i = cellLine(across.at - across.half + SKIN); i <= last; i++) {
		TileKind kind = terrainAt(terrain, isRow ? (Cell){i, line} : (Cell){line, i});
		if (kind == TILE_WALL || (kind == TILE_PLATFORM && platformsBear)) {
			return true;
		}
	}
	return false;
}

/* Tries every row or column that the leading edge enters, so no speed can carry it through one. */
static bool slide(Terrain terrain, Span *along, float step, Span across, bool isRow, bool platformsBear)
{
	int way = signOf(step);
	float edge = along->at + (float)way * along->half;
	for (int line = cellLine(edge - (float)way * SKIN) + way; way != 0; line += way) {
		float face = (float)(line + (way < 0)) * TILE;
		if ((face - edge) * (float)way >= fabsf(step)) {
			break;
		}
		if (lineStops(terrain, line, across, isRow, platformsBear)) {
			along->at = face - (float)way * along->half;
			return true;
		}
	}
	along->at += step;
	return false;
}

void terrainMove(Terrain terrain, Body *body, Vec half, bool drops)
{
	Span x = {body->pos.x, half.x}, y = {body->pos.y, half.y};
	bool falls = body->step.y > 0;
	body->walled = slide(terrain, &x, body->step.x, y, false, false);
	bool stopped = slide(terrain, &y, body->step.y, x, true, falls && !drops);
	body->grounded = stopped && falls;
	body->step = (Vec){body->walled ? 0 : body->step.x, stopped ? 0 : body->step.y};
	body->pos = (Vec){x.at, y.at};
}
