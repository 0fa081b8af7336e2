/* Missions, and the campaign's planets and prices. */
#include "content/mission/check.h"

#include <string.h>

static const char *const objectiveNames[] = {"OT_NORMAL", "OT_DEFEAT_ALL_ENEMIES", "OT_SURVIVE", "OT_PROTECT", NULL};
static const char *const goalNames[] = {"OT_NORMAL",  "OT_DEFEAT_ALL_ENEMIES",
                                        "OT_SURVIVE", "OT_PROTECT",
                                        "OT_TIME",    "OT_DAMAGE",
                                        "OT_NO_BOMB", "OT_NO_LOSS",
                                        "OT_SCORE",   NULL};
const char *const gradeNames[] = {"none", "C", "B", "A", "S", NULL};
const char *const upgradeNames[] = {"damage", "weapons", "output", "health", NULL};

#define FAR(value) NUMBER(-100000, 100000, value, "px")
#define LINES(count) .kind = FIELD_LINE, .compile = lineCompile, .most = (count)

static const Field placementFields[] = {
	{KEY(Placement, type), NAME_IN(SECTION_ENEMIES), .flags = REQUIRED,
     .help = "What it is; its role says whether it is to be destroyed, collected or protected."},
	{KEY(Placement, x), FAR(0),
     .help = "Where it starts. A patrol's ship starts at (0, 0); an assault uses the field's coordinates."},
	{KEY(Placement, y), FAR(0), .help = "Where it starts."},
	{KEY(Placement, toX), FAR(NAN), .help = "Where a ward is bound. Its arrival counts towards an objective."},
	{KEY(Placement, toY), FAR(NAN), .help = "Where a ward is bound."},
};

static void checkPlacement(Loader *loader, void *object)
{
	const Placement *placement = object;
	loaderRequire(loader, !isnan(placement->toX) == !isnan(placement->toY), "toX", "\"toX\" and \"toY\" go together");
	loaderRequire(loader,
	              isnan(placement->toX) || (placement->type->role == ROLE_WARD && placement->type->route.speed > 0),
	              "toX", "only an enemy with the role \"ward\" and some speed can be bound somewhere");
}

static const Type placementType = {
	TYPE(Placement, "entity", placementFields, "Something that is there from the start."), .check = checkPlacement};

static const Field supplyFields[] = {
	{KEY(Supply, types), NAME_IN(SECTION_ENEMIES), .most = MAX_SUPPLY_TYPES, .flags = REQUIRED | OR_ONE | OR_COMMAS,
     .help = "Sent at random, each with an equal share of the total. One text with commas will do."},
	{KEY(Supply, total), WHOLE(ENDLESS, 1000000, ENDLESS), .help = "How many come in all; -1 never runs out."},
	{KEY(Supply, limit), WHOLE(1, 2000, 4),
     .help = "More come while fewer than this are alive, counting those placed."},
};

static void checkSupply(Loader *loader, void *object)
{
	EACH (const Enemy *const, type, ((const Supply *)object)->types) {
		loaderRequire(loader, enemyIsHostile(*type), "types",
		              "only enemies can be supplied; place wards, cargo and friends in \"entities\"");
	}
}

static const Type supplyType = {TYPE(Supply, "supply", supplyFields, "Enemies that keep coming, from out of sight."),
                                .check = checkSupply};

static const Field objectiveFields[] = {
	{KEY(Objective, id), TEXT, .help = "A script of this name starts when it is complete. It may be empty."},
	{KEY(Objective, type), CHOICE(objectiveNames),
     .help = "Count a target; leave no enemy alive or to come; last a while; keep a ward alive."},
	{KEY(Objective, description), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "Shown on the HUD."},
	{KEY(Objective, targetName), TEXT, .help = "The enemy or boss to destroy, the cargo to collect, or the ward."},
	{KEY(Objective, targetValue), WHOLE(0, 1000000, 1),
     .help = "How many; for OT_SURVIVE, seconds, or turns in tactics; for OT_PROTECT, the losses at which it fails."},
	{KEY(Objective, active), FLAG, .initial = true, .help = "If false, it waits for a script's ACTIVATE."},
};

