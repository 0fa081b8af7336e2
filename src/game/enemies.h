/* Ordinary enemies. */
#pragma once

#include "game/events.h"
#include "game/fire/patterns.h"
#include "game/modes/vertical/flight.h"

enum { HIT_GLOW_TICKS = 8 };

/* Does nothing when the entity pool is full. */
void enemySpawn(Stage *stage, const Enemy *def, Departure departure);
bool entityIsEnemy(const Entity *entity);
/* An ordinary enemy doesn't fire from off the field, or from too near the ship to be dodged. */
bool enemyHoldsFire(const Stage *stage, const Muzzle *muzzle);
/* An event about this entity, with its name, place and size. */
Event entityEvent(const Entity *entity, EventType type);
/* Blows up every ordinary enemy, unpaid. */
void enemiesDestroyAll(Stage *stage);

/* For enemies that move in their own way, but fight, die and look as the others do. */
void enemyAppear(Stage *stage, Entity *self);
/* `shown` is the time since it appeared. */
void enemyAct(Stage *stage, Entity *self, int shown);
void enemyTakeDamage(Stage *stage, Entity *self, float damage, Vec at);
void enemyDie(Stage *stage, Entity *self);
Pose enemyPose(const Scene *scene, const Stage *stage, const Entity *self);
void enemyDrawPosed(const Scene *scene, const Stage *stage, const Entity *self, Pose pose);
