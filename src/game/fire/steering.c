#include "game/fire/steering.h"

#include "game/fire/interpreter.h"
#include "game/fire/patterns.h"
#include "game/ship/player.h"

/* How often a block looks for whether its bullets have stopped steering, in ticks. */
enum { RETIRE_EVERY = 8 };
enum { FETCH_AHEAD = 8 };

typedef struct {
	BulletBlock *block;
	Bullet *bullet;
	int lane;
} Sleeper;

typedef POOL(Sleeper, 4 * BLOCK_LANES) Sleepers;

/* Returns when it is next due. One machine serves every bullet, since clearing a new one costs as much as running it.
 */
INLINED int wakeBullet(Machine *machine, Sleeper sleeper)
{
	Stage *stage = machine->stage;
	BulletBlock *block = sleeper.block;
	Bullet *bullet = sleeper.bullet;
	const int lane = sleeper.lane;
	bool ends = stage->tick >= bullet->diesAt;
	int wake = NEVER;
	if (bullet->task != NO_TASK) {
		machine->first = &stage->tasks->items[bullet->task];
		machine->motion = blockMotion(block);
		machine->lane = lane;
		machine->pos = bulletPos(block, lane);
		machine->side = bullet->mirrored ? -1 : 1;
		machine->owner = bullet->owner;
		machine->pattern = bullet->pattern;
		machine->look = &bullet->look;
		machine->born = bullet->born;
		wake = interpret(machine, ends);
		ends |= machine->vanished;
		/* A block that steers aims all of its bullets afresh on every tick. */
		if (machine->reaimed && block->header.features) {
			block->header.radius = maxFloat(block->header.radius, block->details->motion[RADIUS][lane]);
		} else if (machine->reaimed) {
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

/* Adds the block's lanes that are due, and leaves its firstWake as that of the rest. */
VECTORISED static void gatherDue(BulletBlock *restrict block, int tick, Sleepers *restrict due)
{
	const int used = block->header.used, groups = (used + GROUP_LANES - 1) / GROUP_LANES;
	int *groupWakes = block->groupWakes, firstWake = NEVER;
	uint32_t dueGroups = 0;
#pragma GCC unroll 1
	for (int i = 0; i < BLOCK_GROUPS; i++) {
		int at = groupWakes[i] | (NEVER & -(i >= groups));
		dueGroups |= (uint32_t)(at <= tick) << i;
		firstWake = minInt(firstWake, at | (NEVER & -(at <= tick)));
	}
	Sleeper *sleeper = due->items + due->count;
	for (; dueGroups; dueGroups &= dueGroups - 1) {
		const int group = __builtin_ctz(dueGroups), first = group * GROUP_LANES;
		int *wake = block->details->wake + first, next = NEVER;
		uint32_t lanes = 0;
#pragma GCC unroll 1
		for (int i = 0; i < GROUP_LANES; i++) {
			int at = wake[i] | (NEVER & -(first + i >= used));
			lanes |= (uint32_t)((at <= tick) & !isnan(block->x[first + i])) << i;
			wake[i] = at | (NEVER & -(at <= tick));
			next = minInt(next, wake[i]);
		}
		groupWakes[group] = next;
		firstWake = minInt(firstWake, next);
		for (; lanes; lanes &= lanes - 1) {
			int lane = first + __builtin_ctz(lanes);
			*sleeper = (Sleeper){block, bulletAt(block, lane), lane};
			__builtin_prefetch(sleeper++->bullet);
		}
	}
	block->header.firstWake = firstWake;
	due->count = (int)(sleeper - due->items);
}

static void fetchTask(const Tasks *tasks, const Sleeper *sleeper)
{
	const char *task = (const char *)&tasks->items[maxInt(0, sleeper->bullet->task)];
	for (ptrdiff_t line = 0; line < HOT_TASK_LINES; line++) {
		__builtin_prefetch(task + line * CACHE_LINE, 1);
	}
}

/* A task has left the cache since it last ran, so each is fetched a few turns before its own. */
static void wakeAll(Stage *stage, Sleepers *due)
{
	Bearings bearings;
	bearings.count = 0;
	Machine machine = {stage, .fire = patternFire, .bearings = &bearings, .tick = stage->tick};
	const Sleeper *end = due->items + due->count;
	int firstWake = NEVER;
	for (int i = 0; i < minInt(FETCH_AHEAD, due->count); i++) {
		fetchTask(stage->tasks, &due->items[i]);
	}
	for (const Sleeper *sleeper = due->items; sleeper < end; sleeper++) {
		if (bearings.count == MAX_BEARINGS) {
			bulletMlSetBearings(&bearings);
		}
		if (end - sleeper > FETCH_AHEAD) {
			fetchTask(stage->tasks, sleeper + FETCH_AHEAD);
		}
		int wake = wakeBullet(&machine, *sleeper);
		bulletSleep(sleeper->block, sleeper->lane, wake);
		firstWake = minInt(firstWake, wake);
	}
	stage->bullets->firstWake = minInt(stage->bullets->firstWake, firstWake);
	bulletMlSetBearings(&bearings);
	due->count = 0;
}

void steeringWake(Stage *stage)
{
	Bullets *bullets = stage->bullets;
	if (stage->tick < bullets->firstWake) {
		return;
	}
	Sleepers due;
	due.count = 0;
	bullets->firstWake = NEVER;
	EACH_BLOCK (BulletBlock, block, bullets) {
		if (due.count + BLOCK_LANES > COUNT_OF(due.items)) {
			wakeAll(stage, &due);
		}
		if (block->header.firstWake <= stage->tick) {
			stageSpend(stage, block->header.used, 1);
			gatherDue(block, stage->tick, &due);
		}
		bullets->firstWake = minInt(bullets->firstWake, block->header.firstWake);
	}
	wakeAll(stage, &due);
}

Quarry steeringQuarry(const Stage *stage)
{
	const Player *first = stage->players, *last = first + stage->playerCount - 1;
	return (Quarry){(first->kit.lives > 0 ? first : last)->pos, (last->kit.lives > 0 ? last : first)->pos};
}

/* A round bullet hits the same things however generous the reach is. A square one's corner pokes out past it, and
 * doesn't count there, so an old replay needs the reach exactly. */
static void widenReach(const Stage *stage, BulletBlock *block, float longestStep)
{
	if (!stage->content->old.bulletsAreSquare) {
		block->header.reach = maxFloat(block->header.reach, block->header.radius + longestStep);
		return;
	}
	EACH_BULLET (lane, block) {
		bulletAim(stage, block, lane);
	}
}

void steeringSteer(Stage *stage, BulletBlock *block, const Quarry *quarry)
{
	if (block->header.features) {
		stageSpend(stage, block->header.live, WORK_STEERING);
		Lanes lanes = {block->details->motion[0],
		               block->header.features,
		               block->header.used,
		               block->x,
		               block->y,
		               block->dx,
		               block->dy};
		widenReach(stage, block, motionStepBlock(&lanes, quarry, stage->challenge.speed));
		if (stage->tick % RETIRE_EVERY == 0) {
			motionRetire(blockMotion(block), block->header.used, block->x);
		}
	}
}
