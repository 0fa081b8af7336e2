#include "game/modes/vertical/flight.h"

enum { ARRIVING, STAYING, LEAVING };
enum { GROUND_CLEARANCE = 60 };
enum { RAM_AIM_TICKS = 48, RAM_LOCK_TICKS = 15, CHASE_TICKS = 180, RAM_BOOST = 3, SWOOP_DEGREES = 160 };

static bool hasStation(const Route *route)
{
	return route->path == PATH_HOLD || route->path == PATH_HOVER || route->path == PATH_RAM;
}

static Vec mirrored(Vec at, float side)
{
	return (Vec){side < 0 ? FIELD_WIDTH - at.x : at.x, at.y};
}

/* Point -1 is where it started; those past the end carry the last stretch on. */
static Vec splinePoint(const Entity *entity, int index, Ledger ledger)
{
	const Flight *flight = flightOf(entity);
	int last = entity->enemy.route.points.count - 1;
	if (index > last) {
		return vecMix(splinePoint(entity, last - 1, ledger), splinePoint(entity, last, ledger), 2);
	}
	if (index < 0) {
		return flight->start;
	}
	Vec point = memberPoint(entity->enemy.member, &entity->enemy.route, index, ledger);
	return mirrored(vecAdd(point, flight->origin), entity->side);
}

void flightStart(Entity *entity, Departure departure, Ledger ledger)
{
	const Route *route = &departure.route;
	Flight *flight = flightOf(entity);
	float clearance = shapeReach(entity->hitbox).y * 1.5F + 16;
	Vec at = {isnan(departure.at.x) ? FIELD_WIDTH / 2.0F : departure.at.x, departure.at.y};
	if (isnan(at.y)) {
		at.y = entity->enemy.isGround ? -shapeReach(entity->hitbox).y - GROUND_CLEARANCE
		       : hasStation(route)    ? STATION_Y
		                              : -clearance;
	}
	bool fromFirstPoint = route->path == PATH_SPLINE && isnan(departure.at.x) && isnan(departure.at.y);
	at = fromFirstPoint ? memberPoint(departure.member, route, 0, ledger) : at;
	at = mirrored(vecAdd(at, departure.shift), departure.side);

	entity->side = departure.side;
	entity->heading = vecFromAngle(departure.angle * departure.side);
	entity->pos = at;
	if (route->path == PATH_HOVER || route->path == PATH_RAM) {
		while (boxHolds(boxGrown(PLAYFIELD, clearance), entity->pos)) {
			entity->pos = vecAlong(entity->pos, entity->heading, -4);
		}
	}
	*flight = (Flight){route->path == PATH_SPLINE ? departure.shift : at, entity->pos, perTick(departure.speed),
	                   .leg = fromFirstPoint};
}

static void nextLeg(Flight *flight, int age)
{
	flight->leg++;
	flight->legStart = age;
}

static Vec cruise(const Entity *entity)
{
	return vecAlong(entity->pos, entity->heading, flightOf(entity)->speed);
}

static Vec swing(const Entity *entity, int age)
{
	const Flight *flight = flightOf(entity);
	const Route *route = &entity->enemy.route;
	Vec course = vecFromAngle(route->angle * entity->side);
	float sway = route->width * entity->side * sineOfTurns(fraction(age % route->period, route->period));
	return vecAlong(vecAlong(flight->start, course, flight->speed * (float)age), vecSideways(course), sway);
}

/* Dives, then pulls up through the middle of the field. */
static Vec swoop(Entity *entity)
{
	Flight *flight = flightOf(entity);
	float radius = maxFloat(1, fabsf(entity->enemy.route.width));
	if (flight->travelled < SWOOP_DEGREES &&
	    (flight->travelled > 0 || entity->pos.y >= entity->enemy.route.depth - radius)) {
		float turn = minFloat(flight->speed / radius * 57.29578F, SWOOP_DEGREES - flight->travelled);
		float fromMiddle = flight->start.x - FIELD_WIDTH / 2.0F;
		float way = fromMiddle == 0 ? entity->side : -unitSign(fromMiddle);
		entity->heading = vecTurn(entity->heading, vecFromAngle(turn * way));
		flight->travelled += turn;
	}
	return cruise(entity);
}

/* Between the middle two of four points. */
static Vec splineAt(const Vec *points, float t)
{
	Vec a = points[0], b = points[1], c = points[2], d = points[3];
	float tt = t * t, ttt = tt * t;
	Vec sum = vecAlong(vecScale(a, -ttt + 2 * tt - t), b, 3 * ttt - 5 * tt + 2);
	return vecScale(vecAlong(vecAlong(sum, c, -3 * ttt + 4 * tt + t), d, ttt - tt), 0.5F);
}

