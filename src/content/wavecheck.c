/* tests/data/warnings.c plays each case, to see that this agrees with the rules in game/. */
#include "content/wavecheck.h"

#include "content/roster.h"

enum {
	ACROSS = 3000, /* farther than any line through the field */
	MOST_WORK = 100000000,
	BARREL_WORK = 10,
};

static const Vec centre = {FIELD_WIDTH / 2.0F, FIELD_HEIGHT / 2.0F};

/* Whether something that came along `heading` to `at` has been in the field, grown by that margin. */
static bool cameThrough(Vec margin, Vec at, Vec heading)
{
	return shapeSweep((Shape){.half = vecAdd(centre, margin)}, vecSub(at, centre), vecScale(heading, -ACROSS), 0) !=
	       SWEEP_MISS;
}

static bool isWithin(Vec margin, Vec at)
{
	return fabsf(at.x - centre.x) <= centre.x + margin.x && fabsf(at.y - centre.y) <= centre.y + margin.y;
}

static Vec widened(Vec reach, float by)
{
	return vecAdd(reach, (Vec){by, by});
}

static bool barrelCanHit(const Barrel *barrel, float spread, float side, Vec at, Vec reach)
{
	Vec heading = vecTurn(UP, vecFromAngle(-barrel->angle * spread * side));
	Vec fromShip = vecSub(at, (Vec){barrel->x * side, -SHIP_NOSE});
	return barrel->damage > 0 && isWithin(widened(reach, SHOT_RADIUS + BULLET_MARGIN + perTick(barrel->speed)), at) &&
	       cameThrough(widened(reach, SHOT_RADIUS - SHIP_MARGIN), fromShip, heading);
}

/* Only the first guns count, since a player may have no power-up and no bomb left. */
static bool shipCanHit(const Ship *ship, Vec at, Vec reach)
{
	EACH (const Barrel, barrel, ship->guns.items[0].barrels) {
		for (int twin = 0; twin <= barrel->twin; twin++) {
			if (barrelCanHit(barrel, 1, twin ? -1 : 1, at, reach) ||
			    barrelCanHit(barrel, ship->focusSpread, twin ? -1 : 1, at, reach)) {
				return true;
			}
		}
	}
	return false;
}

static bool neverLeaves(const Group *group)
{
	const Route *route = &group->route;
	if (group->enemy->friendly || group->enemy->fuse != UNSET || group->enemy->ground) {
		return false;
	}
	if (route->path == PATH_HOLD || route->path == PATH_HOVER) {
		return route->stay == UNSET && !defFormula(&group->def, &route->stay);
	}
	return route->speed == 0 && route->path != PATH_RAM;
}

/* How far outside the field an enemy starts. */
static float clearanceOf(const Group *group)
{
	return shapeReach(group->enemy->hitbox).y * 1.5F + 16;
}

static Vec restingPlace(const Group *group, const Roster *roster, float side, Ledger ledger)
{
	const Route *route = &group->route;
	float usualY = route->path == PATH_HOLD || route->path == PATH_HOVER ? STATION_Y : -clearanceOf(group);
	Vec at = {isnan(group->x) ? centre.x : group->x, isnan(group->y) ? usualY : group->y};
	if (route->path == PATH_SPLINE && isnan(group->x) && isnan(group->y)) {
		at = memberPoint(roster->member, route, 0, ledger);
	}
	at = vecAdd(at, roster->shift);
	return (Vec){side < 0 ? FIELD_WIDTH - at.x : at.x, at.y};
}

/* Whether the wave waits for an enemy that rests there. It doesn't for one that never comes into the field, or that
 * goes far enough out again. */
static bool isWaitedFor(const Group *group, Vec at, float side)
{
	Vec reach = shapeReach(group->enemy->hitbox), entry = vecScale(reach, 0.5F);
	float clearance = clearanceOf(group);
	if (group->route.path != PATH_HOVER || !isWithin((Vec){clearance, clearance}, at)) {
		return isWithin(entry, at);
	}
	return group->route.speed * secondsOf(ENTRY_TIMEOUT) > clearance &&
	       isWithin(widened(vecScale(reach, 1.5F), 24), at) &&
	       cameThrough(entry, at, vecFromAngle(group->route.angle * side));
}

/* Half the size of the enemy's hitbox, widened by how far it swings. */
static Vec reachOf(const Group *group)
{
	const Route *route = &group->route;
	Vec sway = vecScale(vecSideways(vecFromAngle(route->angle)), route->path == PATH_SWING ? route->width : 0);
	return vecAdd(shapeReach(group->enemy->hitbox), (Vec){fabsf(sway.x), fabsf(sway.y)});
}

/* Returns whether it has warned. */
static bool checkMember(Loader *loader, const Ship *ship, const Roster *roster, Ledger ledger)
{
	Group group = *roster->group;
	memberApply(roster->member, &group.def, ledger);
	for (int twin = 0; twin <= group.twin && neverLeaves(&group); twin++) {
		float side = group.mirror != twin ? -1 : 1;
		Vec at = restingPlace(&group, roster, side, ledger);
		*ledger.workLeft -= (int64_t)BARREL_WORK * ship->guns.items[0].barrels.count;
		if (*ledger.workLeft > 0 && isWaitedFor(&group, at, side) && !shipCanHit(ship, at, reachOf(&group))) {
			WARN_AT(loader, &group.def,
			        "this wave may never end: \"%s\" stays for ever at x %g, y %g, where the ship's first guns "
			        "can't hit it; move it, or give it %s",
			        group.enemy->def.name, (double)at.x, (double)at.y,
			        group.route.path == PATH_HOLD || group.route.path == PATH_HOVER ? "a \"stay\"" : "a \"speed\"");
			return true;
		}
	}
	return false;
}

/* A group with formulas is tried on every difficulty, with one draw of its random numbers. */
static void checkGroup(Loader *loader, const Content *content, const Group *group, Ledger ledger)
{
	const Waypoint *first = group->route.points.count > 0 ? group->route.points.items : NULL;
	bool varies = group->def.formulas || (first && (first->x || first->y));
	bool areAlike = !varies && group->stepX == 0 && group->stepY == 0;
	for (int difficulty = 0; difficulty < (varies ? DIFFICULTY_COUNT : 1); difficulty++) {
		Roster roster =
			rosterStart(group, contentRank(content, (DifficultyId)difficulty), (uint64_t)difficulty, ledger);
		while (*ledger.workLeft > 0 && rosterNext(&roster, ledger)) {
			if (checkMember(loader, content->game.ship, &roster, ledger) || areAlike) {
				return;
			}
		}
	}
}

void wavesCheck(Loader *loader, const Content *content, const Wave *waves, int count)
{
	Ledger ledger = SCRATCH_LEDGER(MOST_WORK);
	for (const Wave *wave = waves; count > 0; wave++, count--) {
		EACH (const Group, group, wave->groups) {
			if (*ledger.workLeft <= 0) {
				WARN_AT(loader, &group->def,
				        "too many enemies stay for ever; from here on, it isn't checked that the ship can hit them");
				return;
			}
			if (neverLeaves(group) || defFormula(&group->def, &group->route.speed)) {
				checkGroup(loader, content, group, ledger);
			}
		}
	}
}
