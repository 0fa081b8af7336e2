/* Enemies, bosses and pods: a list on a pool, linked by index so that it can be copied.
 * Removal waits for the end of the tick, and whatever outlives an entity holds a Handle to it. */
#pragma once

#include "game/draw/scene.h"
#include "game/state.h"

typedef struct Entity Entity;

enum { NO_SLOT = -1, HIT_GLOW_TICKS = 8 };

/* Who fired something. The definition lasts when the entity is gone. */
typedef struct {
	const Def *def;
	Handle handle;
} Owner;

typedef struct {
	float damage;
	Vec at;
	struct Player *by; /* who is paid for a kill */
	bool pierces;      /* armour and shields don't lessen it */
} Blow;

typedef struct {
	enum { ENTITY_ENEMY, ENTITY_BOSS, ENTITY_POD, ENTITY_ALLY, ENTITY_OTHER } kind;
	void (*tick)(Stage *stage, Entity *self);
	void (*draw)(const Scene *scene, const Stage *stage, const Entity *self);
	void (*takeDamage)(Stage *stage, Entity *self, Blow blow);
	void (*die)(Stage *stage, Entity *self, struct Player *killer);
} Behaviour;

/* The timers of a list of weapons. */
typedef struct {
	int due[MAX_WEAPONS], firings[MAX_WEAPONS], began[MAX_WEAPONS];
} Armament;

/* Where an enemy sets out, as the file gives it: before mirroring, and NaN where it is left out. */
typedef struct {
	Route route; /* with its formulas worked out for the member */
	Member member;
	Vec at, shift;
	float side, angle, speed;
	bool released;      /* by another enemy */
	const Group *group; /* NULL unless a wave sends it */
} Departure;

/* How a mount sits on its carrier. */
typedef struct {
	const Mount *def; /* NULL for an enemy that isn't mounted */
	Handle carrier;
	float turn;   /* degrees round the carrier, at its birth */
	bool ofPhase; /* it ends with the boss's present phase */
} Seat;

typedef struct {
	const Enemy *def;
	const Group *group;
	Route route;
	Member member;
	Armament armament;
	float shield;
	int appearedAt; /* UNSET while it has yet to enter the field */
	Seat seat;
	bool warped, isGround;
	bool aboutToCharge;                /* along its heading */
	_Alignas(8) unsigned char own[40]; /* the mode's: how it is moving. It starts zeroed */
} EnemyState;

/* Defines the function that gives a mode its part of an enemy. */
#define ENEMY_OWN_STATE(Type, name)                                                                                    \
	_Static_assert(sizeof(Type) <= sizeof((EnemyState){0}.own), "make EnemyState.own larger");                         \
	static inline Type *name(const Entity *entity)                                                                     \
	{                                                                                                                  \
		return (Type *)(void *)entity->enemy.own;                                                                      \
	}

/* The step of a phase's `move` that a boss is taking. */
typedef struct {
	int begun; /* how many have been, in this phase */
	int setsOff, over;
	Vec from, to;
} Stride;

/* How many hits and bombs all players had had, at some tick. */
typedef struct {
	int hits, bombs;
} Slips;

typedef enum { BOSS_ARRIVING, BOSS_FIGHTING, BOSS_DYING, BOSS_LEAVING } BossStatus;

typedef struct {
	const Boss *def;
	const Form *form;
	const Sprite *sprite;
	void (*fireBullets)(Stage *stage, Entity *self);
	void (*pace)(Stage *stage, Entity *self); /* decides when to call fireBullets */
	BossStatus status;
	int statusStart, phase, phaseStart;
	int shotsFired, volleysLeft, nextVolley, nextBurst, nextMove, nextMinion;
	int escapesAt, guardedUntil;
	float healthFloor; /* where this phase ends */
	float ownHealth;   /* this phase's, or 0 if its phases have only thresholds */
	Slips beforeFight, beforePhase;
	Stride stride;
	int multipliers[MAX_PLAYERS]; /* each player's as it came */
	float drift, teleportX;       /* teleportX is 0 unless a jump is being warned of */
	Armament phaseArmament, formArmament;
	int64_t award;
} BossState;

typedef struct {
	PodKind kind;
	int firstOffer;
} PodState;

typedef struct {
	const Enemy *def;
	Vec bound; /* NaN if it is going nowhere */
} AllyState;

