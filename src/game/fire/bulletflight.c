#include "game/fire/bulletflight.h"

#include "game/fire/steering.h"
#include "game/mode.h"
#include "game/ship/contact.h"

/* Where a bullet needs a closer look: outside the bounds, or within a circle about a player. */
typedef struct {
	Vec middle, half, ships[MAX_PLAYERS];
	float near;
	int players;
} Lookout;

INLINED uint32_t nearness(Vec at, Vec ship, float near)
{
	float across = at.x - ship.x, down = at.y - ship.y;
	return floatBits(across * across + down * down - near * near);
}

/* The hot loop. Bit g of marks[i] is set for lane i of group g if it needs a look; lanes past `used` mean nothing. */
INLINED void moveLanes(BulletBlock *restrict block, Lookout lookout, uint32_t *restrict marks, bool twoPlay)
{
	const ptrdiff_t groups = (block->header.used + GROUP_LANES - 1) / GROUP_LANES;
	uint32_t found[GROUP_LANES] = {0};
#pragma GCC unroll 4
	for (ptrdiff_t first = 0; first < groups * GROUP_LANES; first += GROUP_LANES) {
#pragma GCC unroll 1
		for (ptrdiff_t i = 0; i < GROUP_LANES; i++) {
			Vec at = {block->x[first + i] += block->dx[first + i], block->y[first + i] += block->dy[first + i]};
			/* Signs stand in for comparisons, which would keep GCC from vectorising this. */
			uint32_t signs = floatBits(lookout.half.x - fabsf(at.x - lookout.middle.x)) |
			                 floatBits(lookout.half.y - fabsf(at.y - lookout.middle.y)) |
			                 nearness(at, lookout.ships[0], lookout.near) |
			                 (twoPlay ? nearness(at, lookout.ships[1], lookout.near) : 0);
			found[i] = found[i] >> 1 | (signs & 0x80000000);
		}
	}
	for (int i = 0; i < GROUP_LANES; i++) {
		marks[i] = found[i] >> (32 - groups) % 32;
	}
}

/* Off the sides and the top of what is in sight, and only on the way out. */
static void bounce(Stage *stage, BulletBlock *block, int lane)
{
	Box walls = stage->sight;
	Vec pos = bulletPos(block, lane), step = bulletStep(block, lane), heading = bulletHeading(block, lane);
	float side = step.x < 0 ? walls.x : walls.x + walls.w;
	bool offSide = (pos.x - side) * step.x > 0, offTop = pos.y < walls.y && step.y < 0;
	if (offSide || offTop) {
		block->x[lane] = offSide ? 2 * side - pos.x : pos.x;
		block->y[lane] = offTop ? 2 * walls.y - pos.y : pos.y;
		motionSetVec(blockMotion(block), HEADING_X, lane,
		             (Vec){offSide ? -heading.x : heading.x, offTop ? -heading.y : heading.y});
		bulletAim(stage, block, lane);
		bulletAt(block, lane)->bounces--;
	}
}

/* Brings back one that bounces or wraps. Returns false if it has left for good. */
static bool staysInPlay(Stage *stage, BulletBlock *block, int lane)
{
	/* Its details have long left the cache, and most blocks can answer for it. */
	Bullet *bullet = bulletAt(block, lane);
	if (block->header.bounces && bullet->bounces > 0) {
		bounce(stage, block, lane);
	}
	Vec out = vecSub(bulletPos(block, lane), boxCentre(stage->bounds)),
		half = {stage->bounds.w / 2, stage->bounds.h / 2};
	if (block->header.strays && bullet->wraps > 0 && fabsf(out.x) > half.x) {
		bullet->wraps--;
		block->x[lane] -= unitSign(out.x) * stage->bounds.w;
		out.x -= unitSign(out.x) * stage->bounds.w;
	}
	float margin = block->header.strays ? (float)bullet->margin : 0;
	bool isPulledBack = block->header.features & FALLS && block->details->motion[PULL][lane] * out.y < 0 &&
	                    !stage->content->old.thrownBulletsAreLost;
	return fabsf(out.x) <= half.x + margin && (fabsf(out.y) <= half.y + margin || isPulledBack);
}

static void lookAt(Stage *stage, BulletBlock *block, int lane, float near)
{
	Vec pos = bulletPos(block, lane);
	if (isnan(pos.x)) {
		return;
	}
	stageSpend(stage, 2, WORK_SWEEP);
	bool stopped = false;
	EACH_PLAYER (Player, player, stage) {
		stopped = stopped || (vecWithin(pos, player->pos, near) &&
		                      playerMeetBullet(stage, player, bulletAt(block, lane), pos, bulletStep(block, lane)));
	}
	if (stopped || !staysInPlay(stage, block, lane)) {
		bulletRemove(stage, block, lane);
	}
}

