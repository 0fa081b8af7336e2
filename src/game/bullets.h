/* Enemy bullets: a linked list of blocks on a pool. A block keeps positions and steps in arrays of their own, so
 * that the compiler vectorises the loop that moves them. Bullets stay in the order they were fired. */
#pragma once

#include "game/draw/paint.h"
#include "game/entities.h"

enum {
	MAX_BULLETS = 250000,
	BLOCK_LANES = 256,
	GROUP_LANES = 8, /* moved by one vector instruction */
	/* Neighbours merge when they fit in one block, so blocks are on average at least half full. */
	MAX_BLOCKS = 2 * MAX_BULLETS / BLOCK_LANES + 8,
};

/* What the moving loop doesn't need. */
typedef struct {
	const BulletKind *kind;
	const Pattern *steering; /* NULL if it just flies straight */
	Owner owner;
	Vec heading;
	float speed; /* px/s, before difficulty */
	uint32_t serial;
	int born, diesAt; /* ticks */
	bool mirrored, grazed;
} Bullet;

typedef struct {
	int next, used, live, steered;
	int firstDeath; /* no bullet here comes to the end of its life before this tick */
	float reach;    /* no bullet here can touch something farther than this from where it is */
} BlockHeader;

/* A dead lane's position is NaN. Every comparison with that is false, so the hot loop needs no mask. */
typedef struct {
	BlockHeader header;
	Bullet *bullets; /* kept apart, so that the arrays of all blocks lie close together in the cache */
	_Alignas(64) float x[BLOCK_LANES];
	float y[BLOCK_LANES], dx[BLOCK_LANES], dy[BLOCK_LANES];
} BulletBlock;

typedef struct Bullets {
	int head, tail, spare, touched, count;
	BulletBlock blocks[MAX_BLOCKS];
	Bullet details[MAX_BLOCKS][BLOCK_LANES];
} Bullets;

#define EACH_BLOCK(Type, block, list)                                                                                  \
	for (Type *block = blockAt(list, (list)->head); block; block = blockAt(list, block->header.next))
#define EACH_BULLET(lane, block)                                                                                       \
	for (int lane = liveLane(block, 0); lane < (block)->header.used; lane = liveLane(block, lane + 1))

static inline BulletBlock *blockAt(const Bullets *bullets, int slot)
{
	return slot == NO_SLOT ? NULL : (BulletBlock *)&bullets->blocks[slot];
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

void bulletsReset(Bullets *bullets);
/* An empty block at the end of the list, or NULL if the pool has none. */
BulletBlock *bulletsAddBlock(Bullets *bullets);
/* False once MAX_BULLETS are live, or every block is taken. */
bool bulletsHaveRoom(const Bullets *bullets);
/* `model` is what the bullets of a volley share; its `steering` is its pattern, or NULL.
 * Does nothing when there is no room. */
void bulletAdd(Stage *stage, const Bullet *model, Vec pos, Vec heading, float speed);
void bulletRemove(Bullets *bullets, BulletBlock *block, int lane);
/* Call after changing a bullet's heading or speed. */
void bulletAim(const Stage *stage, BulletBlock *block, int lane);
/* Joins neighbouring blocks that have thinned out. */
void bulletsMergeBlocks(Bullets *bullets);
/* Stops early once the paint is over its budget. */
void bulletsDraw(const Scene *scene, const Bullets *bullets, Paint *paint);
