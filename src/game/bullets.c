#include "game/stage.h"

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

void bulletAdd(Stage *stage, const Bullet *model, Vec pos, Vec heading, float speed)
{
	Bullets *bullets = &stage->bullets;
	if (!bulletsHaveRoom(bullets)) {
		return;
	}
	BulletBlock *block = needsBlock(bullets) ? bulletsAddBlock(bullets) : &bullets->blocks[bullets->tail];
	int lane = block->header.used++;
	block->header.live++;
	bullets->count++;
	Bullet *bullet = &block->bullets[lane];
	*bullet = *model;
	bullet->steering = model->steering && steeringIsNeeded(model->steering, speed) ? model->steering : NULL;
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

enum { GROUP_LANES = 8 };

typedef float Floats __attribute__((vector_size(4 * GROUP_LANES)));
typedef uint32_t Bits __attribute__((vector_size(4 * GROUP_LANES)));

#define MAGNITUDE(floats) ((Floats)((Bits)(floats)&0x7fffffff))

/* Where a bullet needs a closer look: outside the bounds, or within a circle about the ship. */
typedef struct {
	Vec middle, half, ship;
	float near;
} Lookout;

/* The hot loop. Bit g of marks[i] is set for lane i of group g if it needs a look; lanes past `used` mean nothing. */
VECTORISED static void moveBlock(BulletBlock *restrict block, const Lookout *restrict lookout, Bits *restrict marks)
{
	Floats *x = (Floats *)block->x, *y = (Floats *)block->y;
	const Floats *dx = (const Floats *)block->dx, *dy = (const Floats *)block->dy;
	const int groups = (block->header.used + GROUP_LANES - 1) / GROUP_LANES;
	Bits found = {0};
	for (int i = 0; i < groups; i++) {
		Floats across = x[i] += dx[i], down = y[i] += dy[i];
		Floats gapX = across - lookout->ship.x, gapY = down - lookout->ship.y;
		/* Signs stand in for comparisons, which GCC does lane by lane where vectors are narrower. */
		Bits signs = (Bits)(lookout->half.x - MAGNITUDE(across - lookout->middle.x)) |
		             (Bits)(lookout->half.y - MAGNITUDE(down - lookout->middle.y)) |
		             (Bits)(gapX * gapX + gapY * gapY - lookout->near * lookout->near);
		found = found >> 1 | (signs & 0x80000000);
	}
	*marks = groups > 0 ? found >> (32 - groups) : found;
}

static void lookAt(Stage *stage, BulletBlock *block, int lane, const Lookout *lookout)
{
	Vec pos = bulletPos(block, lane);
	stageSpend(stage, 2, WORK_SWEEP);
	bool stopped = vecWithin(pos, lookout->ship, lookout->near) &&
	               playerMeetBullet(stage, &block->bullets[lane], pos, bulletStep(block, lane));
	if (stopped || fabsf(pos.x - lookout->middle.x) > lookout->half.x ||
	    fabsf(pos.y - lookout->middle.y) > lookout->half.y) {
		bulletRemove(&stage->bullets, block, lane);
	}
}

static void tickBlock(Stage *stage, BulletBlock *block, const Lookout *lookout)
{
	Bits marks;
	moveBlock(block, lookout, &marks);
	uint32_t groups = 0;
	for (int i = 0; i < GROUP_LANES; i++) {
		groups |= marks[i];
	}
	for (; groups; groups &= groups - 1) {
		int group = __builtin_ctz(groups);
		unsigned lanes = 0;
		for (int i = 0; i < GROUP_LANES; i++) {
			lanes |= (marks[i] >> group & 1) << i;
		}
		for (; lanes && group * GROUP_LANES + __builtin_ctz(lanes) < block->header.used; lanes &= lanes - 1) {
			lookAt(stage, block, group * GROUP_LANES + __builtin_ctz(lanes), lookout);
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
			for (int lane = used; lane % GROUP_LANES != 0; lane++) {
				block->x[lane] = block->y[lane] = NAN;
			}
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
		stageSpend(stage, stage->bullets.count, WORK_SWEEP);
		groundStopBullets(stage);
	}
	stageSpend(stage, stage->bullets.count, 1);
	float shipReach = playerReach(stage);
	Lookout lookout = {boxCentre(stage->bounds), {stage->bounds.w / 2, stage->bounds.h / 2}, stage->player.pos};
	EACH_BLOCK (BulletBlock, block, &stage->bullets) {
		lookout.near = shipReach + block->header.reach;
		tickBlock(stage, block, &lookout);
	}
	mergeSparseBlocks(&stage->bullets);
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
