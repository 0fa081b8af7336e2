#include "pilot/haul.h"

#include "game/bullets.h"
#include "game/ship/ship.h"
#include "pilot/aim.h"
#include "pilot/arms.h"

enum { MOST_KILLS = 12, LINING_UP_TICKS = 12 };

/* Counts each living enemy's bullets, by its slot. Returns how many are near the ship, which are left out. */
static int countBullets(const Stage *stage, const Player *player, int *fired)
{
	float radius = playerIsPouncing(stage, player) ? 0 : stage->content->game.scoring->pounce->radius;
	int near = 0;
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			Handle owner = bulletAt(block, lane)->owner.handle;
			if (vecWithin(bulletPos(block, lane), player->pos, radius)) {
				near++;
			} else if (entityGet(stage->entities, owner)) {
				fired[owner.slot]++;
			}
		}
	}
	return near;
}

/* It plans the kills one at a time, each time taking the most gems for the time spent. */
Haul haulWithin(const Stage *stage, const Player *player, int ticks)
{
	int fired[MAX_ENTITIES] = {0};
	Haul haul = {.near = countBullets(stage, player, fired),
	             .work = (int64_t)(stage->bullets->count + MOST_KILLS * stage->entities->links.count) * WORK_GLANCE};
	float damage = armsOf(player, true).damage * stage->content->game.scoring->pounce->damage;
	float x = player->pos.x, left = (float)ticks;
	for (int kill = 0; kill < MOST_KILLS; kill++) {
		const Entity *next = NULL;
		float best = 0, takes = 0;
		EACH_ENTITY (const Entity, entity, stage->entities) {
			if (!fired[entity->handle.slot] || !entityIsEnemy(entity) || !aimCanReach(player, entity)) {
				continue;
			}
			float time = LINING_UP_TICKS + fabsf(entity->pos.x - x) / shipSpeed(player, false) +
			             (entity->health + entity->enemy.shield) / damage;
			if (time < left && (float)fired[entity->handle.slot] / time > best) {
				best = (float)fired[entity->handle.slot] / time;
				takes = time;
				next = entity;
			}
		}
		if (!next) {
			break;
		}
		haul.first = haul.first ? haul.first : next;
		haul.gems += fired[next->handle.slot];
		fired[next->handle.slot] = 0;
		x = next->pos.x;
		left -= takes;
	}
	return haul;
}
