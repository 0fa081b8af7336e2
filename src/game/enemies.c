#include "game/stage.h"

enum {
	WARP_TICKS = 30, /* harmless for this long after appearing in mid-field */
	ENTRY_TIMEOUT = 30 * TICK_RATE,
	DELIVERY_TICKS = 2 * TICK_RATE,
	SHIELD_REST_TICKS = TICK_RATE,
	SHIELD_REGROWTH_TICKS = 3 * TICK_RATE,
};

static const Behaviour enemyBehaviour;

bool entityIsEnemy(const Entity *entity)
{
	return entity->behaviour->die == enemyDie;
}

Event entityEvent(const Entity *entity, EventType type)
{
	return (Event){type, .at = entity->pos, .size = shapeReach(entity->hitbox), .name = entity->def->name,
	               .enemy = entityIsEnemy(entity) ? entity->enemy.def : NULL};
}

static bool isWithin(const Entity *self, Vec margin)
{
	return boxHolds((Box){-margin.x, -margin.y, FIELD_WIDTH + 2 * margin.x, FIELD_HEIGHT + 2 * margin.y}, self->pos);
}

void enemyAppear(Stage *stage, Entity *self)
{
	self->enemy.appearedAt = stage->tick;
	self->solid = !self->enemy.def->friendly;
	armamentStart(stage, &self->enemy.armament, self->enemy.def->fire);
}

static void appearIfOnField(Stage *stage, Entity *self)
{
	if (self->enemy.appearedAt == UNSET &&
	    (!stageHasField(stage) || isWithin(self, vecScale(shapeReach(self->hitbox), 0.5F)))) {
		enemyAppear(stage, self);
	}
}

static void spawn(Stage *stage, const Enemy *def, Departure departure, bool mayWarp)
{
	const GroundRules *ground = stage->ground.rules;
	Entity *self = entityAddAs(stage, ground ? ground->enemy : &enemyBehaviour, def, departure.at);
	if (!self) {
		return;
	}
	self->holdsWave = true;
	self->enemy = (EnemyState){def, .shield = def->shield, .appearedAt = UNSET};
	if (ground) {
		ground->arrive(stage, self);
	} else {
		flightStart(self, departure);
	}
	if (stageIsPatrol(stage)) {
		fighterStart(stage, self, departure.at);
	}
	appearIfOnField(stage, self);
	bool isSeen = self->enemy.appearedAt != UNSET && (stageHasField(stage) || boxHolds(stage->sight, self->pos));
	bool cameWithMap = ground && stage->tick == 0;
	self->enemy.warped = mayWarp && isSeen && !cameWithMap;
	Event event = entityEvent(self, EVENT_SPAWN);
	event.value = self->enemy.warped;
	stageEmit(stage, event);
}

void enemySpawn(Stage *stage, const Enemy *def, Departure departure)
{
	spawn(stage, def, departure, true);
}

static void release(Stage *stage, const Entity *parent, const Brood *brood)
{
	const Route *route = &brood->enemy->route;
	/* One that began outside and flew away would never appear, and the wave would wait for it. */
	Vec from = stageHasField(stage) ? boxClamp(PLAYFIELD, parent->pos) : parent->pos;
	for (int i = 0; i < brood->count && entitiesHaveRoom(&stage->entities); i++) {
		stageSpend(stage, stage->content->mission ? stage->entities.links.count : 0, WORK_GLANCE);
		if (!parent->removed && !forcesHaveRoom(stage)) {
			return;
		}
		float angle = brood->count > 1 ? brood->spread * (fraction(i, brood->count - (brood->spread < 360)) - 0.5F) : 0;
		spawn(stage, brood->enemy, (Departure){route, from, {0, 0}, 1, route->angle + angle, route->speed}, false);
	}
}