/* Walks the Catmull-Rom curve in short chords, which keeps the speed even. */
static Vec followSpline(Entity *entity, Ledger ledger)
{
	enum { CHORDS = 32 };
	Flight *flight = flightOf(entity);
	Vec at = entity->pos;
	float left = flight->speed;
	Vec points[4] = {0};
	for (int known = UNSET; flight->leg < entity->enemy.route.points.count;) {
		for (int i = 0; known != flight->leg && i < COUNT_OF(points); i++) {
			points[i] = splinePoint(entity, flight->leg - 2 + i, ledger);
		}
		known = flight->leg;
		Vec gap = vecSub(splineAt(points, (flight->travelled + 1) / CHORDS), at);
		float distance = vecLength(gap);
		entity->heading = distance > 1e-3F ? vecUnit(gap) : entity->heading;
		if (distance > left) {
			break;
		}
		at = vecAdd(at, gap);
		left -= distance;
		if (++flight->travelled == CHORDS) {
			flight->travelled = 0;
			flight->leg++;
		}
	}
	return vecAlong(at, entity->heading, left);
}

static Vec arrive(Entity *entity, int age)
{
	Flight *flight = flightOf(entity);
	float distance = vecLength(vecSub(flight->origin, entity->pos)),
		  pace = minFloat(flight->speed, 0.3F + distance / 14);
	if (distance <= pace) {
		nextLeg(flight, age);
		return flight->origin;
	}
	return vecAlong(entity->pos, entity->heading, pace);
}

static Vec visitStation(Entity *entity, int age, Vec ship)
{
	Flight *flight = flightOf(entity);
	bool rams = entity->enemy.route.path == PATH_RAM;
	int stay = entity->enemy.route.stay == UNSET && rams ? RAM_AIM_TICKS : entity->enemy.route.stay,
		spent = age - flight->legStart;
	if (flight->leg == ARRIVING) {
		return arrive(entity, age);
	}
	if (flight->leg == LEAVING) {
		float top = flight->speed * (rams ? RAM_BOOST : -1);
		return vecAlong(entity->pos, entity->heading, top * fraction(spent, rams ? 12 : 40));
	}
	/* Its line stands still for a moment before the charge, so that stepping aside works. */
	if (rams && spent <= stay - minInt(RAM_LOCK_TICKS, stay / 3)) {
		entity->heading = vecSteer(entity->heading, vecUnit(vecSub(ship, entity->pos)), vecFromAngle(8));
	}
	if (stay != UNSET && spent >= stay) {
		nextLeg(flight, age);
	}
	return entity->pos;
}

static Vec chase(Entity *entity, int age, Vec ship)
{
	const Route *route = &entity->enemy.route;
	if (age <= (route->stay == UNSET ? CHASE_TICKS : route->stay)) {
		entity->heading =
			vecSteer(entity->heading, vecUnit(vecSub(ship, entity->pos)), vecFromAngle(perTick(route->turn)));
	}
	return cruise(entity);
}

static Vec nextPosition(Entity *entity, int age, Vec ship, Ledger ledger)
{
	switch (entity->enemy.route.path) {
	case PATH_SWING:
		return swing(entity, age);
	case PATH_SWOOP:
		return swoop(entity);
	case PATH_HOLD:
		return entity->pos;
	case PATH_HOVER:
	case PATH_RAM:
		return visitStation(entity, age, ship);
	case PATH_SPLINE:
		return followSpline(entity, ledger);
	case PATH_CHASE:
		return chase(entity, age, ship);
	default:
		return cruise(entity);
	}
}

bool flightStep(Entity *entity, int age, Vec ship, Ledger ledger)
{
	const Route *route = &entity->enemy.route;
	Vec next = nextPosition(entity, age, ship, ledger);
	entity->step = vecSub(next, entity->pos);
	entity->pos = next;
	if (route->path == PATH_SWING) {
		entity->heading = vecUnit(entity->step);
	}
	entity->enemy.aboutToCharge = route->path == PATH_RAM && flightOf(entity)->leg == STAYING;
	return route->path != PATH_HOLD || route->stay == UNSET || age < route->stay;
}

void flightShift(Entity *entity, Vec by)
{
	Flight *flight = flightOf(entity);
	flight->origin = vecAdd(flight->origin, by);
	flight->start = vecAdd(flight->start, by);
	entity->pos = vecAdd(entity->pos, by);
	entity->step = vecAdd(entity->step, by);
}

bool flightIsOutbound(const Entity *entity)
{
	const Flight *flight = flightOf(entity);
	return (entity->enemy.isGround && entity->pos.y > FIELD_HEIGHT) || entity->enemy.route.path != PATH_SPLINE ||
	       flight->leg >= entity->enemy.route.points.count;
}
