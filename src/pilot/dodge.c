#include "pilot/dodge.h"

#include "game/bullets.h"
#include "game/fire/lasers.h"
#include "game/fire/trails.h"
#include "game/ship/ship.h"

enum { MAX_THREATS = 512, LASER_SAMPLE_TICKS = 3, EDGE_COMFORT = 70, HIT_COST = 4000 };
enum { THREAT_ROOM = MAX_THREATS + BLOCK_LANES };
enum { MAX_SIGHTINGS = 16 * MAX_LASERS, TRAIL_DOUBT = 3, MOST_DOUBT = 10, SLACK_TICKS = 12 };
/* In the units of game/work.h: noticing a bullet or a laser, and trying one plan against a threat or a sighting. */
enum { WORK_NOTICE = 10, WORK_FORESEE = 150, WORK_THREAT = 2, WORK_SIGHTING = 8 };

/* Circles flying straight, as seen from the ship. */
typedef struct {
	float x[THREAT_ROOM], y[THREAT_ROOM], dx[THREAT_ROOM], dy[THREAT_ROOM], radius[THREAT_ROOM];
	int count;
	int sifted; /* Those from here on may yet turn out to pass too far away to matter. */
} Threats;

/* Where a laser will be, some ticks from now. */
typedef struct {
	const Laser *laser;
	Vec pos, heading;
	float tick;
} Sighting;

typedef POOL(Sighting, MAX_SIGHTINGS) Beams;

/* Fly for some ticks, then stand still. */
typedef struct {
	int input;
	Vec step;
	float ticks;
} Plan;

/* Each way is tried for each length of time, with and without focus. The room is a whole number of groups. */
enum { WAYS = 9, LENGTHS = 3, PLAN_ROOM = (2 * WAYS * LENGTHS / GROUP_LANES + 1) * GROUP_LANES };

typedef struct {
	int input[PLAN_ROOM];
	float dx[PLAN_ROOM], dy[PLAN_ROOM], ticks[PLAN_ROOM], placeCost[PLAN_ROOM];
	int count;
} Plans;

static float speedOf(const Intent *intent, bool focused)
{
	return shipSpeed(intent->player, focused && !intent->roams);
}

static void setThreat(Threats *threats, int i, Vec from, Vec step, float radius)
{
	threats->x[i] = from.x;
	threats->y[i] = from.y;
	threats->dx[i] = step.x;
	threats->dy[i] = step.y;
	threats->radius[i] = radius;
}

/* Whether it comes within `room` of where the ship could be `slack` ticks after it passes. */
INLINED bool passesNear(Vec from, Vec step, float room, float slack, float speed, float horizon)
{
	float time = nearestTime(from, step, horizon);
	return vecWithin(from, vecScale(step, -time), room + speed * minFloat(time + slack, horizon));
}

/* Keeps the first MAX_THREATS that pass near where the ship could be by then. */
VECTORISED static void sift(Threats *restrict threats, const Intent *intent)
{
	float speed = speedOf(intent, false), horizon = (float)intent->horizon, margin = intent->margin;
	int isNear[THREAT_ROOM], kept = threats->sifted;
	for (int i = kept; i < threats->count; i++) {
		Vec from = {threats->x[i], threats->y[i]}, step = {threats->dx[i], threats->dy[i]};
		isNear[i] = passesNear(from, step, threats->radius[i] + margin, SLACK_TICKS, speed, horizon);
	}
	for (int i = kept; i < threats->count; i++) {
		setThreat(threats, kept, (Vec){threats->x[i], threats->y[i]}, (Vec){threats->dx[i], threats->dy[i]},
		          threats->radius[i]);
		kept += isNear[i];
	}
	threats->count = threats->sifted = minInt(kept, MAX_THREATS);
}

static bool areFewerThan(Threats *threats, const Intent *intent, int most)
{
	if (threats->count >= most) {
		sift(threats, intent);
	}
	return threats->count < most;
}

INLINED void consider(Threats *threats, const Intent *intent, Vec pos, Vec step, float radius)
{
	if (areFewerThan(threats, intent, THREAT_ROOM)) {
		setThreat(threats, threats->count++, vecSub(pos, intent->player->pos), step,
		          radius + intent->player->ship->hitbox);
	}
}