bool enemyHoldsFire(const Stage *stage, const Muzzle *muzzle)
{
	const Entity *owner = muzzleCarrier(muzzle, &stage->entities);
	if (!owner || !entityIsEnemy(owner)) {
		return false;
	}
	bool isUnseen = !boxHolds(stage->sight, owner->pos) && !patrolThreatensWard(stage, owner);
	bool isBlind = stageIs(stage, MODE_BOARDING) && !owner->enemy.footing.seesLeo;
	return isUnseen || isBlind || vecWithin(owner->pos, stage->player.pos, stage->content->game.arcade->holdFire);
}

static void takeRevenge(Stage *stage, const Entity *self)
{
	Muzzle muzzle = muzzleOn(self, 0);
	if (self->enemy.def->revenge && !enemyHoldsFire(stage, &muzzle)) {
		muzzle.at = self->pos;
		muzzle.attached = false;
		patternFire(stage, self->enemy.def->revenge, muzzle);
	}
}

static void dropPods(Stage *stage, const Entity *self)
{
	podsDrop(stage, self->enemy.def->drops.items, self->enemy.def->drops.count, self->pos);
}

static void leave(Stage *stage, Entity *self, EventType how)
{
	if (self->enemy.def->friendly && self->holdsWave && self->enemy.appearedAt != UNSET) {
		dropPods(stage, self); /* it is leaving before its delivery was due */
	}
	stage->wave.missed += how == EVENT_ESCAPE && !self->enemy.def->friendly;
	stageEmit(stage, entityEvent(self, how));
	self->removed = true;
}

static bool isTimeToDeliver(const Stage *stage, const Entity *self, int shown)
{
	bool inSight = boxHolds(stage->sight, self->pos);
	return !stageHasField(stage) ? shown >= DELIVERY_TICKS && inSight
	                             : shown >= DELIVERY_TICKS || (shown > WARP_TICKS && !inSight);
}

void enemyAct(Stage *stage, Entity *self, int shown)
{
	EnemyState *enemy = &self->enemy;
	const Enemy *def = enemy->def;
	self->deadly = self->solid && (!enemy->warped || shown >= WARP_TICKS);
	armamentTick(stage, self, &enemy->armament, def->fire);
	if (def->launch && shown > 0 && shown % def->launch->every == 0 && boxHolds(stage->sight, self->pos)) {
		release(stage, self, def->launch);
	}
	if (enemy->shield > 0 && stage->tick - self->hitAt > SHIELD_REST_TICKS) {
		enemy->shield = minFloat(def->shield, enemy->shield + def->shield / SHIELD_REGROWTH_TICKS);
	}
	if (def->friendly && self->holdsWave && isTimeToDeliver(stage, self, shown)) {
		dropPods(stage, self);
		self->holdsWave = false;
	}
	if (shown == def->fuse) {
		takeRevenge(stage, self);
		leave(stage, self, EVENT_DETONATE);
	}
}

static bool isGone(const Entity *self, int age)
{
	if (self->enemy.appearedAt == UNSET) {
		return age > ENTRY_TIMEOUT;
	}
	/* A swing can carry it out over the side and back. */
	const Route *route = self->enemy.flight.route;
	Vec sway = vecScale(vecSideways(vecFromAngle(route->angle)), route->path == PATH_SWING ? 2 * route->width : 0);
	Vec margin = vecAdd(vecScale(shapeReach(self->hitbox), 1.5F), (Vec){fabsf(sway.x) + 24, fabsf(sway.y) + 24});
	return flightIsOutbound(&self->enemy.flight) && !isWithin(self, margin);
}

static void tick(Stage *stage, Entity *self)
{
	int age = stage->tick - self->born;
	if (stageIsPatrol(stage)) {
		stageSpend(stage, self->enemy.def->huntsWards ? stage->entities.links.count : 0, WORK_GLANCE);
		fighterStep(stage, self);
		enemyAct(stage, self, age);
		return;
	}
	bool stays = age == 0 || flightStep(self, age, stage->player.pos);
	appearIfOnField(stage, self);
	if (!stays || (!boxHolds(PLAYFIELD, self->pos) && isGone(self, age))) {
		leave(stage, self, EVENT_ESCAPE);
	} else if (self->enemy.appearedAt != UNSET) {
		enemyAct(stage, self, stage->tick - self->enemy.appearedAt);
	}
}

