#include "game/modes/boarding/boarding.h"

#include "game/enemies.h"
#include "game/fire/weapons.h"
#include "game/mission/mission.h"

enum {
	WAKING_MARGIN = 40,
	NOTICE_RANGE = 1200,
	STAND_OFF = 420,
	TURNING_SLACK = 90,
	WIND_UP_TICKS = 26,
	HOP_HEIGHT = 150,
	HOP_REST_TICKS = 45,
	HOVER_HEIGHT = 230,
	HOVER_SWAY = 260,
	SWAY_TICKS = 260,
	RESTING_ROOM = 2 * TILE,
	SNOOP_HEIGHT = 4 /* cells */
};

static bool flies(const Entity *self)
{
	return self->enemy.def->gait <= GAIT_FIXED;
}

static float topPace(const Stage *stage, const Entity *self)
{
	return perTick(self->enemy.route.speed) * stageHandicap(stage).enemySpeed;
}

static void face(Entity *self, float side)
{
	self->side = unitSign(side);
	self->heading = (Vec){self->side, 0};
}

bool boardingArrive(Stage *stage, Entity *self, Departure departure)
{
	Cell cell = cellAt(departure.at);
	self->pos = flies(self) ? cellCentre(cell) : cellStanding(cell, self->hitbox);
	*footingOf(self) = (Footing){{self->pos}, stage->tick + randomInt(&stage->random, 0, HOP_REST_TICKS)};
	self->health = self->maxHealth *= stageHandicap(stage).enemyHealth;
	face(self, stage->players->pos.x - self->pos.x);
	enemyAppear(stage, self);
	return stage->tick > 0 && boxHolds(stage->sight, self->pos);
}

void boardingSendSnoop(Stage *stage)
{
	const Boarding *rules = stageBoarding(stage);
	Leo *leo = leoOf(stage);
	Vec pos = leo->runner.body.pos;
	if (!vecWithin(pos, leo->restingAt, RESTING_ROOM)) {
		leo->restingAt = pos;
		leo->restingSince = stage->tick;
	}
	if (!rules->snoop || stage->goal != GOAL_OPEN || stage->tick - leo->restingSince < rules->snoopAfter) {
		return;
	}
	leo->restingSince = stage->tick;
	Cell cell = cellAt(pos);
	for (int i = 0; i < SNOOP_HEIGHT && terrainIsClear(worldOf(stage)->terrain, pos, cellCentre(cellAdd(cell, 0, -1)));
	     i++) {
		cell.y--;
	}
	forcesPlace(stage, rules->snoop, cellCentre(cell), (Vec){NAN, NAN});
}

const Entity *boardingBoss(const Stage *stage)
{
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entityIsEnemy(entity) && entity->enemy.def->title && entity->solid && footingOf(entity)->hasSeenLeo) {
			return entity;
		}
	}
	return NULL;
}

/* Until its next volley. */
static int ticksToFire(const Stage *stage, const Entity *self)
{
	int soonest = WIND_UP_TICKS;
	for (int i = 0; footingOf(self)->seesLeo && i < self->enemy.def->fire.count; i++) {
		if (weaponIsArmed(&self->enemy.def->fire.items[i], self)) {
			soonest = minInt(soonest, self->enemy.armament.due[i] - stage->tick);
		}
	}
	return soonest;
}

static bool canStepOn(const Stage *stage, const Entity *self)
{
	Vec reach = shapeReach(self->hitbox);
	Cell ahead = cellAt((Vec){self->pos.x + self->side * (reach.x + 2), self->pos.y + reach.y - 1});
	TileKind kind = terrainAt(worldOf(stage)->terrain, ahead);
	return kind != TILE_HAZARD && kind != TILE_WALL && terrainBears(worldOf(stage)->terrain, cellAdd(ahead, 0, 1));
}

/* It paces its floor; with Leo in view it closes in, and stands still to fire. Returns the share of its speed. */
static float walk(const Stage *stage, Entity *self, Vec gap)
{
	if (footingOf(self)->seesLeo) {
		face(self, gap.x);
		bool windsUp = ticksToFire(stage, self) < WIND_UP_TICKS;
		return fabsf(gap.x) > STAND_OFF && canStepOn(stage, self) && !windsUp ? 1 : 0;
	}
	if (!canStepOn(stage, self)) {
		face(self, -self->side);
	}
	return 0.6F;
}

/* It overshoots before it turns, which is the player's chance. */
static float charge(const Stage *stage, Entity *self, Vec gap)
{
	bool hunts = footingOf(self)->seesLeo && fabsf(gap.y) < 3 * TILE;
	bool hasOvershot = gap.x * self->side < -TURNING_SLACK - shapeReach(self->hitbox).x;
	if (hunts ? hasOvershot : !canStepOn(stage, self)) {
		face(self, -self->side);
	}
	if (!canStepOn(stage, self)) {
		return 0;
	}
	return hunts ? 1 : 0.4F;
}

/* It turns only at the ends of its floor, so whoever lets it pass has time to fire at its back. */
static float sweep(const Stage *stage, Entity *self, Vec gap)
{
	(void)gap;
	if (!canStepOn(stage, self)) {
		face(self, -self->side);
	}
	return canStepOn(stage, self) ? 1 : 0;
}

