/* Enemies, the groups that send them, and waves. */
#include "content/load/formulakeys.h"
#include "content/roster.h"
#include "content/tables/units.h"

#include <stdio.h>
#include <string.h>

static const char *const pathNames[] = {"straight", "swing", "swoop", "hold", "hover", "spline", "ram", "chase", NULL};
static const char *const roleNames[] = {"enemy", "ward", "cargo", "mage", NULL};
static const char *const gaitNames[] = {"fly", "fixed", "stand", "walk", "charge", "hop", "sweep", NULL};
static const char *const manoeuvreNames[] = {"dogfight", "joust", "orbit", "stalk", "still", NULL};
const char *const podNames[] = {"guns",   "sidearms", "rate", "shield", "drone", "speed",
                                "points", "bomb",     "life", "supply", NULL};

#define ROUTE_KEY(Struct, member) .key = #member, .offset = offsetof(Struct, route.member)

/* clang-format off */
#define ROUTE_FIELDS(Struct) \
	{ROUTE_KEY(Struct, path), CHOICE(pathNames), .help = "How it flies."}, \
	{ROUTE_KEY(Struct, speed), SPEED(160), .help = "How fast it flies."}, \
	{ROUTE_KEY(Struct, angle), DEGREES(0), .help = "The way it sets off: 0 is down and 90 is right."}, \
	{ROUTE_KEY(Struct, width), PIXELS(110), .help = "How far a swing goes either way; the radius of a swoop."}, \
	{ROUTE_KEY(Struct, period), SECONDS(0.1, 2.5), .help = "The time of one swing there and back."}, \
	{ROUTE_KEY(Struct, depth), PIXELS(450), .help = "The y at the bottom of a swoop."}, \
	{ROUTE_KEY(Struct, turn), NUMBER(0, 3600, 90, "degrees/s"), .help = "How fast a chase or a manoeuvre steers."}, \
	{ROUTE_KEY(Struct, stay), SECONDS(0, NAN), \
	 .help = "How long it holds or hovers (until killed, if left out), takes aim to ram (0.8), or chases (3)."}, \
	{ROUTE_KEY(Struct, points), .kind = FIELD_POINT, .most = 256, \
	 .help = "What a spline passes through. Giving them makes the path a spline."}
/* clang-format on */

static void checkRoute(Loader *loader, Route *route)
{
	if (loaderGiven(loader, "points")) {
		loaderRequire(loader, !loaderGiven(loader, "path") || route->path == PATH_SPLINE, "path",
		              "only the path \"spline\" uses \"points\"");
		route->path = PATH_SPLINE;
	}
	loaderRequire(loader, route->path != PATH_SPLINE || route->points.count >= 2, "points",
	              "a spline needs two or more \"points\"");
}

void enemyRequireFlier(Loader *loader, const Enemy *enemy)
{
	loaderRequire(loader, enemy->role == ROLE_ENEMY, "enemy",
	              "a ward, cargo or a mage comes only from a mission's \"entities\" or a script's SPAWN");
}

static const Field broodFields[] = {
	{KEY(Brood, enemy), NAME_IN(SECTION_ENEMIES), .flags = REQUIRED, .help = "What comes out, flying its own path."},
	{KEY(Brood, count), WHOLE(1, 100, 2), .help = "How many at once."},
	{KEY(Brood, spread), NUMBER(0, 360, 70, "degrees"), .help = "They fan out over this angle, about straight down."},
	{KEY(Brood, every), SECONDS(ONE_TICK, 2), .help = "The time between launches."}, /* last, since splits lacks it */
};

static void checkBrood(Loader *loader, void *object)
{
	enemyRequireFlier(loader, ((const Brood *)object)->enemy);
}

static const Type launchType = {TYPE(Brood, "launch", broodFields, "Enemies that another sends out as it flies."),
                                .check = checkBrood};
static const Type splitsType = {"splits",    "Enemies that another breaks into.", sizeof(Brood),
                                broodFields, COUNT_OF(broodFields) - 1,           .check = checkBrood};

static const Field mountFields[] = {
	{KEY(Mount, enemy), NAME_IN(SECTION_ENEMIES), .flags = REQUIRED, .help = "What is carried. Its path is not used."},
	{KEY(Mount, x), PIXELS(0), .help = "Right of the carrier's centre."},
	{KEY(Mount, y), PIXELS(0), .help = "Below the carrier's centre."},
	{KEY(Mount, twin), FLAG, .help = "Adds its mirror image, whose fire is mirrored too."},
	{KEY(Mount, count), WHOLE(1, 100, 1), .help = "How many, spaced evenly round the carrier's centre."},
	{KEY(Mount, orbit), TURN_RATE(0), .help = "How fast it circles the carrier."},
	{KEY(Mount, angle), DEGREES(0), .help = "Its \"forward\", which turns as it circles."},
	{KEY(Mount, shields), FLAG, .help = "Shots pass through the carrier while it lives."},
	{KEY(Mount, vital), FLAG, .help = "A hull that carries it is destroyed with it, whatever else is left."},
	{KEY(Mount, drives), FLAG,
     .help = "An engine. In a patrol, its carrier loses its share of speed and turn with it."},
	{KEY(Mount, damage), PERCENT(0), .help = "The share of the carrier's health, or its attack's, that goes with it."},
};

