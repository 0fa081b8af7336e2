/* tests/data/warnings.c plays each case, to see that this agrees with the rules in game/. */
#include "content/wavecheck.h"

#include "content/roster.h"

enum {
	ACROSS = 3000, /* farther than any line through the field */
	MOST_WORK = 100000000,
	BARREL_WORK = 10,
	ORBIT_STEPS = 36,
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

typedef struct {
	const Ship *ship;
	Ledger ledger;
	bool isGroundStill;
} Check;

/* An enemy at rest, or a mount on one. */
typedef struct {
	const Enemy *enemy; /* NULL for none */
	Vec at, sway;       /* It swings that far either way. */
	float side;
	bool isMount;
} Target;

static Target survivorOf(const Check *check, Target target);

/* Tries it all round its orbit, if it has one. `index` counts through the mount's copies, and then their twins. */
static Target survivorOfMount(const Check *check, Target carrier, const Mount *mount, int index)
{
	float side = index < mount->count ? carrier.side : -carrier.side;
	Target survivor = {0};
	for (int step = 0; step < (mount->orbit != 0 ? ORBIT_STEPS : 1); step++) {
		float turn = 360 * (fraction(index % mount->count, mount->count) + fraction(step, ORBIT_STEPS));
		Vec offset = vecTurn((Vec){mount->x, mount->y}, vecFromAngle(turn));
		Vec at = vecAdd(carrier.at, (Vec){offset.x * side, offset.y});
		survivor = survivorOf(check, (Target){mount->enemy, at, carrier.sway, side, true});
		if (!survivor.enemy) {
			break;
		}
	}
	return survivor;
}

/* A mount that can't be shot off, and that keeps its carrier alive. If `allCount` is false, only shields do that. */
static Target survivorAmong(const Check *check, Target carrier, Mounts mounts, bool allCount)
{
	Target found = {0};
	EACH (const Mount, mount, mounts) {
		int copies = allCount || mount->shields ? mount->count * (1 + mount->twin) : 0;
		for (int i = 0; i<copies && * check->ledger.workLeft> 0; i++) {
			Target survivor = survivorOfMount(check, carrier, mount, i);
			if (!survivor.enemy && mount->vital && carrier.enemy && carrier.enemy->hull) {
				return survivor;
			}
			found = found.enemy ? found : survivor;
		}
	}
	return found;
}

/* What is left for the wave to wait for, once the ship has shot all of the target that it can. */
static Target survivorOf(const Check *check, Target target)
{
	const Enemy *enemy = target.enemy;
	bool hasAppeared = !target.isMount || isWithin(target.sway, target.at);
	*check->ledger.workLeft -= (int64_t)BARREL_WORK * (1 + check->ship->guns.items[0].barrels.count);
	if (*check->ledger.workLeft <= 0 || (hasAppeared && enemy->fuse != UNSET)) {
		return (Target){0};
	}
	bool isShot = !enemy->hull && !enemy->friendly;
	if (isShot &&
	    !(hasAppeared && shipCanHit(check->ship, target.at, vecAdd(shapeReach(enemy->hitbox), target.sway)))) {
		return target;
	}
	return survivorAmong(check, target, enemy->mounts, !isShot);
}

static bool neverLeaves(const Check *check, const Group *group)
{
	const Route *route = &group->route;
	if (group->enemy->fuse != UNSET || (group->enemy->ground && !check->isGroundStill)) {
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
	bool hasStation = !group->enemy->ground && (route->path == PATH_HOLD || route->path == PATH_HOVER);
	float usualY = hasStation ? STATION_Y : -clearanceOf(group);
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

static Vec swayOf(const Route *route)
{
	Vec sway = vecScale(vecSideways(vecFromAngle(route->angle)), route->path == PATH_SWING ? route->width : 0);
	return (Vec){fabsf(sway.x), fabsf(sway.y)};
}

/* Returns whether it has warned. */
static bool checkMember(Loader *loader, const Check *check, const Roster *roster)
{
	Group group = *roster->group;
	memberApply(roster->member, &group.def, check->ledger);
	for (int twin = 0; twin <= group.twin && neverLeaves(check, &group); twin++) {
		float side = group.mirror != twin ? -1 : 1;
		Vec at = restingPlace(&group, roster, side, check->ledger);
		Target survivor = survivorOf(check, (Target){group.enemy, at, swayOf(&group.route), side});
		if (survivor.enemy && isWaitedFor(&group, at, side)) {
			WARN_AT(loader, &group.def,
			        "this wave may never end: \"%s\" stays for ever at x %g, y %g, where the ship's first guns "
			        "can't hit it; move it, or give %s %s",
			        survivor.enemy->def.name, (double)survivor.at.x, (double)survivor.at.y,
			        survivor.isMount ? "its carrier" : "it",
			        group.route.path == PATH_HOLD || group.route.path == PATH_HOVER ? "a \"stay\"" : "a \"speed\"");
			return true;
		}
	}
	return false;
}

/* A group with formulas is tried on every difficulty, with one draw of its random numbers. */
static void checkGroup(Loader *loader, const Content *content, const Check *check, const Group *group)
{
	const Waypoint *first = group->route.points.count > 0 ? group->route.points.items : NULL;
	bool varies = group->def.formulas || (first && (first->x || first->y));
	bool areAlike = !varies && group->stepX == 0 && group->stepY == 0;
	for (int difficulty = 0; difficulty < (varies ? DIFFICULTY_COUNT : 1); difficulty++) {
		Roster roster =
			rosterStart(group, contentRank(content, (DifficultyId)difficulty), (uint64_t)difficulty, check->ledger);
		while (*check->ledger.workLeft > 0 && rosterNext(&roster, check->ledger)) {
			if (checkMember(loader, check, &roster) || areAlike) {
				return;
			}
		}
	}
}

/* A boss that takes steps may bring a shield into reach, so only the phases before its first are checked. */
static void checkBossShields(Loader *loader, const Check *check, const Boss *boss)
{
	Target carrier = {NULL, {centre.x, boss->top + boss->height / 2}, {centre.x - boss->width / 2, 0}, 1};
	bool takesSteps = false;
	Target shield = {0};
	EACH (const Phase, phase, boss->phases) {
		takesSteps |= phase->move.count > 0;
		if (!shield.enemy && !takesSteps && !phase->survive) {
			shield = survivorAmong(check, carrier, phase->mounts, false);
		}
	}
	shield = shield.enemy || takesSteps ? shield : survivorAmong(check, carrier, boss->mounts, false);
	if (shield.enemy) {
		WARN_AT(loader, &boss->def,
		        "this boss may never be hurt: \"%s\" shields it from x %g, y %g, where the ship's first guns can't "
		        "hit it",
		        shield.enemy->def.name, (double)shield.at.x, (double)shield.at.y);
	}
}

/* A scroll lasts until another is set or the sector ends. */
static bool isGroundStill(const Content *content, const Wave *wave, int index, bool wasStill)
{
	int listedInSector = WAVES_PER_SECTOR - (content->game.arcade->guardians.count > 0);
	bool startsSector = !content->mission && !contentIsTimed(content) && index % listedInSector == 0;
	float scroll = isnan(wave->scroll) && wave->boss ? wave->boss->scroll : wave->scroll;
	return isnan(scroll) ? wasStill && !startsSector : scroll == 0;
}

void wavesCheck(Loader *loader, const Content *content, const Wave *waves, int count)
{
	Check check = {content->game.ship, SCRATCH_LEDGER(MOST_WORK)};
	for (int i = 0; i < count; i++) {
		const Wave *wave = &waves[i];
		check.isGroundStill = isGroundStill(content, wave, i, check.isGroundStill);
		if (wave->boss) {
			checkBossShields(loader, &check, wave->boss);
		}
		EACH (const Group, group, wave->groups) {
			if (*check.ledger.workLeft <= 0) {
				WARN_AT(loader, &group->def,
				        "too many enemies stay for ever; from here on, it isn't checked that the ship can hit them");
				return;
			}
			if (neverLeaves(&check, group) || defFormula(&group->def, &group->route.speed)) {
				checkGroup(loader, content, &check, group);
			}
		}
	}
}