static void considerEntity(Threats *threats, const Intent *intent, const Entity *entity)
{
	/* A box becomes a row of circles along its longer side. */
	Vec reach = shapeReach(entity->hitbox);
	float thickness = minFloat(reach.x, reach.y), radius = thickness * (entity->hitbox.radius > 0 ? 1 : 1.42F) + 8;
	Vec spine = {reach.x - thickness, reach.y - thickness};
	int joints = minInt(8, (int)ceilf(vecLength(spine) / thickness));
	Vec step = entityIsEnemy(entity) && entity->enemy.aboutToCharge ? vecScale(entity->heading, 4) : entity->step;
	for (int i = 0; i <= joints; i++) {
		consider(threats, intent, vecAlong(entity->pos, spine, 2 * fraction(i, joints) - 1), step, radius);
	}
}

/* A curved laser becomes a row of circles, each following the one ahead. They leave room for the bullets. */
static void considerTrail(Threats *threats, const Stage *stage, Intent *intent, const CurvedLaser *trail)
{
	float ahead = 0; /* how far along the link the next circle is */
	for (int age = 0; age + 1 < trail->count && areFewerThan(threats, intent, MAX_THREATS * 3 / 4); age++) {
		TrailLink link = trailLink(stage->trails, trail, age);
		Vec step = vecSub(link.to, link.from);
		float length = trailJoins(stage, trail, age) ? vecLength(step) : 0;
		int circles = 0;
		while (ahead <= length) {
			consider(threats, intent, vecAlong(link.to, vecUnit(step), -ahead), length > 0 ? step : (Vec){0},
			         link.radius + TRAIL_DOUBT);
			ahead += 2 * (link.radius + TRAIL_DOUBT);
			circles++;
		}
		ahead -= length;
		intent->work += (int64_t)(2 + circles) * WORK_NOTICE;
	}
}

static Vec misjudgement(const Intent *intent, const Bullet *bullet)
{
	if (intent->blur == 0) {
		return (Vec){0};
	}
	Random random = {hashFloat(bullet->serial, intent->goal.x)};
	float x = randomFloat(&random, -intent->blur, intent->blur);
	return (Vec){x, randomFloat(&random, -intent->blur, intent->blur)};
}

/* The extra room that it gives a bullet which may not fly straight. */
static float doubtAbout(const Bullet *bullet)
{
	const Pattern *pattern = bullet->pattern;
	if (!pattern || (!pattern->bulletProgram && bullet->task == NO_TASK)) {
		return 0;
	}
	return pattern->split || pattern->homing > 0 ? MOST_DOUBT : 3;
}

/* Lists the lanes that sift might keep, from the block's arrays alone, and returns how many there are. */
VECTORISED static int shortlist(const BulletBlock *restrict block, const Intent *intent, uint8_t *restrict lanes)
{
	float speed = speedOf(intent, false), horizon = (float)intent->horizon;
	float room = block->header.reach + MOST_DOUBT + intent->player->ship->hitbox + intent->margin + 1.5F * intent->blur;
	/* A misjudged bullet may seem to pass at any other time. */
	float slack = intent->blur > 0 ? horizon : SLACK_TICKS;
	Vec ship = intent->player->pos;
	int isNear[BLOCK_LANES], used = block->header.used, count = 0;
	for (int lane = 0; lane < used; lane++) {
		isNear[lane] =
			passesNear(vecSub(bulletPos(block, lane), ship), bulletStep(block, lane), room, slack, speed, horizon);
	}
	for (int lane = 0; lane < used; lane++) {
		lanes[count] = (uint8_t)lane;
		count += isNear[lane];
	}
	return count;
}

static void gatherThreats(Threats *threats, const Stage *stage, Intent *intent)
{
	threats->count = threats->sifted = 0;
	intent->work += (int64_t)stage->entities->links.count * 2 * WORK_NOTICE;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entity->deadly || entity->solid) {
			considerEntity(threats, intent, entity);
		}
	}
	EACH (const CurvedLaser, trail, *stage->trails) {
		considerTrail(threats, stage, intent, trail);
	}
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		if (!areFewerThan(threats, intent, MAX_THREATS)) {
			break;
		}
		intent->work += (int64_t)block->header.live * WORK_NOTICE * (intent->blur > 0 ? 2 : 1);
		uint8_t lanes[BLOCK_LANES] = {0};
		for (int i = 0, count = shortlist(block, intent, lanes); i < count; i++) {
			int lane = lanes[i];
			const Bullet *bullet = bulletAt(block, lane);
			consider(threats, intent, vecAdd(bulletPos(block, lane), misjudgement(intent, bullet)),
			         bulletStep(block, lane), bulletRadius(bullet) + doubtAbout(bullet));
		}
	}
	sift(threats, intent);
	/* Harmless ones fill the last group. */
	for (int i = threats->count; i % GROUP_LANES != 0; i++) {
		setThreat(threats, i, (Vec){0}, (Vec){0}, -INFINITY);
	}
}

