/* Enemies, bosses and pods: a list on a pool, linked by index so that it can be copied.
 * Removal waits for the end of the tick, and whatever outlives an entity holds a Handle to it. */
#pragma once

#include "content/map/terrain.h"
#include "game/draw/scene.h"

typedef struct Stage Stage;
typedef struct Entity Entity;

enum { NO_SLOT = -1 };

/* A zeroed handle refers to nothing. */
typedef struct {
	int slot;
	uint32_t generation;
} Handle;

/* Who fired something. The definition lasts when the entity is gone. */
typedef struct {
	const Def *def;
	Handle handle;
} Owner;

typedef struct {
	void (*tick)(Stage *stage, Entity *self);
	void (*draw)(const Scene *scene, const Stage *stage, const Entity *self);
	void (*takeDamage)(Stage *stage, Entity *self, float damage, Vec at);
	void (*die)(Stage *stage, Entity *self);
} Behaviour;

/* The timers of a list of weapons. */
typedef struct {
	int due[MAX_WEAPONS], firings[MAX_WEAPONS];
} Armament;

typedef struct {
	const Route *route;
	Vec origin; /* where it stays, or how far its spline is shifted */
	Vec start;
	float speed; /* pixels a tick */
	float travelled;
	int leg, legStart; /* how far along its path it is, and the age at which that part began */
} Flight;

typedef struct {
	Body body;
	int restsUntil;
	bool seesLeo, hasSeenLeo;
} Footing;

typedef struct {
	Cell cell;
	int points, chill;
	bool awake;
} UnitState;

typedef struct {
	const Enemy *def;
	union {
		Flight flight;
		Footing footing; /* in boarding */
		UnitState unit;  /* in tactics */
	};
	Armament armament;
	float shield;
	int appearedAt; /* UNSET while it has yet to enter the field */
	bool warped;
} EnemyState;

typedef enum { BOSS_ARRIVING, BOSS_FIGHTING, BOSS_DYING, BOSS_LEAVING } BossMode;

typedef struct {
	const Boss *def;
	const Form *form;
	void (*fireBullets)(Stage *stage, Entity *self);
	void (*pace)(Stage *stage, Entity *self); /* decides when to call fireBullets */
	BossMode mode;
	int modeStart, phase, phaseStart;
	int volleysLeft, nextVolley, nextBurst, nextMove, nextMinion, shipHitsBefore;
	float drift, teleportX; /* teleportX is 0 unless a jump is being warned of */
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
	bool removed;
	bool solid;     /* shots hit it */
	bool deadly;    /* touching it kills */
	bool holdsWave; /* the wave waits for it */
	union {
		EnemyState enemy;
		BossState boss;
		PodState pod;
		AllyState ally;
	};
};

typedef struct {
	int head, tail, count;
	uint32_t generation;
	uint64_t used[MAX_ENTITIES / 64];
} EntityLinks;

typedef struct {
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

static inline Owner entityOwner(const Entity *entity)
{
	return (Owner){entity->def, entity->handle};
}

static inline bool entityIsAtOrBelow(const Entity *entity, float percent)
{
	return entity->health * 100 <= entity->maxHealth * percent;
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