static void checkObjective(Loader *loader, void *object)
{
	Objective *objective = object;
	const Trail *whole = loader->trail, name = {whole, "targetName", 0, loaderGiven(loader, "targetName")};
	loaderRequire(loader,
	              objective->targetValue > 0 || objective->type == OT_DEFEAT_ALL_ENEMIES ||
	                  (objective->type >= OT_DAMAGE && objective->type <= OT_NO_LOSS),
	              "targetValue", "this must be at least 1");
	if ((objective->type != OT_NORMAL && objective->type != OT_PROTECT) ||
	    !loaderRequire(loader, objective->targetName && *objective->targetName, "targetName",
	                   "this objective needs a \"targetName\"")) {
		return;
	}
	loader->trail = &name;
	objective->target = objective->type == OT_NORMAL ? namesFind(loader, SECTION_BOSSES, objective->targetName) : NULL;
	if (!objective->target) {
		objective->target = namesResolve(loader, SECTION_ENEMIES, objective->targetName);
	}
	if (objective->target && objective->type == OT_PROTECT && ((const Enemy *)objective->target)->role != ROLE_WARD) {
		loaderError(loader, "only an enemy with the role \"ward\" can be protected");
	} else if (objective->target && objective->target == namesFind(loader, SECTION_ENEMIES, objective->targetName) &&
	           (((const Enemy *)objective->target)->role == ROLE_MAGE ||
	            (((const Enemy *)objective->target)->role == ROLE_ENEMY &&
	             ((const Enemy *)objective->target)->friendly))) {
		loaderError(loader, "a friendly can't be destroyed or collected, so it can't be a target");
	}
	loader->trail = whole;
}

static const Type objectiveType = {
	TYPE(Objective, "objective", objectiveFields, "The mission is won when all are complete."),
	.check = checkObjective};

static const Field goalFields[] = {
	{KEY(Objective, id), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "The name that saves know it by."},
	{KEY(Objective, type), CHOICE(goalNames),
     .help =
         "As for an objective; or win in time, with little damage, with no bomb, with no life or mage lost, or with a score."},
	{KEY(Objective, description), .kind = FIELD_TEXT, .flags = REQUIRED,
     .help = "Shown in the briefing, the pause and the results."},
	{KEY(Objective, targetName), TEXT, .help = "As for an objective."},
	{KEY(Objective, targetValue), WHOLE(0, 100000000, 1),
     .help =
         "As for an objective; for OT_TIME, seconds, or turns in tactics; for OT_DAMAGE, a percentage of full health; for OT_SCORE, points."},
	{KEY(Objective, reward), POINTS(25), .help = "Catnip for the first win that meets it."},
};

static const Type goalType = {
	TYPE(Objective, "goal", goalFields, "Something more to try for. Missing it loses nothing."),
	.check = checkObjective};

static const Field limitFields[] = {
	{KEY(GradeLimits, time), WHOLE(UNSET, 1000000, UNSET), .help = "The most seconds, or turns in tactics; -1 is any."},
	{KEY(GradeLimits, damage), WHOLE(UNSET, 1000000, UNSET),
     .help = "The most health lost in all, as a percentage of full health; -1 is any."},
	{KEY(GradeLimits, goals), WHOLE(0, MAX_GOALS, 0), .help = "The fewest goals met."},
};

static const Type limitsType = {TYPE(GradeLimits, "grade", limitFields, "What a win must keep to for a grade.")};

#define GRADE(name, grade, text)                                                                                       \
	{                                                                                                                  \
		.key = (name), .offset = offsetof(Grades, of) + (grade) * sizeof(void *), OBJECT(limitsType), .help = (text)   \
	}

static const Field gradeFields[] = {
	GRADE("S", GRADE_S, "If left out, 25% damage and every goal."),
	GRADE("A", GRADE_A, "If left out, 60% damage."),
	GRADE("B", GRADE_B, "If left out, 120% damage."),
};

static const Type gradesType = {
	TYPE(Grades, "grades", gradeFields, "A win gets the best grade whose limits it keeps, or else C.")};