static float hop(const Stage *stage, Entity *self, Vec gap)
{
	Footing *footing = footingOf(self);
	if (!footing->body.grounded) {
		footing->restsUntil = stage->tick + HOP_REST_TICKS;
		return 1;
	}
	if (footing->seesLeo && stage->tick >= footing->restsUntil) {
		face(self, gap.x);
		footing->body.step.y = -jumpPace(stageBoarding(stage), HOP_HEIGHT);
	}
	return 0;
}

/* It sways to and fro above him, where only upward fire reaches. */
static void hover(const Stage *stage, Entity *self, Vec gap)
{
	Footing *footing = footingOf(self);
	float turns = (float)((stage->tick + (int)self->handle.generation * 67) % SWAY_TICKS) / SWAY_TICKS;
	Vec wish = {gap.x + HOVER_SWAY * sineOfTurns(turns), gap.y - HOVER_HEIGHT + 40 * sineOfTurns(turns * 3)};
	float pace = footing->seesLeo ? minFloat(topPace(stage, self), vecLength(wish) / 8) : 0;
	footing->body.step = vecMix(footing->body.step, vecScale(vecUnit(wish), pace), 0.08F);
	face(self, footing->seesLeo ? gap.x : self->side);
}

typedef float (*GaitStep)(const Stage *stage, Entity *self, Vec gap);

static void move(Stage *stage, Entity *self)
{
	static const GaitStep gaits[] = {
		[GAIT_WALK] = walk, [GAIT_CHARGE] = charge, [GAIT_HOP] = hop, [GAIT_SWEEP] = sweep};
	const Enemy *def = self->enemy.def;
	Body *body = &footingOf(self)->body;
	Vec gap = vecSub(stage->players->pos, self->pos);
	if (def->gait == GAIT_FLY) {
		hover(stage, self, gap);
	} else if (def->gait == GAIT_STAND && footingOf(self)->seesLeo) {
		face(self, gap.x);
	} else if (gaits[def->gait]) {
		float share = gaits[def->gait](stage, self, gap);
		/* Those that come out of one vent set off one after another. */
		share = body->grounded && stage->tick < footingOf(self)->restsUntil ? 0 : share;
		body->step.x = share * self->side * topPace(stage, self);
	}
	if (!flies(self)) {
		bodyFall(body, stageBoarding(stage));
	}
	terrainMove(worldOf(stage)->terrain, body, shapeReach(self->hitbox), false);
	self->step = vecSub(body->pos, self->pos);
	self->pos = body->pos;
}

static void watchForLeo(Stage *stage, Entity *self)
{
	Footing *footing = footingOf(self);
	Vec leo = leoOf(stage)->runner.body.pos;
	footing->seesLeo = stage->players->state == PLAYER_ACTIVE && vecWithin(leo, self->pos, NOTICE_RANGE) &&
	                   terrainIsClear(worldOf(stage)->terrain, self->pos, leo);
	footing->hasSeenLeo |= footing->seesLeo;
}

/* Out of sight it sleeps, and can't hurt or be hurt. */
static void tick(Stage *stage, Entity *self)
{
	EnemyState *enemy = &self->enemy;
	if (!boxHolds(boxGrown(stage->sight, WAKING_MARGIN + shapeReach(self->hitbox).x), self->pos)) {
		self->solid = self->deadly = footingOf(self)->seesLeo = false;
		self->step = (Vec){0};
		enemy->appearedAt = UNSET;
		return;
	}
	if (enemy->appearedAt == UNSET) {
		enemyAppear(stage, self);
	}
	watchForLeo(stage, self);
	move(stage, self);
	/* Or one could lie in a pit where no shot reaches. */
	Vec feet = vecAlong(self->pos, DOWN, shapeReach(self->hitbox).y - 1);
	if (footingOf(self)->body.grounded && !flies(self) &&
	    terrainAt(worldOf(stage)->terrain, cellAt(feet)) == TILE_HAZARD) {
		enemyDie(stage, self, stage->players);
	} else {
		enemyAct(stage, self, false);
	}
}

static void draw(const Scene *scene, const Stage *stage, const Entity *self)
{
	if (!sceneShows(scene, self->pos, SIGHT_WIDTH / 2.0F)) {
		return;
	}
	Pose pose = enemyPose(scene, stage, self);
	int gait = self->enemy.def->gait;
	pose.flipped = self->side < 0 && gait != GAIT_FIXED;
	pose.frame = gait == GAIT_WALK && self->step.x == 0 ? 0 : FRAME_BY_TIME;
	float windUp = 1 - fraction(ticksToFire(stage, self), WIND_UP_TICKS);
	if (windUp > 0) {
		sceneIcon(scene, SPRITE_GLOW, pose.at, 5 * shapeReach(self->hitbox).y, faded((Color)RGB(0xff5ac8), windUp));
	}
	enemyDrawPosed(scene, stage, self, pose);
}

const Behaviour boardingEnemy = {ENTITY_ENEMY, tick, draw, enemyTakeDamage, enemyDie};
