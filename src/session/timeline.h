/* A run's past: its inputs, and snapshots now and then. To reach a tick, it restores the snapshot before it and
 * plays the inputs from there. Rewinding, seeking in a replay and the death review all use it. */
#pragma once

#include "game/stage.h"

enum { KEYFRAME_BUDGET = 8 << 20, MAX_KEYFRAMES = 1024 };

typedef struct {
	enum { MARK_WAVE, MARK_BOSS, MARK_DEATH } kind;
	int tick;
} Mark;

typedef struct {
	Buffer inputs; /* Inputs; the first is for tick 1 */
	Buffer checks; /* Part of the stage's hash for each second, as a replay stores it. */
	Buffer marks;
	/* Over the budget, every other one is dropped and the spacing doubles. */
	POOL(Buffer, MAX_KEYFRAMES) keyframes;
	int spacing;
	size_t keyframeBytes;
} Timeline;

typedef LIST(const Mark) Marks;

static inline int timelineLength(const Timeline *timeline)
{
	return BUFFER_COUNT(&timeline->inputs, Inputs);
}

/* The input that leads from that tick to the next. */
static inline Inputs timelineInput(const Timeline *timeline, int tick)
{
	return ((const Inputs *)(const void *)timeline->inputs.bytes)[tick];
}

Marks timelineMarks(const Timeline *timeline);

/* For a stage at tick 0. */
void timelineStart(Timeline *timeline, const Stage *stage);
/* Ticks the stage and records it. Whatever lay ahead is forgotten. */
void timelineAdvance(Timeline *timeline, Stage *stage, Inputs inputs);
/* Puts the stage at that tick, sending no events on the way. */
void timelineSeek(const Timeline *timeline, Stage *stage, int tick);
/* Replaces the inputs with others from the same start, and puts the stage at their end, sending no events. */
void timelineAdopt(Timeline *timeline, Stage *stage, const Buffer *inputs);
void timelineFree(Timeline *timeline);
