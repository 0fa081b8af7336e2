/* Curved lasers. Each is the path that one bullet has lately flown. That bullet, its head, steers like any other, but
 * is neither drawn nor harmful itself. */
#pragma once

#include "base/cover.h"
#include "game/bullets.h"

enum { MAX_TRAILS = 1024, TRAIL_POINTS = 256, TRAIL_GRAZE_TICKS = TICK_RATE / 4 };

_Static_assert(LONGEST_TRAIL_SECONDS *TICK_RATE + 2 <= TRAIL_POINTS, "a trail's points must fit in its ring");

typedef struct {
	Owner owner;
	uint32_t head;    /* its serial */
	int ring;         /* which of the rings holds its points */
	int added, count; /* points, one for each tick: so far, and still in the body */
	int ticks;        /* of flight that the body covers */
	int nextGraze;
	float width, size; /* the size is its head's */
	float longestLink; /* so far, measured across plus down */
	Color tint;
	bool drains; /* its head has gone, so its tail is catching up */
} CurvedLaser;

/* In the order of their heads. The items from `count` to `touched` keep the rings that are free. */
typedef struct Trails {
	int count, touched;
	CurvedLaser items[MAX_TRAILS];
	Vec rings[MAX_TRAILS][TRAIL_POINTS];
} Trails;

/* The stretch of a body between two of its points. */
typedef struct {
	Vec from, to; /* `to` is nearer the head */
	float radius; /* of the part that hurts */
} TrailLink;

/* Where its head was that many ticks before its last. */
static inline Vec *trailPoint(const Trails *trails, const CurvedLaser *trail, int age)
{
	return (Vec *)&trails->rings[trail->ring][(unsigned)(trail->added - 1 - age) % TRAIL_POINTS];
}

/* Those of the body, and the one that its tail has just left, for drawing between ticks. */
static inline int trailKnownPoints(const CurvedLaser *trail)
{
	return minInt(trail->added, trail->count + 1);
}

/* Whether the body has a link that ends at the point of that age. It has none where its head wrapped round the field.
 */
static inline bool trailJoins(const Stage *stage, const CurvedLaser *trail, int age)
{
	return vecWithin(*trailPoint(stage->trails, trail, age), *trailPoint(stage->trails, trail, age + 1),
	                 stage->bounds.w / 2);
}

void trailsReset(Trails *trails);
/* Fires a bullet as the head of one, or as an ordinary bullet if the pool is full. There must be room for the bullet.
 */
void trailFire(Stage *stage, const Pattern *settled, const Bullet *model, Vec pos, Vec heading, float speed);
/* Call after the bullets have moved. */
void trailsTick(Stage *stage);
/* Its thickness at that point, which tapers towards both ends. */
float trailWidthAt(const CurvedLaser *trail, int age);
/* The one that ends at the point of that age. */
TrailLink trailLink(const Trails *trails, const CurvedLaser *trail, int age);
/* Adds the parts that hurt, made wider by `margin` all round. */
void trailsCover(const Stage *stage, Cover *cover, float margin);
