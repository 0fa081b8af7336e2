#include "game/enemies.h"

#include "game/fire/patterns.h"
#include "game/fire/weapons.h"
#include "game/mode.h"

#include "game/scroll.h"
#include "game/ship/pods.h"
#include "game/ship/pounce.h"
#include "game/ship/score.h"

enum {
	DELIVERY_TICKS = 2 * TICK_RATE,
	SHIELD_REST_TICKS = TICK_RATE,
	SHIELD_REGROWTH_TICKS = 3 * TICK_RATE,
};

static bool isShootable(const Entity *self)
{
	return !self->enemy.def->friendly && !self->enemy.def->hull && self->shields == 0;
}

void enemyAppear(Stage *stage, Entity *self)
{
	self->enemy.appearedAt = stage->tick;
	self->solid = isShootable(self);
	armamentStart(stage, self, &self->enemy.armament, self->enemy.def->fire);
}

Departure enemyDeparture(Stage *stage, const Enemy *def, Vec at, int index, int count)
{
	Member member = {index, count, stage->challenge.rank,
	                 hashInt(stage->setup.seed, stage->entities->links.generation)};
	Enemy copy = *def;
	memberApply(member, &copy.def, stageLedger(stage));
	return (Departure){copy.route, member, at, .side = 1, .angle = copy.route.angle, .speed = copy.route.speed};
}

Entity *enemyAdd(Stage *stage, const Behaviour *behaviour, const Enemy *def, Vec at, bool isGround)
{
	Entity *self = entityAddAs(stage, behaviour, def, at);
	if (self) {
		self->holdsWave = !def->hull; /* a hull's mounts do */
		self->altitude = !isGround ? ALTITUDE_AIR : def->hull ? ALTITUDE_HULL : ALTITUDE_GROUND;
		self->enemy = (EnemyState){def, .shield = def->shield, .appearedAt = UNSET, .isGround = isGround};
	}
	return self;
}

void enemyAnnounce(Stage *stage, Entity *self)
{
	Event event = entityEvent(self, EVENT_SPAWN);
	event.value = self->enemy.warped;
	event.detail = self->enemy.isGround;
	stageEmit(stage, event);
	if (self->enemy.def->mounts.count > 0 && stage->mode->attachMounts) {
		stage->mode->attachMounts(stage, self, self->enemy.def->mounts, false);
		self->solid &= self->shields == 0;
	}
}

void enemySpawn(Stage *stage, const Enemy *def, Departure departure)
{
	Entity *self = enemyAdd(stage, stage->mode->enemy, def, departure.at, def->ground);
	if (!self) {
		return;
	}
	self->enemy.group = departure.group;
	self->enemy.route = departure.route;
	self->enemy.member = departure.member;
	self->enemy.warped = stage->mode->arrive(stage, self, departure) && !departure.released && !def->hull;
	enemyAnnounce(stage, self);
}

bool enemyIsInSight(Stage *stage, const Entity *self)
{
	return boxHolds(stage->sight, self->pos);
}

static void release(Stage *stage, const Entity *parent, const Brood *brood)
{
	for (int i = 0; i < brood->count && entitiesHaveRoom(stage->entities); i++) {
		if (!parent->removed && stage->director->hasRoom && !stage->director->hasRoom(stage)) {
			return;
		}
		float angle = brood->count > 1 ? brood->spread * (fraction(i, brood->count - (brood->spread < 360)) - 0.5F) : 0;
		Departure departure = enemyDeparture(stage, brood->enemy, parent->pos, i, brood->count);
		departure.angle += angle;
		departure.released = true;
		enemySpawn(stage, brood->enemy, departure);
	}
}

static void takeRevenge(Stage *stage, const Entity *self)
{
	Muzzle muzzle = muzzleOn(self, 0, stage->tick);
	if (self->enemy.def->revenge && !muzzleHoldsFire(stage, &muzzle)) {
		muzzle.at = self->pos;
		muzzle.attached = false;
		patternFire(stage, self->enemy.def->revenge, muzzle, NULL);
	}
}

static void dropPods(Stage *stage, const Entity *self)
{
	podsDrop(stage, self->enemy.def->drops.items, self->enemy.def->drops.count, self->pos);
}

/* For one that has just been removed. `killer` is NULL unless it was shot. */
static void leaveCarrier(Stage *stage, const Entity *self, Player *killer)
{
	const Mount *mount = self->enemy.seat.def;
	Entity *carrier = mount ? enemyCarrier(stage, self) : NULL;
	if (!carrier) {
		return;
	}
	carrier->mounts--;
	carrier->shields -= mount->shields;
	carrier->engines -= mount->drives;
	if (killer && entityIsEnemy(carrier) && carrier->enemy.def->hull) {
		if (carrier->mounts == 0 || mount->vital) {
			carrier->behaviour->die(stage, carrier, killer);
		}
	} else if (killer && mount->damage > 0) {
		carrier->behaviour->takeDamage(
			stage, carrier,
			(Blow){entityHealth(carrier).full * mount->damage / 100, self->pos, killer, .pierces = true});
	}
}

