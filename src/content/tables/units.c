#include "content/tables/units.h"

static const Field barrageFields[] = {
	{KEY(Barrage, name), .kind = FIELD_TEXT, .flags = REQUIRED | COSMETIC, .help = "Shown on the ghost's health bar."},
	{KEY(Barrage, damage), WHOLE(1, 1000, 4), .help = "What it takes from a mage on a marked cell. It never misses."},
	{KEY(Barrage, targets), WHOLE(1, 4, 1), .help = "How many mages are marked each turn."},
	{KEY(Barrage, reach), WHOLE(0, 20, 1), .help = "How many cells it spreads from each."},
	{KEY(Barrage, cross), FLAG, .help = "It spreads along the row and the column, rather than as a square."},
};

static const Type barrageType = {
	TYPE(Barrage, "barrage", barrageFields, "An attack on cells that are marked for the whole of the mages' turn.")};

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
	{KEY(Unit, barrage), OBJECT(barrageType), .help = "A boss's warned attack, which costs it no points."},
	{KEY(Unit, portrait), NAME_IN(SECTION_SPRITES), .flags = COSMETIC, .help = "For a mage's card."},
};

static void checkUnit(Loader *loader, void *object)
{
	const Unit *unit = object;
	loaderRequire(loader, unit->minDamage <= unit->maxDamage, "maxDamage", "\"maxDamage\" is less than \"minDamage\"");
}

const Type unitType = {TYPE(Unit, "unit", unitFields, "How a mage or a ghost fights in tactics."), .check = checkUnit};
