/* A map of tiles, for the modes that are played on one. */
#pragma once

#include "content/load/loader.h"

enum {
	TILE = 60, /* a cell's width and height */
	MAX_MAP_SIDE = 4000,
	MAX_LEGEND = 100,
	MAX_PLACED = 2000,
};

/* From 0, at the top left. */
typedef struct {
	int x, y;
} Cell;

typedef enum {
	TILE_OPEN,
	TILE_WALL,
	TILE_GATE,
	TILE_VENT,
	/* boarding only */
	TILE_START,
	TILE_PLATFORM,
	TILE_HAZARD,
	TILE_SPRING,
	TILE_CHECKPOINT,
	/* tactics only */
	TILE_COVER,
	TILE_PIT,
	TILE_SUNBEAM,
} TileKind;

/* What one symbol of a map stands for. */
typedef struct {
	Def def;
	const char *symbol, *opensAfter, *script;
	int tile;
	const Sprite *sprite;
	bool joins;
	const Enemy *entity;
	int objective, starts; /* the indexes of `opensAfter` and `script`, or UNSET */
} Tile;

typedef LIST(const Tile) Legend;

typedef struct {
	int width, height;
	const uint8_t *cells; /* row by row, each an index into `tiles` */
	LIST(Tile) tiles;
	LIST(const Cell) vents;
	Cell start;
} Map;

typedef struct {
	Def def;
	const Sprite *sprite;
	float depth;
} Parallax;

/* The start of the section of every mode that has a map. */
typedef struct {
	Def def;
	Legend legend;
	LIST(const Parallax) backdrop;
	const Sprite *floor;
} Setting;

/* The first rows of the table of a struct that starts with a Setting. */
#define SETTING_FIELDS                                                                                                 \
	{KEY(Setting, legend), OBJECT(tileType), .most = MAX_LEGEND, .flags = REQUIRED,                                    \
	 .help = "The symbols that every map of this kind can use."},                                                      \
	{                                                                                                                  \
		KEY(Setting, backdrop), OBJECT(parallaxType), .most = 8, .flags = COSMETIC, .help = "From far to near."        \
	}

extern const Type tileType, parallaxType;

static inline bool cellIs(Cell a, Cell b)
{
	return a.x == b.x && a.y == b.y;
}

static inline Cell cellAdd(Cell cell, int x, int y)
{
	return (Cell){cell.x + x, cell.y + y};
}

enum { CELL_SIDES = 4 };

/* That many cells up, right, down or left. */
static inline Cell cellBeside(Cell cell, int side, int distance)
{
	static const Cell ways[CELL_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
	return cellAdd(cell, ways[side].x * distance, ways[side].y * distance);
}

static inline int cellLine(float pixels)
{
	return (int)floorf(pixels / TILE);
}

static inline Cell cellAt(Vec at)
{
	return (Cell){cellLine(at.x), cellLine(at.y)};
}

static inline Vec cellCentre(Cell cell)
{
	return (Vec){((float)cell.x + 0.5F) * TILE, ((float)cell.y + 0.5F) * TILE};
}

static inline Box cellBox(Cell cell)
{
	return (Box){(float)cell.x * TILE, (float)cell.y * TILE, TILE, TILE};
}

/* In a straight line, to the nearest whole cell. */
static inline int cellDistance(Cell a, Cell b)
{
	return (int)(vecLength((Vec){(float)(a.x - b.x), (float)(a.y - b.y)}) + 0.5F);
}

/* The centre of a body that stands on the cell's lower edge. */
static inline Vec cellStanding(Cell cell, Shape body)
{
	return (Vec){cellCentre(cell).x, (float)(cell.y + 1) * TILE - shapeReach(body).y};
}

static inline bool mapHolds(const Map *map, Cell cell)
{
	return cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;
}

static inline Cell mapClamp(const Map *map, Cell cell)
{
	return (Cell){clampInt(cell.x, 0, map->width - 1), clampInt(cell.y, 0, map->height - 1)};
}

static inline int mapSize(const Map *map)
{
	return map->width * map->height;
}

static inline int mapIndex(const Map *map, Cell cell)
{
	return cell.y * map->width + cell.x;
}

static inline Cell mapCell(const Map *map, int index)
{
	return (Cell){index % map->width, index / map->width};
}

/* The cell must be on the map. */
static inline const Tile *mapTile(const Map *map, Cell cell)
{
	return &map->tiles.items[map->cells[mapIndex(map, cell)]];
}
