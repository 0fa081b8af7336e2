/* The hangar's stock. */
#include "content/stock.h"

#include "base/text.h"
#include "content/load/loader.h"
#include "content/mission.h"

#define ADDS(name, stat, low, high, text)                                                                              \
	{                                                                                                                  \
		.key = (name), .offset = offsetof(WareLevel, adds) + (stat) * sizeof(int), WHOLE(low, high, 0), .help = (text) \
	}

static const Field levelFields[] = {
	{KEY(WareLevel, price), POINTS(0), .help = "In catnip. Selling it gives back what was paid."},
	ADDS("damage", STAT_DAMAGE, 0, 15, "Steps of the campaign's damageStep."),
	ADDS("weapons", STAT_WEAPONS, 0, 15, "Levels of gun power."),
	ADDS("output", STAT_OUTPUT, 0, 15, "Levels of fire rate."),
	ADDS("health", STAT_HEALTH, -15, 15, "Steps of the campaign's healthStep; below 0, it weakens the hull."),
	ADDS("sidearms", STAT_SIDEARMS, 0, 1, "1 fits the sidearms."),
	ADDS("drone", STAT_DRONE, 0, 1, "1 fits the drone."),
	ADDS("shield", STAT_SHIELD, 0, 15, "Shield charges at launch."),
	ADDS("recharge", STAT_RECHARGE, 0, 60, "How many of those grow back in a minute."),
	ADDS("speed", STAT_SPEED, 0, 15, "Levels of speed."),
	ADDS("bombs", STAT_BOMBS, -15, 15, "Bombs at launch."),
	ADDS("armor", STAT_ARMOR, 0, 90, "The percentage of each hit that the hull is spared."),
	ADDS("safety", STAT_SAFETY, 0, MAX_STAT, "The percentage added to the ship's safety after a hit."),
	ADDS("pounce", STAT_POUNCE, 0, MAX_STAT, "The percentage of the pounce meter that is full at launch."),
	ADDS("freeRepair", STAT_FREE_REPAIR, 0, MAX_STAT, "Added to the campaign's freeRepair."),
	ADDS("hearts", STAT_HEARTS, 0, 5, "Hearts in each life on foot."),
	ADDS("airJumps", STAT_AIR_JUMPS, 0, 5, "Jumps on foot that need no floor."),
	ADDS("blaster", STAT_BLASTER, 0, 15, "Gun upgrades on foot that are there from the start, and never lost."),
	ADDS("stride", STAT_STRIDE, 0, 8, "Cells that a mage walks for each point."),
	ADDS("ward", STAT_WARD, 0, MAX_STAT, "Taken from a ghost's chance to hit, in percent."),
	ADDS("staff", STAT_STAFF, 0, MAX_STAT, "Damage of a mage's bolt."),
};

static const Type levelType = {TYPE(WareLevel, "level", levelFields, "One purchase of a ware, and what it adds.")};

static const Field wareFields[] = {
	{KEY(Ware, name), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "Saves know it by this."},
	{KEY(Ware, title), TEXT, .help = "Shown in the hangar; if left out, its ship's title or its name."},
	{KEY(Ware, about), TEXT, .help = "A line or two about it; if left out, its ship's."},
	{KEY(Ware, shelf), TEXT, .help = "The page of the hangar that it is on; if left out, that of the ware before."},
	{KEY(Ware, sprite), NAME_IN(SECTION_SPRITES), .help = "Its picture; if left out, the ship."},
	{KEY(Ware, ship), NAME_IN(SECTION_SHIPS), .help = "A ship that its owner can fly. With no levels, it is free."},
	{KEY(Ware, prize), NAME_IN(SECTION_PLANETS),
     .help = "It can't be bought or sold: a win at this planet gives all of its levels."},
	{KEY(Ware, levels), OBJECT(levelType), .most = 15, .flags = OR_ONE, .help = "Bought in order. They add up."},
};

static void checkWare(Loader *loader, void *object)
{
	Ware *ware = object;
	ware->title = ware->title ? ware->title : ware->ship ? shipTitle(ware->ship) : ware->name;
	ware->about = ware->about || !ware->ship ? ware->about : ware->ship->about;
	loaderRequire(loader, ware->ship || ware->levels.count > 0, "name", "a ware needs \"levels\" or a \"ship\"");
	EACH (const WareLevel, level, ware->levels) {
		loaderRequire(loader, !ware->prize || level->price == 0, "prize", "a prize can't have a price");
	}
}

const Type wareType = {TYPE(Ware, "ware", wareFields, "Something in the hangar."), .check = checkWare};

static void stockUpgrades(Arena *arena, Campaign *campaign)
{
	static const Ware upgrades[UPGRADE_COUNT] = {
		{.name = "damage", .title = "Damage", .about = "Sharper claws: every shot hits harder."},
		{.name = "weapons", .title = "Weapons", .about = "More barrels, and a wider spread."},
		{.name = "output", .title = "Output", .about = "A bigger reactor fires them faster."},
		{.name = "health", .title = "Health", .about = "Thicker fur: a longer health bar."}};
	Ware *wares = arenaCopy(arena, upgrades, sizeof upgrades);
	for (int kind = 0; kind < UPGRADE_COUNT; kind++) {
		WareLevel *levels = arenaAllocate(arena, (size_t)campaign->prices.count * sizeof *levels);
		for (int i = 0; i < campaign->prices.count; i++) {
			levels[i].price = campaign->prices.items[i];
			levels[i].adds[kind] = 1;
		}
		wares[kind].levels.items = levels;
		wares[kind].levels.count = campaign->prices.count;
	}
	campaign->stock.items = wares;
	campaign->stock.count = UPGRADE_COUNT;
}

void stockCheck(Loader *loader, void *object)
{
	Campaign *campaign = object;
	if (loaderGiven(loader, "prices") && !loaderGiven(loader, "stock")) {
		stockUpgrades(loader->arena, campaign);
	}
	const char *shelf = "Upgrades";
	EACH (Ware, ware, campaign->stock) {
		shelf = ware->shelf = ware->shelf ? ware->shelf : shelf;
		for (const Ware *earlier = campaign->stock.items; earlier < ware; earlier++) {
			loaderRequire(loader, !textMeans(earlier->name, ware->name), "stock",
			              "two wares have the same \"name\", so saves couldn't tell them apart");
		}
	}
}