static void checkMount(Loader *loader, void *object)
{
	const Enemy *enemy = ((const Mount *)object)->enemy;
	loaderRequire(loader, enemyIsHostile(enemy), "enemy", "only a hostile enemy can be mounted");
}

const Type mountType = {TYPE(Mount, "mount", mountFields, "A part that fires and can be shot off."),
                        .check = checkMount};

static const Field enemyFields[] = {
	{KEY(Enemy, sprite), SPRITE, .help = "Its picture."},
	{KEY(Enemy, hitbox), .kind = FIELD_HITBOX, .flags = REQUIRED,
     .help = "What shots hit and the ship must not touch."},
	{KEY(Enemy, health), NUMBER(0.1, 1e9, 1, NULL), .flags = NO_FORMULA,
     .help = "One of the ship's first shots takes 1."},
	{KEY(Enemy, shield), NUMBER(0, 1e9, 0, NULL), .flags = NO_FORMULA,
     .help = "Soaks up damage first, and grows back if it isn't hit for a second. Once broken it stays so."},
	{KEY(Enemy, score), POINTS(10), .flags = NO_FORMULA, .help = "Its worth, before the chain."},
	{KEY(Enemy, drops), DROPS, .help = "The pods that it leaves."},
	{KEY(Enemy, fire), WEAPONS, .help = "What it fires."},
	{KEY(Enemy, revenge), NAME_IN(SECTION_PATTERNS), .help = "Fired as it dies."},
	{KEY(Enemy, fuse), SECONDS(ONE_TICK, NAN), .flags = NO_FORMULA,
     .help = "It goes off this long after it appears, firing its revenge only then."},
	{KEY(Enemy, splits), OBJECT(splitsType), .help = "What it breaks into."},
	{KEY(Enemy, launch), OBJECT(launchType), .help = "What it sends out as it flies."},
	{KEY(Enemy, mounts), MOUNTS, .help = "The parts that it carries."},
	{KEY(Enemy, ground), FLAG,
     .help = "Rides the scroll, under all that flies, and never collides. Its speed is 0 unless given."},
	{KEY(Enemy, hull), FLAG, .help = "Can't be shot, and is destroyed when the last of its mounts is shot off."},
	{KEY(Enemy, wreck), NAME_IN(SECTION_SPRITES), .flags = COSMETIC,
     .help = "What it leaves on the ground; itself, scorched, if left out."},
	{KEY(Enemy, friendly), FLAG, .help = "Can't hurt or be hurt, and lets go of its drops as it passes."},
	{KEY(Enemy, role), CHOICE(roleNames),
     .help = "In a mission: something to destroy, to protect, to collect or to command."},
	{KEY(Enemy, manoeuvre), CHOICE(manoeuvreNames),
     .help = "How it flies in a patrol, at its speed and turn, in place of its path."},
	{KEY(Enemy, huntsWards), FLAG, .help = "In a patrol it goes for the nearest ward; aim its fire \"forward\"."},
	{KEY(Enemy, evades), FLAG, .help = "In a patrol it breaks off when the ship is on its tail."},
	{KEY(Enemy, pairs), FLAG, .help = "In a patrol it teams up with another of its kind, which gets behind the ship."},
	{KEY(Enemy, gait), CHOICE(gaitNames), .help = "How it moves in boarding, at its speed, in place of its path."},
	{KEY(Enemy, unit), OBJECT(unitType), .help = "How it fights in tactics."},
	{KEY(Enemy, title), TEXT,
     .help = "Its name in tactics. In boarding and patrols, one with a title has a boss's health bar."},
	ROUTE_FIELDS(Enemy),
};

static void checkEnemy(Loader *loader, void *object)
{
	Enemy *enemy = object;
	checkRoute(loader, &enemy->route);
	if (enemy->ground && loaderGiven(loader, "ground") && !loaderGiven(loader, "speed")) {
		enemy->route.speed = 0;
	}
	loaderRequire(loader, enemy->role == ROLE_ENEMY || !defFormula(&enemy->def, &enemy->route.speed), "speed",
	              "the speed of a ward, cargo or a mage can't be a formula");
}

const Type enemyType = {
	TYPE(Enemy, "enemy", enemyFields, "A kind of enemy, with the way it flies unless a group says otherwise."),
	.check = checkEnemy, .variables = MEMBER_VARIABLES};