/* What a ground target leaves. It stays on its carrier for as long as there is one. */
typedef struct {
	const Enemy *def;
	Handle carrier;
	bool flipped;
	Vec seat, facing; /* in free flight: its place and heading, in its carrier's frame */
} WreckState;

/* The order of drawing. The players' shots go under ALTITUDE_AIR. */
typedef enum { ALTITUDE_HULL, ALTITUDE_WRECK, ALTITUDE_GROUND, ALTITUDE_AIR, ALTITUDE_POD, ALTITUDE_COUNT } Altitude;

struct Entity {
	const Behaviour *behaviour;
	const Def *def; /* NULL for a pod */
	Handle handle;
	int next;
	int born, hitAt; /* ticks */
	Vec pos, step, heading;
	float side; /* -1 if mirrored */
	Shape hitbox;
	float health, maxHealth;
	int mounts, shields, engines; /* how many it still carries, and how many of those shield it and drive it */
	Altitude altitude;
	bool removed;
	bool solid;     /* shots hit it */
	bool deadly;    /* touching it kills */
	bool holdsWave; /* the wave waits for it */
	union {
		EnemyState enemy;
		BossState boss;
		PodState pod;
		AllyState ally;
		WreckState wreck;
	};
};

typedef struct {
	int head, tail, count;
	uint32_t generation;
	uint64_t used[MAX_ENTITIES / 64];
} EntityLinks;

typedef struct Entities {
	EntityLinks links;
	Entity slots[MAX_ENTITIES];
} Entities;

/* Skips removed entities, and reaches those added on the way. */
#define EACH_ENTITY(Type, entity, entities)                                                                            \
	for (Type *entity = entityFrom(entities, (entities)->links.head); entity;                                          \
	     entity = entityFrom(entities, entity->next))

static inline Entity *entityFrom(const Entities *entities, int slot)
{
	while (slot != NO_SLOT && entities->slots[slot].removed) {
		slot = entities->slots[slot].next;
	}
	return slot == NO_SLOT ? NULL : (Entity *)&entities->slots[slot];
}

static inline bool entityIsEnemy(const Entity *entity)
{
	return entity->behaviour->kind == ENTITY_ENEMY;
}

static inline bool entityIsBoss(const Entity *entity)
{
	return entity->behaviour->kind == ENTITY_BOSS;
}

static inline bool entityIsPod(const Entity *entity)
{
	return entity->behaviour->kind == ENTITY_POD;
}

static inline bool entityIsAlly(const Entity *entity)
{
	return entity->behaviour->kind == ENTITY_ALLY;
}

static inline bool entityIsHostile(const Entity *entity)
{
	return entityIsEnemy(entity) ? enemyIsHostile(entity->enemy.def) : entityIsBoss(entity);
}

static inline Owner entityOwner(const Entity *entity)
{
	return (Owner){entity->def, entity->handle};
}

static inline bool entityIsAtOrBelow(const Entity *entity, float percent)
{
	return entity->health * 100 <= entity->maxHealth * percent;
}

/* What formulas and guns see: the entity's health, or a boss's within a phase that has its own. */
typedef struct {
	float left, full;
} Health;

static inline Health entityHealth(const Entity *entity)
{
	return entityIsBoss(entity) && entity->boss.ownHealth > 0
	           ? (Health){entity->health - entity->boss.healthFloor, entity->boss.ownHealth}
	           : (Health){entity->health, entity->maxHealth};
}

static inline bool entitiesHaveRoom(const Entities *entities)
{
	return entities->links.count < MAX_ENTITIES;
}

void entitiesReset(Entities *entities);
/* Removes the oldest entity if the pool is full. Not for use during a walk of the list. */
void entitiesMakeRoom(Entities *entities);
/* NULL when the pool is full. */
Entity *entityAdd(Stage *stage, const Behaviour *behaviour, Vec pos);
/* The same, with the definition's name, hitbox and health. */
Entity *entityAddAs(Stage *stage, const Behaviour *behaviour, const Enemy *def, Vec pos);
/* NULL once it has been removed. */
const Entity *entityGet(const Entities *entities, Handle handle);
void entitiesSweep(Entities *entities);

/* NULL if there is none. */
const Entity *stageBoss(const Stage *stage);
/* A boss counts as one. */
int stageEnemyCount(const Stage *stage);
/* An event about this entity, with its name, place and size. */
Event entityEvent(const Entity *entity, EventType type);
/* A player's blow, before upgrades and armour. Only what is solid takes it. */
void entityDamage(Stage *stage, Entity *entity, Blow blow);
