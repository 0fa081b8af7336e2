/* A run's past: its inputs, and snapshots now and then. Any tick is a snapshot and a few inputs away.
 * Rewinding, seeking in a replay and the death review all use it. */
#pragma once

#include "game/stage.h"

enum { KEYFRAME_BUDGET = 8 << 20, MAX_KEYFRAMES = 1024 };

typedef struct {
	enum { MARK_WAVE, MARK_BOSS, MARK_DEATH } kind;
	int tick;
} Mark;

typedef struct {
	Buffer inputs; /* Inputs; the first is for tick 1 */
	Buffer checks; /* as in a replay */
	Buffer marks;
	/* Over the budget, every other one is dropped and the spacing doubles. */
	POOL(Buffer, MAX_KEYFRAMES) keyframes;
	int spacing;
	size_t keyframeBytes;
} Timeline;

typedef LIST(const Mark) Marks;

static inline int timelineLength(const Timeline *timeline)
{
	return (int)(timeline->inputs.size / sizeof(Inputs));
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
/* No event is heard on the way. */
void timelineSeek(const Timeline *timeline, Stage *stage, int tick);
/* Goes, unheard, to the end of another history from the same start, which becomes the timeline's. */
void timelineAdopt(Timeline *timeline, Stage *stage, const Buffer *inputs);
void timelineFree(Timeline *timeline);
