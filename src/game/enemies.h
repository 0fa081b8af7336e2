/* Ordinary enemies. A mode moves them in its own way, and builds its Behaviour from the parts here, so that they fight,
 * die and look alike in all. */
#pragma once

#include "game/ship/player.h"

/* One that appears in mid-field is harmless for this long. */
enum { WARP_TICKS = 30 };

/* NULL unless it is a mount, and its carrier is still there. */
static inline Entity *enemyCarrier(const Stage *stage, const Entity *self)
{
	return (Entity *)entityGet(stage->entities, self->enemy.seat.carrier);
}

/* From there along its own path, as one of that many that are sent together. */
Departure enemyDeparture(Stage *stage, const Enemy *def, Vec at, int index, int count);
/* Does nothing when the entity pool is full. */
void enemySpawn(Stage *stage, const Enemy *def, Departure departure);
/* The two ends of that, for one that is placed in another way. The second gives it its mounts. */
Entity *enemyAdd(Stage *stage, const Behaviour *behaviour, const Enemy *def, Vec at, bool isGround);
void enemyAnnounce(Stage *stage, Entity *self);
/* Blows up every ordinary enemy, unpaid. */
void enemiesDestroyAll(Stage *stage);

/* It becomes solid, and its weapons' timers start. */
void enemyAppear(Stage *stage, Entity *self);
/* All that it does in a tick but move. A friend that `passesBy` won't come back, so it delivers as it leaves sight. */
void enemyAct(Stage *stage, Entity *self, bool passesBy);
/* Removes it unpaid, with that event. */
void enemyLeave(Stage *stage, Entity *self, EventType how);
/* A Mode's usual `canFire`. */
bool enemyIsInSight(Stage *stage, const Entity *self);
void enemyTakeDamage(Stage *stage, Entity *self, Blow blow);
void enemyDie(Stage *stage, Entity *self, Player *killer);
void enemyDraw(const Scene *scene, const Stage *stage, const Entity *self);
/* The two halves of that, for a mode that changes the pose. */
Pose enemyPose(const Scene *scene, const Stage *stage, const Entity *self);
void enemyDrawPosed(const Scene *scene, const Stage *stage, const Entity *self, Pose pose);
/* The bubble round an enemy or a boss. */
void shieldDraw(const Scene *scene, const Entity *self, float opacity);
