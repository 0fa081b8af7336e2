/* Tiles, and the rules of boarding and tactics. */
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

static const Type parallaxType = {TYPE(Parallax, "parallax", parallaxFields, "One depth of what lies behind a map.")};

#define SETTING_FIELDS                                                                                                 \
	{KEY(Setting, legend), OBJECT(tileType), .most = MAX_LEGEND, .flags = REQUIRED,                                    \
	 .help = "The symbols that every map of this kind can use."},                                                      \
	{                                                                                                                  \
		KEY(Setting, backdrop), OBJECT(parallaxType), .most = 8, .flags = COSMETIC, .help = "From far to near."        \
	}

static const Field stanceFields[] = {
	{KEY(Stance, sprite), SPRITE, .help = "Facing right, and centred on his standing hitbox."},
	{KEY(Stance, x), NUMBER(-200, 200, 0, "px"), .help = "The muzzle, ahead of his feet."},
	{KEY(Stance, y), NUMBER(0, 200, 0, "px"), .help = "The muzzle, above his feet."},
	{KEY(Stance, angle), NUMBER(-90, 90, 0, "degrees"), .help = "How far above level he fires."},
};

static const Type stanceType = {TYPE(Stance, "pose", stanceFields, "One way that Leo holds his gun.")};

#define STANCE(name, id, text)                                                                                         \
	{                                                                                                                  \
		.key = (name), .offset = offsetof(Boarding, stances) + (id) * sizeof(void *), OBJECT(stanceType),              \
		.flags = REQUIRED, .help = (text)                                                                              \
	}

static const Field boardingFields[] = {
	SETTING_FIELDS,
	{KEY(Boarding, hitbox), .kind = FIELD_HITBOX, .flags = REQUIRED, .help = "Leo's body."},
	{KEY(Boarding, flatHitbox), .kind = FIELD_HITBOX, .flags = REQUIRED, .help = "What can be hit while he lies flat."},
	{KEY(Boarding, speed), NUMBER(60, 1800, 330, "px/s"), .help = "How fast he runs."},
	{KEY(Boarding, jump), NUMBER(0, 1000, 200, "px"), .help = "The height of a full jump. A cell is 60 px."},
	{KEY(Boarding, springJump), NUMBER(0, 2000, 440, "px"), .help = "How high a spring throws him."},
	{KEY(Boarding, gravity), NUMBER(500, 20000, 3000, "px/s²"), .help = "For Leo and all that walks."},
	{KEY(Boarding, fallSpeed), NUMBER(300, 10000, 1200, "px/s"), .help = "The fastest fall."},
	{KEY(Boarding, grace), .kind = FIELD_SECONDS, .max = 0.5, .initial = 0.1, .unit = "s",
     .help = "A jump counts this long before he lands, and after he leaves an edge."},
	{KEY(Boarding, guns), OBJECT(gunType), .most = 16, .flags = REQUIRED, .help = "His gun at each level."},
	{KEY(Boarding, fireEvery), SECONDS(ONE_TICK, 0.133), .help = "The time between shots."},
	{KEY(Boarding, shotLife), SECONDS(ONE_TICK, 2), .help = "How long a shot flies."},
	{KEY(Boarding, hearts), WHOLE(1, 12, 5), .help = "The hits that take a life."},
	{KEY(Boarding, lives), WHOLE(1, 99, 9), .help = "Each lost life sends him back to the last checkpoint."},
	{KEY(Boarding, safety), SECONDS(ONE_TICK, 1.2), .help = "Safety after a hit."},
	{KEY(Boarding, respawn), SECONDS(ONE_TICK, 1.2), .help = "From a lost life to the next."},
	STANCE("stand", STANCE_STAND, "Still."),
	STANCE("run", STANCE_RUN, "Running."),
	STANCE("runUp", STANCE_RUN_UP, "Running with up held."),
	STANCE("up", STANCE_UP, "Still with up held."),
	STANCE("flat", STANCE_FLAT, "Lying flat."),
	STANCE("air", STANCE_JUMP, "In the air; its two frames are for rising and falling."),
	STANCE("airRunUp", STANCE_JUMP_DIAGONAL, "In the air, moving sideways with up held."),
	STANCE("airUp", STANCE_JUMP_UP, "In the air with only up held."),
};

