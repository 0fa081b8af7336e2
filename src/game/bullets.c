#include "game/stage.h"

#include <string.h>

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
	bullets->blocks[slot].header = (BlockHeader){.next = NO_SLOT};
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

void bulletAdd(Stage *stage, Vec pos, Bullet bullet)
{
	Bullets *bullets = &stage->bullets;
	if (!bulletsHaveRoom(bullets)) {
		return;
	}
	BulletBlock *block = needsBlock(bullets) ? bulletsAddBlock(bullets) : &bullets->blocks[bullets->tail];
	int lane = block->header.used++;
	block->header.live++;
	block->header.steered += bullet.steering != NULL;
	bullets->count++;
	bullet.serial = ++stage->bulletSerial;
	bullet.born = stage->tick;
	block->bullets[lane] = bullet;
	block->x[lane] = pos.x;
	block->y[lane] = pos.y;
	bulletAim(stage, block, lane);
	if (stage->listener.hear) {
		stageEmit(stage, (Event){EVENT_BULLET, .at = pos, .velocity = bulletStep(block, lane),
		                         .name = bullet.owner.def->name});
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

static inline int isOutside(Box bounds, float x, float y)
{
	return (fabsf(x - (bounds.x + bounds.w / 2)) > bounds.w / 2) |
	       (fabsf(y - (bounds.y + bounds.h / 2)) > bounds.h / 2);
}

/* The hot loop. It only marks the few lanes that have left the field or come near the ship. */
VECTORISED static void moveBlock(BulletBlock *restrict block, Box bounds, Vec ship, float near, uint8_t *restrict marks)
{
	const int used = block->header.used;
	for (int i = 0; i < used; i++) {
		float x = block->x[i] + block->dx[i], y = block->y[i] + block->dy[i];
		block->x[i] = x;
		block->y[i] = y;
		marks[i] = (uint8_t)(isOutside(bounds, x, y) | ((fabsf(x - ship.x) < near) & (fabsf(y - ship.y) < near)));
	}
}

static void tickBlock(Stage *stage, BulletBlock *block, float shipReach)
{
	uint8_t marks[BLOCK_LANES];
	const uint8_t *end = marks + block->header.used;
	Vec ship = stage->player.pos;
	float near = shipReach + block->header.reach;
	moveBlock(block, stage->bounds, ship, near, marks);
	for (const uint8_t *mark = marks; (mark = memchr(mark, 1, (size_t)(end - mark))); mark++) {
		int lane = (int)(mark - marks);
		Vec pos = bulletPos(block, lane);
		bool stopped =
			vecWithin(pos, ship, near) && playerMeetBullet(stage, &block->bullets[lane], pos, bulletStep(block, lane));
		if (stopped || isOutside(stage->bounds, pos.x, pos.y)) {
			bulletRemove(&stage->bullets, block, lane);
		}
	}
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

static void mergeSparseBlocks(Bullets *bullets)
{
	EACH_BLOCK (BulletBlock, block, bullets) {
		BlockHeader *header = &block->header;
		BulletBlock *next = NULL;
		while ((next = blockAt(bullets, header->next)) && header->live + next->header.live <= BLOCK_LANES) {
			int slot = header->next, used = packLanes(block, packLanes(block, 0, block), next);
			*header = (BlockHeader){next->header.next, used, used, header->steered + next->header.steered,
			                        maxFloat(header->reach, next->header.reach)};
			next->header.next = bullets->spare;
			bullets->spare = slot;
		}
		bullets->tail = (int)(block - bullets->blocks);
	}
}

void bulletsTick(Stage *stage)
{
	steeringTick(stage);
	if (stage->ground.rules) {
		groundStopBullets(stage);
	}
	float shipReach = playerReach(stage);
	EACH_BLOCK (BulletBlock, block, &stage->bullets) {
		tickBlock(stage, block, shipReach);
	}
	mergeSparseBlocks(&stage->bullets);
}

void bulletsDraw(const Scene *scene, const Bullets *bullets)
{
	EACH_BLOCK (const BulletBlock, block, bullets) {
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