INLINED uint32_t markedGroups(const uint32_t *marks)
{
	uint32_t groups = 0;
#pragma GCC unroll 1
	for (int i = 0; i < GROUP_LANES; i++) {
		groups |= marks[i];
	}
	return groups;
}

INLINED uint32_t markedLanes(const uint32_t *marks, int group)
{
	uint32_t lanes = 0;
#pragma GCC unroll 1
	for (uint32_t i = 0; i < GROUP_LANES; i++) {
		lanes |= (marks[i] >> group & 1) << i;
	}
	return lanes;
}

INLINED void lookAtMarked(Stage *stage, BulletBlock *block, const uint32_t *marks, float near)
{
	for (uint32_t groups = block->header.markedGroups; groups; groups &= groups - 1) {
		int group = __builtin_ctz(groups);
		uint32_t lanes = markedLanes(marks, group);
		for (; lanes && group * GROUP_LANES + __builtin_ctz(lanes) < block->header.used; lanes &= lanes - 1) {
			lookAt(stage, block, group * GROUP_LANES + __builtin_ctz(lanes), near);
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
				playerMeetBullet(stage, player, bulletAt(block, lane), vecAdd(bulletPos(block, lane), lastStep),
				                 lastStep);
			}
			bulletRemove(stage, block, lane);
		}
	}
}

static void watchWithin(Lookout *lookout, Box box)
{
	lookout->middle = boxCentre(box);
	lookout->half = (Vec){box.w / 2, box.h / 2};
}

/* Each count of players gets a loop of its own, so one player doesn't pay for two. */
INLINED void moveBlock(BulletBlock *block, const Lookout *lookout, uint32_t *marks)
{
	if (lookout->players == 1) {
		moveLanes(block, *lookout, marks, false);
	} else {
		moveLanes(block, *lookout, marks, true);
	}
	block->header.markedGroups = markedGroups(marks);
}

/* No block's move depends on another's. So the pool is walked up on one tick and down on the next, and starts with
 * what is still in the cache. `reach` is the players'. */
VECTORISED static void moveBlocks(Stage *stage, const Quarry *steerFor, float reach)
{
	Bullets *bullets = stage->bullets;
	Lookout usual = {.players = stage->playerCount};
	EACH_PLAYER (const Player, player, stage) {
		usual.ships[player->index] = player->pos;
	}
	Lookout bouncing = usual;
	watchWithin(&usual, stage->bounds);
	watchWithin(&bouncing, stage->sight);
	for (int i = 0; i < bullets->touched; i++) {
		int slot = stage->tick % 2 ? i : bullets->touched - 1 - i;
		BulletBlock *block = &bullets->blocks[slot];
		/* Steering a block just before moving it finds its arrays still in the cache. */
		if (block->header.features && steerFor) {
			steeringSteer(stage, block, steerFor);
		}
		Lookout *lookout = block->header.bounces ? &bouncing : &usual;
		lookout->near = reach + block->header.reach;
		moveBlock(block, lookout, bullets->marks[slot]);
	}
}

/* In the order of firing. Returns whether some neighbours have thinned out enough to merge. */
VECTORISED static bool lookAtBlocks(Stage *stage, float reach)
{
	Bullets *bullets = stage->bullets;
	int liveBefore = BLOCK_LANES + 1;
	bool thinned = false;
	EACH_BLOCK (BulletBlock, block, bullets) {
		lookAtMarked(stage, block, bullets->marks[block - bullets->blocks], reach + block->header.reach);
		thinned |= liveBefore + block->header.live <= BLOCK_LANES;
		liveBefore = block->header.live;
	}
	return thinned;
}

void bulletsTick(Stage *stage)
{
	steeringWake(stage);
	Quarry quarry = steeringQuarry(stage);
	bool hasWalls = stage->mode->wallAlong;
	if (hasWalls) {
		EACH_BLOCK (BulletBlock, block, stage->bullets) {
			steeringSteer(stage, block, &quarry);
		}
		stopAtWalls(stage);
	}
	stageSpend(stage, stage->bullets->count, 1);
	float reach = 0;
	EACH_PLAYER (const Player, player, stage) {
		reach = maxFloat(reach, playerReach(player));
	}
	moveBlocks(stage, hasWalls ? NULL : &quarry, reach);
	if (lookAtBlocks(stage, reach)) {
		bulletsMergeBlocks(stage->bullets);
	}
}
