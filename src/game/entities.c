#include "game/entities.h"

enum { LONG_AGO = -1000 };

static uint64_t slotBit(int slot)
{
	return (uint64_t)1 << (slot % 64);
}

void entitiesReset(Entities *entities)
{
	entities->links = (EntityLinks){.head = NO_SLOT, .tail = NO_SLOT};
}

void entitiesMakeRoom(Entities *entities)
{
	if (!entitiesHaveRoom(entities)) {
		entities->slots[entities->links.head].removed = true;
		entitiesSweep(entities);
	}
}

Entity *entityAdd(Stage *stage, const Behaviour *behaviour, Vec pos)
{
	EntityLinks *links = &stage->entities->links;
	if (!entitiesHaveRoom(stage->entities)) {
		return NULL;
	}
	int word = 0;
	while (links->used[word] == UINT64_MAX) {
		word++;
	}
	int slot = word * 64 + __builtin_ctzll(~links->used[word]);
	links->used[word] |= slotBit(slot);
	*(links->tail == NO_SLOT ? &links->head : &stage->entities->slots[links->tail].next) = slot;
	links->tail = slot;
	links->count++;

	Entity *entity = &stage->entities->slots[slot];
	*entity = (Entity){.behaviour = behaviour,
	                   .handle = {slot, ++links->generation},
	                   .next = NO_SLOT,
	                   .born = stage->tick,
	                   .hitAt = LONG_AGO,
	                   .pos = pos,
	                   .heading = DOWN,
	                   .side = 1,
	                   .altitude = behaviour->kind == ENTITY_POD ? ALTITUDE_POD : ALTITUDE_AIR};
	return entity;
}

Entity *entityAddAs(Stage *stage, const Behaviour *behaviour, const Enemy *def, Vec pos)
{
	Entity *entity = entityAdd(stage, behaviour, pos);
	if (entity) {
		entity->def = &def->def;
		entity->hitbox = def->hitbox;
		entity->health = entity->maxHealth = def->health;
	}
	return entity;
}

const Entity *entityGet(const Entities *entities, Handle handle)
{
	const Entity *entity = &entities->slots[handle.slot];
	bool inUse = entities->links.used[handle.slot / 64] & slotBit(handle.slot);
	return inUse && entity->handle.generation == handle.generation && !entity->removed ? entity : NULL;
}

void entitiesSweep(Entities *entities)
{
	EntityLinks *links = &entities->links;
	links->tail = NO_SLOT;
	for (int *link = &links->head; *link != NO_SLOT;) {
		int slot = *link;
		Entity *entity = &entities->slots[slot];
		if (entity->removed) {
			*link = entity->next;
			links->used[slot / 64] &= ~slotBit(slot);
			links->count--;
		} else {
			links->tail = slot;
			link = &entity->next;
		}
	}
}

const Entity *stageBoss(const Stage *stage)
{
	return entityGet(stage->entities, stage->boss);
}

int stageEnemyCount(const Stage *stage)
{
	int count = 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		count += entityIsEnemy(entity) || entityIsBoss(entity);
	}
	return count;
}

Event entityEvent(const Entity *entity, EventType type)
{
	return (Event){type, .at = entity->pos, .size = shapeReach(entity->hitbox), .name = entity->def->name,
	               .enemy = entityIsEnemy(entity) ? entity->enemy.def : NULL};
}

void entityDamage(Stage *stage, Entity *entity, Blow blow)
{
	if (entity->solid && !entity->removed) {
		blow.damage = blow.damage * (1 + (float)stage->setup.damageBonus / 100) / stage->challenge.armor;
		entity->behaviour->takeDamage(stage, entity, blow);
	}
}