/* A touch costs most when it is soon; a near miss costs a little. */
static inline float peril(float gap, float time, float margin)
{
	float closeness = clampFloat(1 - gap / margin, 0, 2);
	return ((gap < 1.5F ? HIT_COST : 0) + 300 * closeness * closeness) / (time + 6);
}

static inline float passingPeril(Vec from, Vec step, float start, float ticks, float radius, float margin)
{
	float time = nearestTime(from, step, ticks);
	return peril(vecLength(vecAlong(from, step, time)) - radius, start + time, margin);
}

/* It stops adding once the total and `besides` come to `enough`. */
VECTORISED static float threatCost(const Threats *restrict threats, Plan plan, const Intent *intent, float besides,
                                   float enough)
{
	float total = 0, horizon = (float)intent->horizon, margin = intent->margin;
	for (ptrdiff_t first = 0; first < threats->count && besides + total < enough; first += GROUP_LANES) {
		float costs[GROUP_LANES];
#pragma GCC unroll 1
		for (ptrdiff_t lane = 0; lane < GROUP_LANES; lane++) {
			ptrdiff_t i = first + lane;
			Vec from = {threats->x[i], threats->y[i]}, step = {threats->dx[i], threats->dy[i]},
				closing = vecSub(step, plan.step);
			/* Both legs start a tick in: where it is now can't be helped, and would hide which way leads out. */
			float moving = passingPeril(vecAdd(from, closing), closing, 1, plan.ticks - 1, threats->radius[i], margin);
			float standing = passingPeril(vecAlong(from, closing, plan.ticks), step, plan.ticks, horizon - plan.ticks,
			                              threats->radius[i], margin);
			costs[lane] = maxFloat(moving, standing);
		}
		for (int lane = 0; lane < GROUP_LANES; lane++) {
			total += costs[lane];
		}
	}
	return total;
}

/* Notes where the beam will be at each tick that is sampled, if the ship could be near it by then. */
static void foreseeLaser(Beams *beams, const Stage *stage, const Intent *intent, const Laser *laser)
{
	const Entity *owner = muzzleCarrier(&laser->muzzle, stage->entities);
	int untilBurn = laser->burnsAt - stage->tick,
		last = minInt(maxInt(intent->horizon, untilBurn + 1), untilBurn + laser->beam.duration);
	float turn = perTick(laser->beam.turn) * laser->muzzle.side;
	float speed = maxFloat(speedOf(intent, false), speedOf(intent, true));
	Vec heading = vecTurn(laser->heading, vecFromAngle(turn)), stride = vecFromAngle(turn * LASER_SAMPLE_TICKS);
	for (int tick = maxInt(1, untilBurn); tick <= last && !POOL_IS_FULL(*beams);
	     tick += LASER_SAMPLE_TICKS, heading = vecTurn(heading, stride)) {
		Vec pos = owner ? vecAlong(laser->pos, owner->step, (float)tick) : laser->pos;
		float reach = intent->player->ship->hitbox + intent->margin + speed * (float)(tick + 3);
		if (laserGap(&laser->beam, pos, heading, intent->player->pos) < reach) {
			beams->items[beams->count++] = (Sighting){laser, pos, heading, (float)tick};
		}
	}
}

/* Each laser counts at its worst moment. */
static float laserCost(const Beams *beams, Plan plan, const Intent *intent)
{
	float total = 0, worst = 0, stride = 2 * vecLength(plan.step);
	const Laser *laser = NULL;
	EACH (const Sighting, seen, *beams) {
		if (seen->laser != laser) {
			laser = seen->laser;
			total += worst;
			worst = 0;
		}
		Vec ship = vecAlong(intent->player->pos, plan.step, minFloat(seen->tick, plan.ticks));
		float gap =
			laserGap(&seen->laser->beam, seen->pos, seen->heading, ship) - intent->player->ship->hitbox - stride;
		worst = maxFloat(worst, peril(gap, seen->tick, intent->margin));
	}
	return total + worst;
}

