#include "content/map/read.h"

#include "base/text.h"

#include <string.h>

static int32_t symbolOf(const char *text)
{
	int32_t symbol = textNext(&text);
	return symbol != '\t' && textIsBlank(symbol) ? ' ' : symbol;
}

/* An escape such as \" or \u00e9 is one cell, and the second half of a surrogate pair is none. */
static int offsetOfColumn(const Source *source, const cJSON *row, int column)
{
	const char *at = source->text + sourceValueAt(source, row) + 1;
	for (; column > 0 && *at != '"'; column--) {
		if (*at != '\\') {
			textNext(&at);
		} else if (at[1] == 'u') {
			bool isPair = (at[2] == 'd' || at[2] == 'D') && strchr("89abAB", at[3]);
			at += isPair ? 12 : 6;
		} else {
			at += 2;
		}
	}
	return (int)(at - source->text);
}

static void failInRow(Loader *loader, const cJSON *row, Cell cell, const char *problem)
{
	errorAt(loader->errors, loader->source, offsetOfColumn(loader->source, row, cell.x), "map, row %d, column %d: %s",
	        cell.y + 1, cell.x + 1, problem);
}

void mapFail(Loader *loader, Cell cell, const char *problem)
{
	failInRow(loader, cJSON_GetArrayItem(loaderGiven(loader, "map"), cell.y), cell, problem);
}

static int findTile(const Map *map, const int32_t *symbols, int32_t symbol)
{
	int index = map->tiles.count - 1;
	while (index >= 0 && symbols[index] != symbol) {
		index--;
	}
	return index;
}

/* The mission's own symbols replace those of its kind. */
static void gatherTiles(Loader *loader, Map *map, int32_t *symbols, const Legend legends[2])
{
	map->tiles.items = arenaAllocate(loader->arena, (size_t)(legends[0].count + legends[1].count) * sizeof(Tile));
	for (int own = 0; own < 2; own++) {
		for (int i = 0; i < legends[own].count; i++) {
			const Tile *tile = &legends[own].items[i];
			for (const Tile *earlier = legends[own].items; earlier < tile; earlier++) {
				if (symbolOf(earlier->symbol) == symbolOf(tile->symbol)) {
					FAIL_AT(loader, &tile->def, "duplicate symbol \"%s\": it is also at line %d", tile->symbol,
					        defLine(&earlier->def));
				}
			}
			int index = findTile(map, symbols, symbolOf(tile->symbol));
			index = index == UNSET ? map->tiles.count++ : index;
			symbols[index] = symbolOf(tile->symbol);
			map->tiles.items[index] = *tile;
			map->tiles.items[index].objective = map->tiles.items[index].starts = UNSET;
		}
	}
}

/* The width of most rows, so that the one that is reported is the odd one out. */
static int usualWidth(const Mission *mission)
{
	int width = 0, lead = 0;
	EACH (const char *const, row, mission->map) {
		width = lead == 0 ? textLength(*row) : width;
		lead += textLength(*row) == width ? 1 : -1;
	}
	return width;
}

static void reportUnknown(Loader *loader, const Map *map, const cJSON *row, Cell cell, const char *symbol, int size)
{
	Buffer problem = {0};
	if (*symbol == '\t') {
		bufferPrint(&problem, "a tab; each cell is one character, so use spaces or dots");
	} else {
		bufferPrint(&problem, "unknown tile \"%.*s\"; add it to \"legend\", or use one of", size, symbol);
		EACH (const Tile, tile, map->tiles) {
			bufferPrint(&problem, "%s%s", symbolOf(tile->symbol) == ' ' ? "" : " ", tile->symbol);
		}
	}
	failInRow(loader, row, cell, problem.bytes);
	bufferFree(&problem);
}

static void readRow(Loader *loader, const Map *map, const int32_t *symbols, const cJSON *row, int y, uint8_t *cells)
{
	const char *next = row->valuestring;
	int length = textLength(next);
	if (length != map->width) {
		failInRow(loader, row, (Cell){minInt(length, map->width), y},
		          arenaPrint(loader->arena, "this row is %d wide, and the others are %d", length, map->width));
		return;
	}
	for (int x = 0; x < length; x++) {
		const char *symbol = next;
		textNext(&next);
		int index = findTile(map, symbols, symbolOf(symbol));
		if (index == UNSET) {
			reportUnknown(loader, map, row, (Cell){x, y}, symbol, (int)(next - symbol));
			return;
		}
		cells[x] = (uint8_t)index;
	}
}

static void gatherPlaces(Loader *loader, Mission *mission, Map *map)
{
	Buffer placed = {0}, vents = {0};
	map->start = (Cell){UNSET, UNSET};
	for (int i = 0; i < mapSize(map); i++) {
		Cell cell = mapCell(map, i);
		const Tile *tile = mapTile(map, cell);
		if (tile->entity && mission->entities.count++ == MAX_PLACED) {
			mapFail(loader, cell, arenaPrint(loader->arena, "this is over the limit of %d entities", MAX_PLACED));
		}
		if (tile->entity) {
			Placement placement = {tile->def, tile->entity, cellCentre(cell).x, cellCentre(cell).y, NAN, NAN};
			bufferAppend(&placed, &placement, sizeof placement);
		}
		if (tile->tile == TILE_VENT) {
			bufferAppend(&vents, &cell, sizeof cell);
			map->vents.count++;
		}
		if (tile->tile == TILE_START && map->start.x != UNSET && !errorsAreFull(loader->errors)) {
			mapFail(loader, cell,
			        arenaPrint(loader->arena, "a second start; the first is in row %d, column %d", map->start.y + 1,
			                   map->start.x + 1));
		} else if (tile->tile == TILE_START) {
			map->start = cell;
		}
	}
	mission->entities.items = arenaCopy(loader->arena, bufferText(&placed), placed.size);
	map->vents.items = arenaCopy(loader->arena, bufferText(&vents), vents.size);
	bufferFree(&placed);
	bufferFree(&vents);
}

Map *mapRead(Loader *loader, Mission *mission, const Setting *setting, int mostCells)
{
	Map *map = arenaAllocate(loader->arena, sizeof *map);
	int errorsBefore = loader->errors->count;
	*map = (Map){usualWidth(mission), mission->map.count};
	if (!loaderRequire(loader, map->width > 0, "map",
	                   "this kind of mission needs a \"map\": a list of rows of symbols") ||
	    !loaderRequire(loader, map->width <= MAX_MAP_SIDE && mapSize(map) <= mostCells, "map",
	                   arenaPrint(loader->arena, "%d by %d is over the limit of %d cells, and %d a side", map->width,
	                              map->height, mostCells, MAX_MAP_SIDE))) {
		return NULL;
	}
	int32_t symbols[2 * MAX_LEGEND] = {0};
	gatherTiles(loader, map, symbols, (Legend[]){setting->legend, mission->legend});
	uint8_t *cells = arenaAllocate(loader->arena, (size_t)mapSize(map));
	map->cells = cells;
	int y = 0;
	for (const cJSON *row = loaderGiven(loader, "map")->child; row; row = row->next, y++) {
		readRow(loader, map, symbols, row, y, cells + mapIndex(map, (Cell){0, y}));
	}
	if (loader->errors->count == errorsBefore) {
		gatherPlaces(loader, mission, map);
	}
	return loader->errors->count == errorsBefore ? map : NULL;
}
