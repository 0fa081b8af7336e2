/* One volley of a pattern: where its bullets or lasers start, and which way they go. */
#pragma once

#include "game/fire/muzzle.h"
#include "game/fire/trails.h"

/* Volley `step` of a burst of `steps`. */
void volleyFire(Stage *stage, const Pattern *pattern, const Muzzle *muzzle, const Slot *parameters, int step,
                int steps);
/* In degrees: its angle, with the spin and sweep of that many volleys before. */
float volleyAngle(const Pattern *pattern, int64_t before);
/* Whether one more bullet with that many tasks fits. Notes a fault if not. */
bool volleyHasRoom(Stage *stage, const Pattern *pattern, int tasks);
/* A bullet of the pattern, with no task yet. `settled` is the pattern with its formulas worked out. */
Bullet volleyBullet(const Stage *stage, const Pattern *pattern, const Pattern *settled, const Muzzle *muzzle);

/* Sends one on its way, once volleyHasRoom has said that it fits. */
static inline void volleyAdd(Stage *stage, const Pattern *settled, const Bullet *model, Vec pos, Vec heading,
                             float speed)
{
	if (settled->trail > 0) {
		trailFire(stage, settled, model, pos, heading, speed);
	} else {
		bulletAdd(stage, model, pos, heading, speed);
	}
}

/* Fills in the start of a task's stack for the pattern's program. */
void volleySlots(Slot *slots, const Pattern *pattern, const Program *program, const Scope *scope);
/* Gives the look those parts of `change` that are set. */
void lookChange(Look *look, Look change);
/* The look with that hue for its tint, unless the hue is NaN. */
Look lookWithHue(Look look, float hue);