static void checkBoarding(Loader *loader, void *object)
{
	Vec half = shapeReach(((const Boarding *)object)->hitbox);
	loaderRequire(loader, half.x * 2 <= TILE && half.y * 2 <= 4 * TILE, "hitbox",
	              "Leo can be at most 60 px wide and 240 px high");
}

const Type boardingType = {TYPE(Boarding, "boarding", boardingFields, "Leo on foot, and the look of the decks."),
                           .check = checkBoarding};

static const Field unitFields[] = {
	{KEY(Unit, points), WHOLE(0, MAX_ACTION_POINTS, 2), .help = "Action points a turn. A shot costs one."},
	{KEY(Unit, stride), WHOLE(0, MAX_STRIDE, 4), .help = "The cells that one point walks; a diagonal counts 1.5."},
	{KEY(Unit, weapon), TEXT, .help = "The name of its attack."},
	{KEY(Unit, bolt), NAME_IN(SECTION_BULLETS), .flags = REQUIRED | COSMETIC, .help = "What it throws."},
	{KEY(Unit, sound), NAME_IN(SECTION_SOUNDS), .flags = COSMETIC, .help = "Played as it does."},
	{KEY(Unit, range), WHOLE(1, 20, 6), .help = "How many cells its bolt flies."},
	{KEY(Unit, accuracy), WHOLE(0, 200, 90), .help = "Its chance to hit a neighbour, in percent."},
	{KEY(Unit, falloff), WHOLE(-50, 50, 3), .help = "What each further cell takes from that."},
	{KEY(Unit, minDamage), WHOLE(0, 1000, 1), .help = "The least that a hit takes."},
	{KEY(Unit, maxDamage), WHOLE(0, 1000, 3), .help = "The most."},
	{KEY(Unit, splash), WHOLE(0, 1000, 0), .help = "What a hit takes from each foe beside the target."},
	{KEY(Unit, chill), WHOLE(0, MAX_ACTION_POINTS, 0),
     .help = "The points that a hit takes from the target's next turn."},
	{KEY(Unit, ignoresCover), FLAG, .help = "Cover doesn't lower its chance."},
	{KEY(Unit, caution), NUMBER(0, 10, 0.3, NULL),
     .help = "How a ghost weighs the damage that it risks against what it can deal."},
	{KEY(Unit, portrait), NAME_IN(SECTION_SPRITES), .flags = COSMETIC, .help = "For a mage's card."},
};

static void checkUnit(Loader *loader, void *object)
{
	const Unit *unit = object;
	loaderRequire(loader, unit->minDamage <= unit->maxDamage, "maxDamage", "\"maxDamage\" is less than \"minDamage\"");
}

const Type unitType = {TYPE(Unit, "unit", unitFields, "How a mage or a ghost fights in tactics."), .check = checkUnit};

static const Field tacticsFields[] = {
	SETTING_FIELDS,
	{KEY(Setting, floor), SPRITE, .help = "Drawn in every cell but a wall's."},
	{KEY(Tactics, cover), WHOLE(0, 100, 35), .help = "What cover takes from the chance of a hit."},
	{KEY(Tactics, alertRange), WHOLE(0, 200, 8),
     .help = "A sleeping ghost wakes when it sees a mage this many cells away."},
	{KEY(Tactics, sunbeam), WHOLE(0, 1000, 3), .help = "What a mage heals by starting a turn in a sunbeam."},
	{KEY(Tactics, walkSpeed), NUMBER(60, 3600, 480, "px/s"), .help = "How fast units cross the screen."},
	{KEY(Tactics, boltSpeed), NUMBER(60, 3600, 720, "px/s"), .help = "How fast bolts do."},
};

const Type tacticsType = {TYPE(Tactics, "tactics", tacticsFields, "The turn-based rules, and the look of the board.")};