static const Field groupFields[] = {
	{KEY(Group, enemy), NAME_IN(SECTION_ENEMIES), .flags = REQUIRED, .help = "What it sends."},
	{KEY(Group, count), WHOLE(1, 4000, 1), .flags = FOR_COUNT | FROM_ZERO, .help = "How many."},
	{KEY(Group, delay), SECONDS(0, 0), .flags = FOR_VOLLEY, .help = "From the wave's start to the first."},
	{KEY(Group, every), SECONDS(0, 0.3), .flags = FOR_VOLLEY, .help = "From one to the next."},
	{KEY(Group, x), PIXELS(NAN),
     .help = "Where the first starts, or where it stays for hold, hover and ram; 400 if left out."},
	{KEY(Group, y), PIXELS(NAN),
     .help =
         "Likewise; if left out, above the field, or 200 for hold, hover and ram. With neither x nor y, a spline starts at its first point."},
	{KEY(Group, stepX), PIXELS(0), .flags = FOR_VOLLEY, .help = "How far right of the last each one is."},
	{KEY(Group, stepY), PIXELS(0), .flags = FOR_VOLLEY, .help = "How far below the last each one is."},
	{KEY(Group, mirror), FLAG, .help = "Swaps left and right, for its path and its fire."},
	{KEY(Group, twin), FLAG, .help = "Sends the group as written and mirrored."},
	ROUTE_FIELDS(Group),
};

static void warnOfIdleKeys(Loader *loader, const Group *group)
{
	bool isOne = group->count == 1 && !defFormula(&group->def, &group->count);
	loaderWarnIfIdle(loader, isOne, "every", "it needs a \"count\" above 1");
	loaderWarnIfIdle(loader, isOne, "stepX", "it needs a \"count\" above 1");
	loaderWarnIfIdle(loader, isOne, "stepY", "it needs a \"count\" above 1");
	int path = group->route.path;
	char why[48];
	snprintf(why, sizeof why, "the path \"%s\" doesn't use it", pathNames[path]);
	loaderWarnIfIdle(loader, path == PATH_HOLD, "speed", why);
	loaderWarnIfIdle(loader, path != PATH_SWING && path != PATH_SWOOP, "width", why);
	loaderWarnIfIdle(loader, path != PATH_SWING, "period", why);
	loaderWarnIfIdle(loader, path != PATH_SWOOP, "depth", why);
	loaderWarnIfIdle(loader, path != PATH_CHASE, "turn", why);
	loaderWarnIfIdle(loader, path <= PATH_SWOOP || path == PATH_SPLINE, "stay", why);
}

static void checkGroup(Loader *loader, void *object)
{
	Group *group = object;
	for (const Field *field = groupFields; field < groupFields + COUNT_OF(groupFields); field++) {
		if (field->offset >= offsetof(Group, route) && !loaderGiven(loader, field->key)) {
			const char *fromEnemy = (const char *)&group->enemy->route + (field->offset - offsetof(Group, route));
			memcpy(fieldIn(field, group), fromEnemy, fieldSize(field));
			const Formula *formula = defFormula(&group->enemy->def, fromEnemy);
			if (formula) {
				formulaKeyAdd(loader, &group->def, (KeyFormula){formula, field->offset});
			}
		}
	}
	enemyRequireFlier(loader, group->enemy);
	checkRoute(loader, &group->route);
	warnOfIdleKeys(loader, group);
}

const Type groupType = {
	TYPE(Group, "group", groupFields, "A line of enemies. The keys from path onwards default to the enemy's own."),
	.check = checkGroup, .variables = MEMBER_VARIABLES};

static const Field waveFields[] = {
	{KEY(Wave, name), TEXT, .help = "Shown as it starts; --wave takes it too."},
	{KEY(Wave, say), TEXT, .help = "What Mittens says as it starts."},
	{KEY(Wave, groups), OBJECT(groupType), .most = 4000, .help = "Its enemies."},
	{KEY(Wave, boss), NAME_IN(SECTION_BOSSES), .help = "A boss, which comes as the wave starts."},
	{KEY(Wave, dialogue), DIALOGUE, .help = "What is said as it starts."},
	{KEY(Wave, place), PLACE, .help = "The scenery, from here to the sector's end."},
	{KEY(Wave, scroll), SCROLL, .help = "The ground's speed, from here to the sector's end. A sector starts at 60."},
};

static void checkWave(Loader *loader, void *object)
{
	const Wave *wave = object;
	loaderRequire(loader, wave->boss || wave->groups.count > 0, "groups",
	              "a wave needs at least one item in \"groups\", or a \"boss\"");
}

const Type waveType = {TYPE(Wave, "wave", waveFields, "It ends when its enemies are dead or gone."),
                       .check = checkWave};