static const Field scriptFields[] = {
	{KEY(Script, name), .kind = FIELD_TEXT, .flags = REQUIRED,
     .help =
         "What starts it: MISSION_START, MISSION_COMPLETE, POST_MISSION, an objective's id, a time such as \"TIME 30\", or a tile's script. Tactics adds \"TURN 2\", FIRST_MOVE, FIRST_TARGET and FIRST_SHOT."},
	{KEY(Script, lines), LINES(1000), .flags = REQUIRED,
     .help = "MSG_BOX, WAIT, SPAWN, ACTIVATE, MUSIC and REWARD, run in order."},
};

static const Type scriptType = {TYPE(Script, "script", scriptFields, "Dialogue and events.")};

#define UPGRADE(name, kind, text)                                                                                      \
	{                                                                                                                  \
		.key = (name), .offset = offsetof(Upgrades, levels) + (kind) * sizeof(int), WHOLE(0, 15, 0), .help = (text)    \
	}

static const Field upgradeFields[] = {
	UPGRADE("damage", UPGRADE_DAMAGE, "Each makes shots hit harder."),
	UPGRADE("weapons", UPGRADE_WEAPONS, "Each is a level of gun power."),
	UPGRADE("output", UPGRADE_OUTPUT, "Each is a level of fire rate."),
	UPGRADE("health", UPGRADE_HEALTH, "Each adds to the health bar."),
};

const Type upgradesType = {TYPE(Upgrades, "upgrades", upgradeFields, "Levels of what the hangar sells.")};

static const Field missionFields[] = {
	{KEY(Mission, kind), CHOICE(missionKindNames), .help = "The way that it is played."},
	{KEY(Mission, title), TEXT, .help = "Shown as it starts."},
	{KEY(Mission, musicFilename), .kind = FIELD_MUSIC, .help = "Its music; the sector's if left out."},
	{KEY(Mission, sector), WHOLE(1, 64, 1),
     .help = "Decides an assault's backdrop, a patrol's landmarks and the warden's form."},
	{KEY(Mission, backdrop), NAME_IN(SECTION_SPRITES), .flags = COSMETIC,
     .help = "A patrol's sky, which must tile both ways."},
	{KEY(Mission, upgrades), OBJECT(upgradesType), .help = "The ship that it is flown with outside the campaign."},
	{KEY(Mission, entities), OBJECT(placementType), .most = MAX_PLACED,
     .help = "Things to destroy, collect or protect."},
	{KEY(Mission, enemies), OBJECT(supplyType), .help = "The supply of enemies. Define new ones under \"enemyTypes\"."},
	{KEY(Mission, waves), OBJECT(waveType), .most = 100000,
     .help = "An assault's waves, with no guardian but those listed. They repeat while an objective needs them."},
	{KEY(Mission, map), .kind = FIELD_VERBATIM, .most = MAX_MAP_SIDE,
     .help = "For a kind that has a map: rows of symbols, all of one length."},
	{KEY(Mission, legend), OBJECT(tileType), .most = MAX_LEGEND,
     .help = "Symbols of its own, which add to or replace those of its kind."},
	{KEY(Mission, objectives), OBJECT(objectiveType), .most = MAX_OBJECTIVES,
     .help = "If left out, defeat all enemies."},
	{KEY(Mission, goals), OBJECT(goalType), .most = MAX_GOALS, .flags = COSMETIC, .help = "Optional goals."},
	{KEY(Mission, grades), OBJECT(gradesType), .flags = COSMETIC, .help = "What each grade takes."},
	{KEY(Mission, script), OBJECT(scriptType), .most = MAX_SCRIPTS, .help = "Its scripts."},
};

const Type missionType = {
	TYPE(Mission, "mission", missionFields, "A mission's file. It can also hold any section of a data file."),
	.check = missionCheck};

