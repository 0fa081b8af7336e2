#include "game/enemies.h"

#include "game/fire/patterns.h"
#include "game/fire/weapons.h"
#include "game/mode.h"
#include "game/ship/pods.h"
#include "game/ship/pounce.h"
#include "game/ship/score.h"

enum {
	DELIVERY_TICKS = 2 * TICK_RATE,
	SHIELD_REST_TICKS = TICK_RATE,
	SHIELD_REGROWTH_TICKS = 3 * TICK_RATE,
};

void enemyAppear(Stage *stage, Entity *self)
{
	self->enemy.appearedAt = stage->tick;
	self->solid = !self->enemy.def->friendly;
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

void enemySpawn(Stage *stage, const Enemy *def, Departure departure)
{
	Entity *self = entityAddAs(stage, stage->mode->enemy, def, departure.at);
	if (!self) {
		return;
	}
	self->holdsWave = true;
	self->enemy = (EnemyState){
		def, departure.group, departure.route, departure.member, .shield = def->shield, .appearedAt = UNSET};
	self->enemy.warped = stage->mode->arrive(stage, self, departure) && !departure.released;
	Event event = entityEvent(self, EVENT_SPAWN);
	event.value = self->enemy.warped;
	stageEmit(stage, event);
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

void enemyLeave(Stage *stage, Entity *self, EventType how)
{
	if (self->enemy.def->friendly && self->holdsWave && self->enemy.appearedAt != UNSET) {
		dropPods(stage, self); /* it is leaving before its delivery was due */
	}
	stage->wave.missed += how == EVENT_ESCAPE && !self->enemy.def->friendly;
	stageEmit(stage, entityEvent(self, how));
	self->removed = true;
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
	self->deadly = self->solid && (!enemy->warped || shown >= WARP_TICKS);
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
	self->hitAt = stage->tick;
	stageEmit(stage, (Event){enemy->shield > 0 ? EVENT_SHIELD_HIT : EVENT_HIT, .at = blow.at});
	if (enemy->shield > 0) {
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
}

void enemiesDestroyAll(Stage *stage)
{
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entityIsEnemy(entity) && !entity->enemy.def->friendly) {
			enemyLeave(stage, entity, EVENT_DETONATE);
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

void enemyDraw(const Scene *scene, const Stage *stage, const Entity *self)
{
	enemyDrawPosed(scene, stage, self, enemyPose(scene, stage, self));
}
