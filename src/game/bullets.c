#include "game/bullets.h"

void bulletsReset(Bullets *bullets)
{
	bullets->head = bullets->tail = bullets->spare = NO_SLOT;
	bullets->touched = bullets->count = bullets->firstWake = 0;
}

BulletBlock *bulletsAddBlock(Bullets *bullets)
{
	int slot = bullets->spare;
	if (slot != NO_SLOT) {
		bullets->spare = bullets->next[slot];
	} else if (bullets->touched < MAX_BLOCKS) {
		slot = bullets->touched++;
	} else {
		return NULL;
	}
	*(bullets->tail == NO_SLOT ? &bullets->head : &bullets->next[bullets->tail]) = slot;
	bullets->tail = slot;
	bullets->next[slot] = NO_SLOT;
	bullets->blocks[slot].header = (BlockHeader){.firstWake = NEVER};
	memset(bullets->blocks[slot].groupWakes, 0, sizeof bullets->blocks[slot].groupWakes);
	bullets->blocks[slot].details = &bullets->details[slot];
	return &bullets->blocks[slot];
}

void bulletAim(const Stage *stage, BulletBlock *block, int lane)
{
	float pace = perTick(block->details->motion[SPEED][lane] * stage->challenge.speed);
	Vec step = vecScale(bulletHeading(block, lane), pace);
	block->dx[lane] = step.x;
	block->dy[lane] = step.y;
	block->header.radius = maxFloat(block->header.radius, block->details->motion[RADIUS][lane]);
	block->header.reach = maxFloat(block->header.reach, block->details->motion[RADIUS][lane] + fabsf(pace));
}

void bulletAdd(Stage *stage, const Bullet *model, Vec pos, Vec heading, float speed)
{
	Bullets *bullets = stage->bullets;
	if (!bulletsHaveRoom(bullets)) {
		return;
	}
	BulletBlock *block = bulletsNeedBlock(bullets) ? bulletsAddBlock(bullets) : &bullets->blocks[bullets->tail];
	int lane = block->header.used++;
	block->header.live++;
	bullets->count++;
	Bullet *bullet = bulletAt(block, lane);
	*bullet = *model;
	bullet->serial = ++stage->bulletSerial;
	bullet->born = stage->tick;
	int wake = model->task == NO_TASK ? model->diesAt : stage->tick + 1;
	bulletSleep(block, lane, wake);
	bullets->firstWake = minInt(bullets->firstWake, wake);
	block->header.hasTasks |= model->task != NO_TASK;
	block->header.bounces |= model->bounces > 0;
	block->header.strays |= model->wraps > 0 || model->margin != 0;
	motionSetVec(blockMotion(block), HEADING_X, lane, heading);
	block->details->motion[SPEED][lane] = speed;
	block->details->motion[RADIUS][lane] = bulletRadius(model);
	block->x[lane] = pos.x;
	block->y[lane] = pos.y;
	bulletAim(stage, block, lane);
	if (stage->listener.hear) {
		stageEmit(stage, (Event){EVENT_BULLET, .at = pos, .velocity = bulletStep(block, lane),
		                         .name = model->owner.def->name, .look = &bullet->look});
	}
}

void bulletRemove(Stage *stage, BulletBlock *block, int lane)
{
	block->x[lane] = block->y[lane] = NAN;
	block->header.live--;
	stage->bullets->count--;
	if (block->header.hasTasks) {
		tasksFree(stage->tasks, bulletAt(block, lane)->task);
	}
}

static void gather(float *to, const float *from, const uint8_t *lanes, int count)
{
	for (int i = 0; i < count; i++) {
		to[i] = from[lanes[i]];
	}
}

/* Returns the next free lane of `to`, which may be `from` itself. The two must have the same features. */
static int packLanes(BulletBlock *to, int next, const BulletBlock *from)
{
	uint8_t lanes[BLOCK_LANES];
	int count = 0;
	for (int lane = 0; lane < from->header.used; lane++) {
		lanes[count] = (uint8_t)lane;
		count += !isnan(from->x[lane]);
	}
	gather(to->x + next, from->x, lanes, count);
	gather(to->y + next, from->y, lanes, count);
	gather(to->dx + next, from->dx, lanes, count);
	gather(to->dy + next, from->dy, lanes, count);
	for (MotionArray array = 0; array < MOTION_ARRAYS; array++) {
		if (motionUses(from->header.features, array)) {
			gather(to->details->motion[array] + next, from->details->motion[array], lanes, count);
		}
	}
	for (int i = 0; i < count; i++) {
		to->details->wake[next + i] = from->details->wake[lanes[i]];
		*bulletAt(to, next + i) = *bulletAt(from, lanes[i]);
	}
	return next + count;
}

/* Moves the bullets of `next` to the end of `block`. */
static void absorb(BulletBlock *block, BulletBlock *next, bool isLast)
{
	motionNeed(blockMotion(block), next->header.features);
	motionNeed(blockMotion(next), block->header.features);
	const BlockHeader a = block->header, b = next->header;
	/* The last block is always packed, since new bullets need its room. */
	bool fitsAsItIs = a.used + b.live <= BLOCK_LANES && !isLast;
	int used = packLanes(block, fitsAsItIs ? a.used : packLanes(block, 0, block), next);
	block->header = (BlockHeader){used,
	                              a.live + b.live,
	                              minInt(a.firstWake, b.firstWake),
	                              a.features,
	                              a.hasTasks || b.hasTasks,
	                              a.bounces || b.bounces,
	                              a.strays || b.strays,
	                              maxFloat(a.radius, b.radius),
	                              maxFloat(a.reach, b.reach)};
	memset(block->groupWakes, 0, sizeof block->groupWakes);
	motionClear(blockMotion(block), a.features, used);
	for (int lane = used; lane % GROUP_LANES != 0; lane++) {
		block->x[lane] = block->y[lane] = NAN;
	}
}

void bulletsMergeBlocks(Bullets *bullets)
{
	EACH_BLOCK (BulletBlock, block, bullets) {
		BulletBlock *next = NULL;
		bullets->tail = (int)(block - bullets->blocks);
		while ((next = blockAfter(bullets, block)) && block->header.live + next->header.live <= BLOCK_LANES) {
			int slot = bullets->next[bullets->tail];
			absorb(block, next, bullets->next[slot] == NO_SLOT);
			next->header = (BlockHeader){0};
			bullets->next[bullets->tail] = bullets->next[slot];
			bullets->next[slot] = bullets->spare;
			bullets->spare = slot;
		}
	}
}

/* Serials wrap round. */
static bool isOlder(const BulletBlock *block, int lane, uint32_t serial)
{
	return (int32_t)(bulletAt(block, lane)->serial - serial) < 0;
}

bool bulletsFind(BulletSearch *search, uint32_t serial)
{
	const BulletBlock *block = search->block;
	while (block && (block->header.used == 0 || isOlder(block, block->header.used - 1, serial))) {
		block = search->block = blockAfter(search->bullets, block);
		search->lane = 0;
	}
	while (block && isOlder(block, search->lane, serial)) {
		search->lane++;
	}
	return block && bulletAt(block, search->lane)->serial == serial && !isnan(block->x[search->lane]);
}
