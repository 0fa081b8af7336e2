#include "analysis/danger.h"

#include "game/bullets.h"
#include "game/fire/lasers.h"
#include "game/fire/trails.h"
#include "game/ship/player.h"

enum { WORK_SPAN = 8 };

void dangerCover(Stage *stage, Cover *cover)
{
	int spansBefore = cover->spans;
	float ship = stage->players->ship->hitbox;
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		coverCircles(cover, (Circles){block->x, block->y, block->details->motion[RADIUS], block->header.used, ship});
	}
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entity->deadly) {
			coverShape(cover, entity->pos, entity->hitbox);
		}
	}
	EACH (const Laser, laser, *stage->lasers) {
		if (stage->tick >= laser->burnsAt) {
			coverBeam(cover, laser->pos, laser->heading, laser->beam.length, laser->beam.width);
		}
	}
	trailsCover(stage, cover, ship);
	stageSpend(stage, cover->spans - spansBefore, WORK_SPAN);
}
