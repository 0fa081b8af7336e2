#include "game/fire/steering.h"

#include "game/fire/machine.h"
#include "game/fire/patterns.h"
#include "game/ship/player.h"

/* How often a block looks for whether its bullets have stopped steering, in ticks. */
enum { RETIRE_EVERY = 8 };

/* Returns when it is next due. */
static int wakeBullet(Stage *stage, BulletBlock *block, int lane)
{
	Bullet *bullet = bulletAt(block, lane);
	bool ends = stage->tick >= bullet->diesAt;
	int wake = NEVER;
	if (bullet->task != NO_TASK) {
		Machine machine = {stage,
		                   &stage->tasks->items[bullet->task],
		                   .motion = blockMotion(block),
		                   .lane = lane,
		                   .pos = bulletPos(block, lane),
		                   .side = bullet->mirrored ? -1 : 1,
		                   .owner = bullet->owner,
		                   .pattern = bullet->pattern,
		                   .look = &bullet->look,
		                   .born = bullet->born,
		                   .fire = patternFire};
		wake = machineRun(&machine, ends);
		ends |= machine.vanished;
		/* A block that steers aims all of its bullets afresh on every tick. */
		if (machine.reaimed && !block->header.features) {
			bulletAim(stage, block, lane);
		}
	}
	if (ends) {
		bulletRemove(stage, block, lane);
		return NEVER;
	}
	if (wake == NEVER) {
		tasksFree(stage->tasks, bullet->task);
		bullet->task = NO_TASK;
	}
	return minInt(wake, bullet->diesAt);
}

VECTORISED static int earliest(const int *ticks, int count)
{
	int first = NEVER;
	for (int i = 0; i < count; i++) {
		first = minInt(first, ticks[i]);
	}
	return first;
}

static void wakeBlock(Stage *stage, BulletBlock *block)
{
	int *wake = block->details->wake;
	const int tick = stage->tick, used = block->header.used;
	uint8_t due[BLOCK_LANES];
	int count = 0;
	for (int lane = 0; lane < used; lane++) {
		due[count] = (uint8_t)lane;
		count += wake[lane] <= tick;
	}
	stageSpend(stage, used, 1);
	for (int i = 0; i < count; i++) {
		wake[due[i]] = isnan(block->x[due[i]]) ? NEVER : wakeBullet(stage, block, due[i]);
	}
	block->header.firstWake = earliest(wake, block->header.used);
}

void steeringWake(Stage *stage)
{
	Bullets *bullets = stage->bullets;
	if (stage->tick < bullets->firstWake) {
		return;
	}
	bullets->firstWake = NEVER;
	EACH_BLOCK (BulletBlock, block, bullets) {
		if (block->header.firstWake <= stage->tick) {
			wakeBlock(stage, block);
		}
		bullets->firstWake = minInt(bullets->firstWake, block->header.firstWake);
	}
}

Quarry steeringQuarry(const Stage *stage)
{
	const Player *first = stage->players, *last = first + stage->setup.players - 1;
	return (Quarry){(first->kit.lives > 0 ? first : last)->pos, (last->kit.lives > 0 ? last : first)->pos};
}

void steeringSteer(Stage *stage, BulletBlock *block, Quarry quarry)
{
	if (block->header.features) {
		stageSpend(stage, block->header.live, WORK_STEERING);
		motionSteer(blockMotion(block), block->header.used, block->x, block->y, quarry);
		float reach =
			motionSteps(blockMotion(block), block->header.used, stage->challenge.speed, block->x, block->dx, block->dy);
		block->header.reach = maxFloat(block->header.reach, reach);
		if (stage->tick % RETIRE_EVERY == 0) {
			motionRetire(blockMotion(block), block->header.used, block->x);
		}
	}
}
