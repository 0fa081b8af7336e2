/* Enemy bullets: a linked list of blocks on a pool. A block keeps positions and steps in arrays of their own, so
 * that the compiler vectorises the loop that moves them. One that has a program sleeps until its next instruction is
 * due. Bullets stay in the order they were fired. */
#pragma once

#include "game/entities.h"
#include "game/fire/motion.h"
#include "game/fire/tasks.h"

enum {
	MAX_BULLETS = 250000,
	BLOCK_GROUPS = BLOCK_LANES / GROUP_LANES,
	/* Neighbours merge when they fit in one block, so blocks are on average at least half full. */
	MAX_BLOCKS = 2 * MAX_BULLETS / BLOCK_LANES + 8,
};

/* What the moving loop doesn't need. */
typedef struct {
	Look look;
	const Pattern *pattern; /* NULL for a guardian's own */
	Owner owner;
	uint32_t serial;
	int born, diesAt;       /* ticks */
	int task;               /* its first, or NO_TASK */
	int16_t margin;         /* how far beyond the stage's bounds it may fly */
	uint8_t bounces, wraps; /* those that it has left */
	bool mirrored, grazed;
	bool leadsTrail; /* it is the head of a curved laser, which is drawn and hurts in its place */
} Bullet;

typedef struct {
	int used, live;
	int firstWake;                  /* no lane here is due before this tick */
	unsigned features;              /* of its motion */
	bool hasTasks, bounces, strays; /* some bullet here may; one that strays wraps, or has a margin of its own */
	float radius, reach;            /* no bullet here has a larger radius, or a larger radius and step together */
	uint32_t markedGroups;          /* a bit for each that needs a look, now that it has moved */
} BlockHeader;

/* All of a block that the loop for straight bullets leaves alone. */
typedef struct {
	_Alignas(64) float motion[MOTION_ARRAYS][BLOCK_LANES];
	int wake[BLOCK_LANES]; /* the tick of its next instruction, or of its death */
	Bullet bullets[BLOCK_LANES];
} BlockDetails;

/* A dead lane's position is NaN. Every comparison with that is false, so the hot loop needs no mask. */
typedef struct {
	BlockHeader header;
	BlockDetails *details; /* kept apart, so that the arrays of all blocks lie close together in the cache */
	_Alignas(64) int groupWakes[BLOCK_GROUPS]; /* no lane of a group is due before its tick, which may be 0 */
	float x[BLOCK_LANES];
	float y[BLOCK_LANES], dx[BLOCK_LANES], dy[BLOCK_LANES];
} BulletBlock;

/* A spare block is empty. */
typedef struct Bullets {
	int head, tail, spare, touched, count;
	int firstWake;        /* no block is due before this tick */
	int next[MAX_BLOCKS]; /* each block's; kept together, so that a walk needn't wait for one block to find another */
	_Alignas(64) uint32_t marks[MAX_BLOCKS][GROUP_LANES]; /* each block's, from moving it until looking at it */
	BulletBlock blocks[MAX_BLOCKS];
	BlockDetails details[MAX_BLOCKS];
} Bullets;

#define EACH_BLOCK(Type, block, list)                                                                                  \
	for (Type *block = blockAt(list, (list)->head); block; block = blockAfter(list, block))
#define EACH_BULLET(lane, block)                                                                                       \
	for (int lane = liveLane(block, 0); lane < (block)->header.used; lane = liveLane(block, lane + 1))

static inline BulletBlock *blockAt(const Bullets *bullets, int slot)
{
	return slot == NO_SLOT ? NULL : (BulletBlock *)&bullets->blocks[slot];
}

static inline BulletBlock *blockAfter(const Bullets *bullets, const BulletBlock *block)
{
	return blockAt(bullets, bullets->next[block - bullets->blocks]);
}

static inline int liveLane(const BulletBlock *block, int lane)
{
	while (lane < block->header.used && isnan(block->x[lane])) {
		lane++;
	}
	return lane;
}

static inline Vec bulletPos(const BulletBlock *block, int lane)
{
	return (Vec){block->x[lane], block->y[lane]};
}

static inline Vec bulletStep(const BulletBlock *block, int lane)
{
	return (Vec){block->dx[lane], block->dy[lane]};
}

static inline Bullet *bulletAt(const BulletBlock *block, int lane)
{
	return &block->details->bullets[lane];
}

static inline Motion blockMotion(const BulletBlock *block)
{
	return (Motion){block->details->motion[0], BLOCK_LANES, (unsigned *)&block->header.features};
}

static inline void bulletSleep(BulletBlock *block, int lane, int until)
{
	int *group = &block->groupWakes[(unsigned)lane / GROUP_LANES];
	block->details->wake[lane] = until;
	*group = minInt(*group, until);
	block->header.firstWake = minInt(block->header.firstWake, until);
}

static inline float bulletRadius(const Bullet *bullet)
{
	return bullet->look.kind->radius * bullet->look.size;
}

/* As for shapeSweep. */
static inline float bulletSweep(const Stage *stage, const Bullet *bullet, Shape shape, Vec from, Vec step)
{
	return (stage->content->old.bulletsAreSquare ? shapeSweep : shapeSweepExactly)(shape, from, step,
	                                                                               bulletRadius(bullet));
}

static inline Vec bulletHeading(const BulletBlock *block, int lane)
{
	return motionVec(blockMotion(block), HEADING_X, lane);
}

/* One that just flies straight until it leaves. */
static inline Bullet bulletModel(Look look, Owner owner)
{
	return (Bullet){look, NULL, owner, .diesAt = NEVER, .task = NO_TASK};
}

static inline bool bulletsNeedBlock(const Bullets *bullets)
{
	return bullets->tail == NO_SLOT || bullets->blocks[bullets->tail].header.used == BLOCK_LANES;
}

/* False once MAX_BULLETS are live, or every block is taken. */
static inline bool bulletsHaveRoom(const Bullets *bullets)
{
	return bullets->count < MAX_BULLETS &&
	       (bullets->touched < MAX_BLOCKS || bullets->spare != NO_SLOT || !bulletsNeedBlock(bullets));
}

/* Where a search by serial has got to. */
typedef struct {
	const Bullets *bullets;
	const BulletBlock *block;
	int lane;
} BulletSearch;

static inline BulletSearch bulletsSearch(const Bullets *bullets)
{
	return (BulletSearch){bullets, blockAt(bullets, bullets->head)};
}

/* Moves on to that bullet, or returns false if it has gone. One search must ask for bullets in the order of firing. */
bool bulletsFind(BulletSearch *search, uint32_t serial);

void bulletsReset(Bullets *bullets);
/* An empty block at the end of the list, or NULL if the pool has none. */
BulletBlock *bulletsAddBlock(Bullets *bullets);

/* Does nothing when there is no room, so only a model that has no task may be added without asking first. */
void bulletAdd(Stage *stage, const Bullet *model, Vec pos, Vec heading, float speed);
void bulletRemove(Stage *stage, BulletBlock *block, int lane);
/* Call after changing a bullet's radius, heading or speed. */
void bulletAim(const Stage *stage, BulletBlock *block, int lane);
/* Joins neighbouring blocks that have thinned out. */
void bulletsMergeBlocks(Bullets *bullets);
