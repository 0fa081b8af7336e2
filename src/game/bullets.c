#include "game/bullets.h"

#include <limits.h>

void bulletsReset(Bullets *bullets)
{
	bullets->head = bullets->tail = bullets->spare = NO_SLOT;
	bullets->touched = bullets->count = 0;
}

BulletBlock *bulletsAddBlock(Bullets *bullets)
{
	int slot = bullets->spare;
	if (slot != NO_SLOT) {
		bullets->spare = bullets->blocks[slot].header.next;
	} else if (bullets->touched < MAX_BLOCKS) {
		slot = bullets->touched++;
	} else {
		return NULL;
	}
	*(bullets->tail == NO_SLOT ? &bullets->head : &bullets->blocks[bullets->tail].header.next) = slot;
	bullets->tail = slot;
	bullets->blocks[slot].header = (BlockHeader){.next = NO_SLOT, .firstDeath = INT_MAX};
	bullets->blocks[slot].bullets = bullets->details[slot];
	return &bullets->blocks[slot];
}

void bulletAim(const Stage *stage, BulletBlock *block, int lane)
{
	const Bullet *bullet = &block->bullets[lane];
	float pace = perTick(bullet->speed * stage->challenge.speed);
	block->dx[lane] = bullet->heading.x * pace;
	block->dy[lane] = bullet->heading.y * pace;
	block->header.reach = maxFloat(block->header.reach, bullet->kind->radius + fabsf(pace));
}

static bool needsBlock(const Bullets *bullets)
{
	return bullets->tail == NO_SLOT || bullets->blocks[bullets->tail].header.used == BLOCK_LANES;
}

bool bulletsHaveRoom(const Bullets *bullets)
{
	return bullets->count < MAX_BULLETS &&
	       (bullets->touched < MAX_BLOCKS || bullets->spare != NO_SLOT || !needsBlock(bullets));
}

static bool steers(const Pattern *pattern)
{
	return pattern->accel != 0 || pattern->gravity != 0 || pattern->curve != 0 || pattern->homing != 0 ||
	       pattern->wait || pattern->split;
}

static int lifeEnd(const Stage *stage, const Pattern *pattern, float speed)
{
	float endlessBeyond = stage->content->old.livesEndOnlyWithin;
	bool endless =
		!pattern || (endlessBeyond > 0 && !steers(pattern) && speed * secondsOf(pattern->life) >= endlessBeyond);
	return endless ? INT_MAX : stage->tick + pattern->life;
}

void bulletAdd(Stage *stage, const Bullet *model, Vec pos, Vec heading, float speed)
{
	Bullets *bullets = stage->bullets;
	if (!bulletsHaveRoom(bullets)) {
		return;
	}
	BulletBlock *block = needsBlock(bullets) ? bulletsAddBlock(bullets) : &bullets->blocks[bullets->tail];
	int lane = block->header.used++;
	block->header.live++;
	bullets->count++;
	Bullet *bullet = &block->bullets[lane];
	*bullet = *model;
	bullet->steering = model->steering && steers(model->steering) ? model->steering : NULL;
	bullet->diesAt = lifeEnd(stage, model->steering, speed);
	block->header.firstDeath = minInt(block->header.firstDeath, bullet->diesAt);
	bullet->heading = heading;
	bullet->speed = speed;
	bullet->serial = ++stage->bulletSerial;
	bullet->born = stage->tick;
	block->header.steered += bullet->steering != NULL;
	block->x[lane] = pos.x;
	block->y[lane] = pos.y;
	bulletAim(stage, block, lane);
	if (stage->listener.hear) {
		stageEmit(stage, (Event){EVENT_BULLET, .at = pos, .velocity = bulletStep(block, lane),
		                         .name = model->owner.def->name});
	}
}

void bulletRemove(Bullets *bullets, BulletBlock *block, int lane)
{
	block->x[lane] = block->y[lane] = NAN;
	block->header.live--;
	if (block->header.steered > 0) {
		block->header.steered -= block->bullets[lane].steering != NULL;
	}
	bullets->count--;
}

/* Returns the next free lane of `to`, which may be `from` itself. */
static int packLanes(BulletBlock *to, int next, const BulletBlock *from)
{
	EACH_BULLET (lane, from) {
		to->x[next] = from->x[lane];
		to->y[next] = from->y[lane];
		to->dx[next] = from->dx[lane];
		to->dy[next] = from->dy[lane];
		to->bullets[next++] = from->bullets[lane];
	}
	return next;
}

void bulletsMergeBlocks(Bullets *bullets)
{
	EACH_BLOCK (BulletBlock, block, bullets) {
		BlockHeader *header = &block->header;
		BulletBlock *next = NULL;
		while ((next = blockAt(bullets, header->next)) && header->live + next->header.live <= BLOCK_LANES) {
			int slot = header->next, used = packLanes(block, packLanes(block, 0, block), next);
			*header = (BlockHeader){next->header.next,
			                        used,
			                        used,
			                        header->steered + next->header.steered,
			                        minInt(header->firstDeath, next->header.firstDeath),
			                        maxFloat(header->reach, next->header.reach)};
			for (int lane = used; lane % GROUP_LANES != 0; lane++) {
				block->x[lane] = block->y[lane] = NAN;
			}
			next->header.next = bullets->spare;
			bullets->spare = slot;
		}
		bullets->tail = (int)(block - bullets->blocks);
	}
}

void bulletsDraw(const Scene *scene, const Bullets *bullets, Paint *paint)
{
	EACH_BLOCK (const BulletBlock, block, bullets) {
		if (!paintKeep(scene, paint)) {
			return;
		}
		EACH_BULLET (lane, block) {
			const Bullet *bullet = &block->bullets[lane];
			const Sprite *sprite = bullet->kind->sprite;
			Vec at = sceneAt(scene, bulletPos(block, lane), bulletStep(block, lane));
			if (sprite->frames == 1 && sprite->spin == 0 && sprite->parts.count == 0) {
				DrawItem *item = drawImage(scene->list, sprite->def.index, at);
				item->facing = sprite->turns ? bullet->heading : DOWN;
				item->additive = sprite->glow;
			} else {
				Pose pose = poseAt(scene, at);
				pose.heading = bullet->heading;
				sceneSprite(scene, sprite, pose);
			}
		}
	}
}