static const Field planetFields[] = {
	{KEY(Planet, title), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "Its name on the map."},
	{KEY(Planet, subtitle), TEXT, .help = "One line about its mission."},
	{KEY(Planet, sprite), SPRITE, .help = "Its picture."},
	{KEY(Planet, x), NUMBER(40, 760, 400, "px"), .help = "Its place on the map."},
	{KEY(Planet, y), NUMBER(40, 460, 250, "px"), .help = "Its place on the map."},
	{KEY(Planet, requires), NAME_IN(SECTION_PLANETS), .most = 16, .flags = OR_ONE | OR_COMMAS,
     .help = "The missions to win first."},
	{KEY(Planet, reward), POINTS(100), .help = "Catnip for the first win."},
	{KEY(Planet, formerly), TEXT, .most = 16, .help = "Its earlier names, so that saves still count it as won."},
	{KEY(Planet, briefing), LINES(4), .help = "MSG_BOX lines, shown in comms before launch."},
	{KEY(Planet, debriefing), LINES(4), .help = "MSG_BOX lines, shown in comms once it is won."},
	{KEY(Planet, ending), OBJECT(endingType), .flags = COSMETIC,
     .help = "Winning here ends the campaign with this. If no planet has one, winning them all rolls the credits."},
};

static void checkPlanet(Loader *loader, void *object)
{
	const Planet *planet = object;
	loaderRequire(loader, !strpbrk(planet->def.name, "/\\"), "title",
	              "a planet's name is that of a file in missions/, so it can't hold a slash");
	EACH (const Line, line, planet->briefing) {
		loaderRequire(loader, line->operation == OP_MSG_BOX, "briefing", "only MSG_BOX lines belong here");
	}
	EACH (const Line, line, planet->debriefing) {
		loaderRequire(loader, line->operation == OP_MSG_BOX, "debriefing", "only MSG_BOX lines belong here");
	}
}

const Type planetType = {
	TYPE(Planet, "planet", planetFields, "A place on the star map. Its name is that of its file in missions/."),
	.check = checkPlanet};

static const Field campaignFields[] = {
	{KEY(Campaign, map), SPRITE, .help = "The star map's ground."},
	{KEY(Campaign, hangar), SPRITE, .help = "The hangar's picture."},
	{KEY(Campaign, catnip), SPRITE, .help = "The icon of money."},
	{KEY(Campaign, sky), SPRITE, .help = "The backdrop of a patrol that names none."},
	{KEY(Campaign, music), .kind = FIELD_MUSIC, .help = "Played in the intermission."},
	{KEY(Campaign, health), WHOLE(1, 100000, 100), .help = "The ship's, with no upgrade."},
	{KEY(Campaign, healthStep), WHOLE(0, 100000, 30), .help = "What each health upgrade adds."},
	{KEY(Campaign, damageStep), WHOLE(0, 1000, 15), .help = "The percentage that each damage upgrade adds."},
	{KEY(Campaign, bulletDamage), WHOLE(1, 100000, 10), .help = "What a bullet takes from the ship or a ward."},
	{KEY(Campaign, laserDamage), WHOLE(1, 100000, 20), .help = "What a laser takes from the ship."},
	{KEY(Campaign, touchDamage), WHOLE(1, 100000, 20), .help = "What a collision takes from it."},
	{KEY(Campaign, hitSafety), SECONDS(ONE_TICK, 0.8), .help = "Safety after each hit."},
	{KEY(Campaign, lifeRepair), WHOLE(0, 100000, 30), .help = "The health that an extra life gives."},
	{KEY(Campaign, bounty), WHOLE(0, 100000, 1), .help = "Catnip for each kill in a mission that is won."},
	{KEY(Campaign, repeatShare), WHOLE(0, 100, 40), .help = "The percentage of a planet's reward paid for later wins."},
	{KEY(Campaign, repairCost), WHOLE(1, 10000, 1), .help = "Catnip for each point of health."},
	{KEY(Campaign, freeRepair), WHOLE(1, 100, 50),
     .help = "The percentage of full health that the Navy restores for nothing."},
	{KEY(Campaign, prices), POINTS(0), .most = 15, .flags = REQUIRED,
     .help =
         "In a file with no \"stock\", the hangar sells the four upgrades, and these are the prices of their levels."},
	{KEY(Campaign, stock), OBJECT(wareType), .most = MAX_WARES, .flags = COSMETIC, .help = "All that the hangar has."},
	{KEY(Campaign, wage), WHOLE(0, 100000, 0), .flags = COSMETIC,
     .help = "Above 0, a later win pays at most this much catnip for each minute of the best time there."},
};

const Type campaignType = {
	TYPE(Campaign, "campaign", campaignFields, "The ship's health in missions, and the economy."), .check = stockCheck};
