/* What can be dragged of a group: the numbers of its first enemy, with any formulas worked out. */
#pragma once

#include "game/state.h"

/* Places are as written, before mirroring. */
typedef struct {
	Vec start, step;
	float angle, side;
	int count, delay, every;
	bool hasY, startsAtPoint;
	POOL(Vec, 256) points;
} GroupShape;

/* Where it starts, even if it leaves out x or y. No formula is worked out. */
Vec shapeStart(const Group *group);
/* For a group of the stage's wave. */
void shapeOfGroup(Stage *stage, const Group *group, GroupShape *shape);