void enemyLeave(Stage *stage, Entity *self, EventType how)
{
	if (self->enemy.def->friendly && self->holdsWave && self->enemy.appearedAt != UNSET) {
		dropPods(stage, self); /* it is leaving before its delivery was due */
	}
	stage->wave.missed += how == EVENT_ESCAPE && !self->enemy.def->friendly && !self->enemy.def->hull;
	stageEmit(stage, entityEvent(self, how));
	self->removed = true;
	leaveCarrier(stage, self, NULL);
}

static bool isTimeToDeliver(const Stage *stage, const Entity *self, int shown, bool passesBy)
{
	bool inSight = boxHolds(stage->sight, self->pos);
	return passesBy ? shown >= DELIVERY_TICKS || (shown > WARP_TICKS && !inSight) : shown >= DELIVERY_TICKS && inSight;
}

void enemyAct(Stage *stage, Entity *self, bool passesBy)
{
	int shown = stage->tick - self->enemy.appearedAt;
	EnemyState *enemy = &self->enemy;
	const Enemy *def = enemy->def;
	if (def->mounts.count > 0) {
		self->solid = isShootable(self);
	}
	self->deadly = !def->friendly && !enemy->isGround && (!enemy->warped || shown >= WARP_TICKS);
	armamentTick(stage, self, &enemy->armament, def->fire);
	if (def->launch && shown > 0 && shown % def->launch->every == 0 && boxHolds(stage->sight, self->pos)) {
		release(stage, self, def->launch);
	}
	if (enemy->shield > 0 && stage->tick - self->hitAt > SHIELD_REST_TICKS) {
		enemy->shield = minFloat(def->shield, enemy->shield + def->shield / SHIELD_REGROWTH_TICKS);
	}
	if (def->friendly && self->holdsWave && isTimeToDeliver(stage, self, shown, passesBy)) {
		dropPods(stage, self);
		self->holdsWave = false;
	}
	if (shown == def->fuse) {
		takeRevenge(stage, self);
		enemyLeave(stage, self, EVENT_DETONATE);
	}
}

void enemyTakeDamage(Stage *stage, Entity *self, Blow blow)
{
	EnemyState *enemy = &self->enemy;
	bool isSoaked = enemy->shield > 0 && !blow.pierces;
	self->hitAt = stage->tick;
	stageEmit(stage, (Event){isSoaked ? EVENT_SHIELD_HIT : EVENT_HIT, .at = blow.at});
	if (isSoaked) {
		enemy->shield = maxFloat(0, enemy->shield - blow.damage);
		if (enemy->shield == 0) {
			stageEmit(stage, entityEvent(self, EVENT_SHIELD_BREAK));
		}
		return;
	}
	self->health -= blow.damage;
	if (self->health <= 0) {
		self->behaviour->die(stage, self, blow.by);
	}
}

void enemyDie(Stage *stage, Entity *self, Player *killer)
{
	const Enemy *def = self->enemy.def;
	Event event = entityEvent(self, EVENT_KILL);
	event.value = scoreKill(stage, killer, def->score, self->pos);
	playerEmit(stage, killer, event);
	stageCount(stage, self->def);
	if (def->fuse == UNSET) {
		takeRevenge(stage, self);
	}
	pounceKill(stage, killer, self);
	self->removed = true;
	dropPods(stage, self);
	if (def->splits) {
		release(stage, self, def->splits);
	}
	leaveCarrier(stage, self, killer);
}

void enemiesDestroyAll(Stage *stage)
{
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entityIsEnemy(entity) && !entity->enemy.def->friendly && entity->altitude != ALTITUDE_HULL) {
			enemyLeave(stage, entity, EVENT_DETONATE);
		}
	}
}

Pose enemyPose(const Scene *scene, const Stage *stage, const Entity *self)
{
	Pose pose = poseAt(scene, sceneAt(scene, self->pos, self->step));
	pose.heading = self->heading;
	pose.aim = self->enemy.def->sprite->parts.count > 0 ? playerDirectionFrom(stage, self->pos) : DOWN;
	pose.seconds += (float)(self->handle.generation % 64) * 0.137F;
	pose.color = faded(WHITE, self->enemy.warped ? fraction(stage->tick - self->born + 1, WARP_TICKS / 2) : 1);
	if (self->altitude == ALTITUDE_HULL && self->mounts == 0) {
		pose.color = faded(pose.color, scrollOpacity(stage, self->born));
	}
	return pose;
}

void shieldDraw(const Scene *scene, const Entity *self, float opacity)
{
	Vec reach = shapeReach(self->hitbox);
	sceneIcon(scene, SPRITE_ENEMY_SHIELD, sceneAt(scene, self->pos, self->step), 3.2F * maxFloat(reach.x, reach.y),
	          faded(WHITE, opacity));
}

void enemyDrawPosed(const Scene *scene, const Stage *stage, const Entity *self, Pose pose)
{
	const EnemyState *enemy = &self->enemy;
	sceneSprite(scene, enemy->def->sprite, pose);

	float glow = 1 - fraction(stage->tick - self->hitAt, HIT_GLOW_TICKS);
	if (enemy->shield > 0 || (self->shields > 0 && !enemy->def->hull)) {
		shieldDraw(scene, self,
		           enemy->shield > 0 ? 0.3F + 0.4F * enemy->shield / enemy->def->shield + 0.3F * glow : 0.6F);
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

void enemyDraw(const Scene *scene, const Stage *stage, const Entity *self)
{
	enemyDrawPosed(scene, stage, self, enemyPose(scene, stage, self));
}
