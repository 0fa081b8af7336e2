/* The tiles and the backdrop of a map. */
#include "base/text.h"
#include "content/map/map.h"

static const char *const tileNames[] = {"open",   "wall",       "gate",  "vent", "start",   "platform", "hazard",
                                        "spring", "checkpoint", "cover", "pit",  "sunbeam", NULL};

static const Field tileFields[] = {
	{KEY(Tile, symbol), .kind = FIELD_VERBATIM, .flags = REQUIRED | COSMETIC,
     .help = "The one character that stands for it in a map."},
	{KEY(Tile, tile), CHOICE(tileNames),
     .help = "What it does. From start to checkpoint are for boarding, and from cover on for tactics."},
	{KEY(Tile, sprite), NAME_IN(SECTION_SPRITES), .flags = COSMETIC,
     .help = "Its picture, which stands on the cell's lower edge. At 0 fps, each cell shows a frame of its own."},
	{KEY(Tile, joins), FLAG, .flags = COSMETIC,
     .help = "Its frame is the sum of the sides that face another picture: 1 up, 2 right, 4 down and 8 left."},
	{KEY(Tile, entity), NAME_IN(SECTION_ENEMIES), .help = "An enemy, cargo or mage that starts there."},
	{KEY(Tile, opensAfter), TEXT, .help = "For a gate: the id of the objective that opens it."},
	{KEY(Tile, script), TEXT, .help = "The name of a script that starts when Leo or a mage first passes."},
};

static void checkTile(Loader *loader, void *object)
{
	const Tile *tile = object;
	loaderRequire(loader, textLength(tile->symbol) == 1, "symbol", "a symbol is one character");
	loaderRequire(loader, (tile->tile == TILE_GATE) == (tile->opensAfter != NULL), "opensAfter",
	              "the tile \"gate\" and the key \"opensAfter\" go together");
	loaderRequire(loader,
	              !tile->entity || (tile->tile != TILE_WALL && tile->tile != TILE_GATE && tile->tile != TILE_COVER &&
	                                tile->tile != TILE_PIT),
	              "entity", "nothing can start inside a wall, a gate, cover or a pit");
}

const Type tileType = {TYPE(Tile, "tile", tileFields, "What one symbol of a map stands for."), .check = checkTile};

static const Field parallaxFields[] = {
	{KEY(Parallax, sprite), SPRITE, .help = "It must tile both ways."},
	{KEY(Parallax, depth), NUMBER(0, 1, 0.2, NULL), .help = "The share of the camera's movement that it follows."},
};

const Type parallaxType = {TYPE(Parallax, "parallax", parallaxFields, "One depth of what lies behind a map.")};