INLINED float placeCost(Plan plan, const Intent *intent)
{
	Vec soon = vecAlong(intent->player->pos, plan.step, minFloat(plan.ticks, (float)maxInt(6, intent->commitment)));
	Vec end = vecAlong(intent->player->pos, plan.step, plan.ticks), gap = vecSub(intent->goal, soon);
	float edge = minFloat(minFloat(end.x, FIELD_WIDTH - end.x), FIELD_HEIGHT - end.y);
	int preferred = intent->prefersFocus ? BUTTON_FOCUS : 0;
	float edgeWeight = intent->roams ? 0 : 0.04F, focusCost = 0.15F + intent->focusWeight;
	return (fabsf(gap.x) * 0.05F + fabsf(gap.y) * 0.03F) * (1 + intent->haste) +
	       maxFloat(0, EDGE_COMFORT - edge) * edgeWeight + ((plan.input & BUTTON_FOCUS) != preferred ? focusCost : 0) +
	       (plan.input != intent->current ? 0.1F : 0);
}

INLINED float ticksToEdge(float at, float step, float size)
{
	return step == 0 ? INFINITY : ((step < 0 ? SHIP_MARGIN : size - SHIP_MARGIN) - at) / step;
}

static void addPlans(Plans *plans, const Intent *intent, bool focused)
{
	static const Input ways[WAYS] = {0,
	                                 BUTTON_LEFT,
	                                 BUTTON_RIGHT,
	                                 BUTTON_UP,
	                                 BUTTON_DOWN,
	                                 BUTTON_LEFT | BUTTON_UP,
	                                 BUTTON_RIGHT | BUTTON_UP,
	                                 BUTTON_LEFT | BUTTON_DOWN,
	                                 BUTTON_RIGHT | BUTTON_DOWN};
	static const int lengths[LENGTHS] = {4, 11, 24};
	float speed = speedOf(intent, focused);
	int count = plans->count;
#pragma GCC unroll 9
	for (int way = 0; way < WAYS; way++) {
		Vec step = vecScale(inputDirection(ways[way]), speed);
		float room = intent->roams ? INFINITY
		                           : minFloat(ticksToEdge(intent->player->pos.x, step.x, FIELD_WIDTH),
		                                      ticksToEdge(intent->player->pos.y, step.y, FIELD_HEIGHT));
		float shorter = 0;
		for (int i = 0; i < LENGTHS; i++) {
			float ticks = minFloat((float)maxInt(lengths[i], intent->commitment), room);
			plans->input[count] = ways[way] | (focused ? BUTTON_FOCUS : 0);
			plans->dx[count] = step.x;
			plans->dy[count] = step.y;
			plans->ticks[count] = ticks;
			count += (room >= 1) & (ticks != shorter);
			shorter = ticks;
		}
	}
	plans->count = count;
}

INLINED Plan planAt(const Plans *plans, int i)
{
	return (Plan){plans->input[i], {plans->dx[i], plans->dy[i]}, plans->ticks[i]};
}

VECTORISED static void costPlaces(Plans *restrict plans, const Intent *restrict intent)
{
	for (int i = 0; i < PLAN_ROOM; i++) {
		plans->placeCost[i] = placeCost(planAt(plans, i), intent);
	}
}

Input dodge(const Stage *stage, Intent *intent)
{
	Threats threats;
	gatherThreats(&threats, stage, intent);
	Beams beams;
	beams.count = 0;
	EACH (const Laser, laser, *stage->lasers) {
		foreseeLaser(&beams, stage, intent, laser);
		intent->work += WORK_FORESEE;
	}

	Plans plans = {0};
	addPlans(&plans, intent, intent->alwaysFocused);
	if (intent->canFocus) {
		addPlans(&plans, intent, true);
	}
	costPlaces(&plans, intent);

	Input best = 0;
	float lowest = INFINITY;
	for (int i = 0; i < plans.count; i++) {
		float cost = plans.placeCost[i];
		if (cost >= lowest) {
			continue;
		}
		Plan plan = planAt(&plans, i);
		intent->work += threats.count * WORK_THREAT + beams.count * WORK_SIGHTING;
		float danger = threatCost(&threats, plan, intent, cost, lowest);
		danger += cost + danger < lowest ? laserCost(&beams, plan, intent) : 0;
		if (cost + danger < lowest) {
			lowest = cost + danger;
			best = (Input)plan.input;
			intent->doomed = danger * (float)(intent->horizon + 6) > HIT_COST;
		}
	}
	return best;
}
