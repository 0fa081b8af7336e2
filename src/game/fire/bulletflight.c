#include "game/fire/bulletflight.h"

#include "game/fire/steering.h"
#include "game/mode.h"
#include "game/ship/contact.h"

typedef float Floats __attribute__((vector_size(4 * GROUP_LANES)));
typedef uint32_t Bits __attribute__((vector_size(4 * GROUP_LANES)));

#define MAGNITUDE(floats) ((Floats)((Bits)(floats)&0x7fffffff))

/* Where a bullet needs a closer look: outside the bounds, or within a circle about a player. */
typedef struct {
	Vec middle, half, ships[MAX_PLAYERS];
	float near;
	int players;
} Lookout;

/* The hot loop. Bit g of marks[i] is set for lane i of group g if it needs a look; lanes past `used` mean nothing. */
INLINED void moveLanes(BulletBlock *restrict block, const Lookout *restrict lookout, Bits *restrict marks, int players)
{
	Floats *x = (Floats *)block->x, *y = (Floats *)block->y;
	const Floats *dx = (const Floats *)block->dx, *dy = (const Floats *)block->dy;
	const int groups = (block->header.used + GROUP_LANES - 1) / GROUP_LANES;
	Bits found = {0};
#pragma GCC unroll 8
	for (int i = 0; i < groups; i++) {
		Floats across = x[i] += dx[i], down = y[i] += dy[i];
		/* Signs stand in for comparisons, which GCC does lane by lane where vectors are narrower. */
		Bits signs = (Bits)(lookout->half.x - MAGNITUDE(across - lookout->middle.x)) |
		             (Bits)(lookout->half.y - MAGNITUDE(down - lookout->middle.y));
		for (int player = 0; player < players; player++) {
			Floats gapX = across - lookout->ships[player].x, gapY = down - lookout->ships[player].y;
			signs |= (Bits)(gapX * gapX + gapY * gapY - lookout->near * lookout->near);
		}
		found = found >> 1 | (signs & 0x80000000);
	}
	*marks = groups > 0 ? found >> (32 - groups) : found;
}

/* Each count of players gets a loop of its own, so one player doesn't pay for two. */
VECTORISED static void moveBlock(BulletBlock *restrict block, const Lookout *restrict lookout, Bits *restrict marks)
{
	if (lookout->players == 1) {
		moveLanes(block, lookout, marks, 1);
	} else {
		moveLanes(block, lookout, marks, MAX_PLAYERS);
	}
}

static void lookAt(Stage *stage, BulletBlock *block, int lane, const Lookout *lookout)
{
	Vec pos = bulletPos(block, lane);
	stageSpend(stage, 2, WORK_SWEEP);
	bool stopped = false;
	EACH_PLAYER (Player, player, stage) {
		stopped = stopped || (vecWithin(pos, player->pos, lookout->near) &&
		                      playerMeetBullet(stage, player, &block->bullets[lane], pos, bulletStep(block, lane)));
	}
	if (stopped || fabsf(pos.x - lookout->middle.x) > lookout->half.x ||
	    fabsf(pos.y - lookout->middle.y) > lookout->half.y) {
		bulletRemove(stage->bullets, block, lane);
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

/* Removes the bullets whose next step would enter a wall. They can still hit a player on the way. */
static void stopAtWalls(Stage *stage)
{
	stageSpend(stage, stage->bullets->count, WORK_SWEEP);
	EACH_BLOCK (BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			float time = stageWallAlong(stage, bulletPos(block, lane), bulletStep(block, lane));
			if (time == SWEEP_MISS) {
				continue;
			}
			Vec lastStep = vecScale(bulletStep(block, lane), time);
			EACH_PLAYER (Player, player, stage) {
				playerMeetBullet(stage, player, &block->bullets[lane], vecAdd(bulletPos(block, lane), lastStep),
				                 lastStep);
			}
			bulletRemove(stage->bullets, block, lane);
		}
	}
}

void bulletsTick(Stage *stage)
{
	steeringTick(stage);
	if (stage->mode->wallAlong) {
		stopAtWalls(stage);
	}
	stageSpend(stage, stage->bullets->count, 1);
	Lookout lookout = {
		boxCentre(stage->bounds), {stage->bounds.w / 2, stage->bounds.h / 2}, .players = stage->setup.players};
	float reach = 0;
	EACH_PLAYER (const Player, player, stage) {
		lookout.ships[player->index] = player->pos;
		reach = maxFloat(reach, playerReach(player));
	}
	EACH_BLOCK (BulletBlock, block, stage->bullets) {
		lookout.near = reach + block->header.reach;
		tickBlock(stage, block, &lookout);
	}
	bulletsMergeBlocks(stage->bullets);
}
