#include "game/modes/tactics/tactics.h"

#include "game/enemies.h"

enum { RALLY_RANGE = 4, WALKING_HASTE = 3 };

static const Behaviour mageBehaviour;

bool entityIsMage(const Entity *entity)
{
	return entity->behaviour == &mageBehaviour;
}

const Entity *unitAt(const Stage *stage, Cell cell)
{
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (cellIs(unitCell(entity), cell)) {
			return entity;
		}
	}
	return NULL;
}

Hardship battleHardship(const Stage *stage)
{
	const Tactics *rules = stage->content->game.tactics;
	const Hardship *const each[DIFFICULTY_COUNT] = {rules->easy, rules->normal, rules->hard, rules->insane};
	return each[stage->setup.difficulty] ? *each[stage->setup.difficulty] : (Hardship){.health = 1, .damage = 1};
}

int unitDamage(const Stage *stage, const Entity *attacker, int damage)
{
	float scale = entityIsMage(attacker) ? 1 : battleHardship(stage).damage;
	return maxInt(minInt(1, damage), (int)roundf((float)damage * scale)) + unitGear(stage, attacker, STAT_STAFF);
}

void mageSpawn(Stage *stage, const Enemy *def, Vec at)
{
	Entity *self = entityAddAs(stage, &mageBehaviour, def, at);
	self->enemy.def = def;
	*unitState(self) = (UnitState){cellAt(at), .awake = true};
}

/* Those on the map from the start are asleep. Later ones take the nearest free cell, or never come if none is. */
bool ghostArrive(Stage *stage, Entity *self, Departure departure)
{
	*unitState(self) = (UnitState){{UNSET, UNSET}, .awake = stage->tick > 0};
	float toughness = battleHardship(stage).health;
	if (toughness != 1) {
		self->health = self->maxHealth = maxFloat(1, roundf(self->maxHealth * toughness));
	}
	Cell cell = cellAt(departure.at);
	self->removed = unitAt(stage, cell) && !walkFindFreeCell(stage, &cell);
	unitState(self)->cell = cell;
	self->pos = cellCentre(cell);
	/* It may now stand where a mage came from. */
	battleOf(stage)->moves.count = 0;
	enemyAppear(stage, self);
	return stage->tick > 0;
}

void ghostWake(Stage *stage, Entity *ghost)
{
	EACH_ENTITY (Entity, other, stage->entities) {
		if (!unitState(other)->awake && cellDistance(unitCell(other), unitCell(ghost)) <= RALLY_RANGE &&
		    terrainIsClear(worldOf(stage)->terrain, other->pos, ghost->pos)) {
			unitState(other)->awake = true;
			stageEmit(stage, (Event){EVENT_WAKE, .at = other->pos, .name = other->def->name});
		}
	}
}

static void tick(Stage *stage, Entity *self)
{
	if (self != battleCurrent(stage) || battleOf(stage)->activity != BATTLE_WALKING) {
		self->step = (Vec){0};
	}
}

static void takeDamage(Stage *stage, Entity *self, Blow blow)
{
	blow.damage = entityIsMage(self) && stage->setup.invincible ? 0 : blow.damage;
	self->hitAt = stage->tick;
	self->health -= blow.damage;
	stage->players->hits += entityIsMage(self);
	stageEmit(stage, (Event){EVENT_WOUND, .at = blow.at, .name = self->def->name, .value = (int64_t)blow.damage});
	if (self->health <= 0) {
		self->behaviour->die(stage, self, blow.by);
	}
}

static void mageDie(Stage *stage, Entity *self, Player *killer)
{
	(void)killer;
	stageEmit(stage, (Event){EVENT_MAGE_DOWN, .at = self->pos, .name = self->def->name});
	self->removed = true;
}

/* A strip of frames holds a loop for each way, in this order. */
enum { FACING_DOWN, FACING_RIGHT, FACING_UP, FACING_LEFT, FACINGS };

static int facingOf(Vec way)
{
	if (fabsf(way.x) >= fabsf(way.y)) {
		return way.x > 0 ? FACING_RIGHT : FACING_LEFT;
	}
	return way.y > 0 ? FACING_DOWN : FACING_UP;
}

static int frameOf(const Sprite *sprite, const Entity *self, float seconds)
{
	if (sprite->frames % FACINGS != 0) {
		return FRAME_BY_TIME;
	}
	int loop = sprite->frames / FACINGS;
	float haste = vecLength(self->step) > 0 ? WALKING_HASTE : 1;
	return facingOf(self->heading) * loop + (int)(seconds * sprite->fps * haste) % loop;
}

static void draw(const Scene *scene, const Stage *stage, const Entity *self)
{
	if (sceneShows(scene, self->pos, SIGHT_WIDTH / 2.0F)) {
		Pose pose = enemyPose(scene, stage, self);
		pose.frame = frameOf(self->enemy.def->sprite, self, unitState(self)->awake ? pose.seconds : pose.seconds / 3);
		enemyDrawPosed(scene, stage, self, pose);
	}
}

static const Behaviour mageBehaviour = {ENTITY_OTHER, tick, draw, takeDamage, mageDie};
const Behaviour ghostBehaviour = {ENTITY_ENEMY, tick, draw, takeDamage, enemyDie};