void enemyTakeDamage(Stage *stage, Entity *self, float damage, Vec at)
{
	EnemyState *enemy = &self->enemy;
	self->hitAt = stage->tick;
	stageEmit(stage, (Event){enemy->shield > 0 ? EVENT_SHIELD_HIT : EVENT_HIT, .at = at});
	if (enemy->shield > 0) {
		enemy->shield = maxFloat(0, enemy->shield - damage);
		if (enemy->shield == 0) {
			stageEmit(stage, entityEvent(self, EVENT_SHIELD_BREAK));
		}
		return;
	}
	self->health -= damage;
	if (self->health <= 0) {
		self->behaviour->die(stage, self);
	}
}

void enemyDie(Stage *stage, Entity *self)
{
	const Enemy *def = self->enemy.def;
	Event event = entityEvent(self, EVENT_KILL);
	event.value = scoreKill(stage, def->score);
	stageEmit(stage, event);
	missionCount(stage, self->def);
	stage->wave.killed += stageHasField(stage);
	stage->wave.lastKill = self->pos;
	if (def->fuse == UNSET) {
		takeRevenge(stage, self);
	}
	self->removed = true;
	dropPods(stage, self);
	if (def->splits) {
		release(stage, self, def->splits);
	}
}

void enemiesDestroyAll(Stage *stage)
{
	EACH_ENTITY (Entity, entity, &stage->entities) {
		if (entityIsEnemy(entity) && !entity->enemy.def->friendly) {
			leave(stage, entity, EVENT_DETONATE);
		}
	}
}

Pose enemyPose(const Scene *scene, const Stage *stage, const Entity *self)
{
	Pose pose = poseAt(scene, sceneAt(scene, self->pos, self->step));
	pose.heading = self->heading;
	pose.seconds += (float)(self->handle.generation % 64) * 0.137F;
	pose.color = faded(WHITE, self->enemy.warped ? fraction(stage->tick - self->born + 1, WARP_TICKS / 2) : 1);
	return pose;
}

void enemyDrawPosed(const Scene *scene, const Stage *stage, const Entity *self, Pose pose)
{
	const EnemyState *enemy = &self->enemy;
	sceneSprite(scene, enemy->def->sprite, pose);

	float glow = 1 - fraction(stage->tick - self->hitAt, HIT_GLOW_TICKS);
	if (enemy->shield > 0) {
		Vec reach = shapeReach(self->hitbox);
		Color color = faded(WHITE, 0.3F + 0.4F * enemy->shield / enemy->def->shield + 0.3F * glow);
		sceneIcon(scene, SPRITE_ENEMY_SHIELD, pose.at, 3.2F * maxFloat(reach.x, reach.y), color);
		return;
	}
	bool aboutToGoOff = enemy->def->fuse != UNSET && enemy->appearedAt != UNSET &&
	                    enemy->appearedAt + enemy->def->fuse - stage->tick < TICK_RATE;
	glow = aboutToGoOff ? 0.5F + 0.5F * sineOfTurns(scene->seconds * 6) : glow;
	if (glow > 0) {
		pose.color = faded(WHITE, glow);
		pose.additive = true;
		sceneSprite(scene, enemy->def->sprite, pose);
	}
}

static void draw(const Scene *scene, const Stage *stage, const Entity *self)
{
	Pose pose = enemyPose(scene, stage, self);
	if (stageHasField(stage) && flightIsAiming(&self->enemy.flight)) {
		drawLine(scene->list, pose.at, vecAlong(pose.at, self->heading, FIELD_HEIGHT), 2,
		         faded((Color)RGB(0xff6050), 0.3F));
	}
	enemyDrawPosed(scene, stage, self, pose);
}

static const Behaviour enemyBehaviour = {tick, draw, enemyTakeDamage, enemyDie};
