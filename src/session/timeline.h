/* A run's past: its inputs, and snapshots now and then. To reach a tick, it restores the snapshot before it and
 * plays the inputs from there. Rewinding, seeking in a replay and the death review all use it. */
#pragma once

#include "game/stage.h"

enum { KEYFRAME_BUDGET = 4 << 20, MAX_KEYFRAMES = 512 };

typedef struct {
	enum { MARK_WAVE, MARK_BOSS, MARK_DEATH } kind;
	int tick;
} Mark;

typedef struct {
	int tick;
	int64_t work; /* the timeline's, by then */
	Buffer snapshot;
} Keyframe;

typedef struct {
	Buffer inputs; /* Inputs; the first is for tick 1 */
	Buffer checks; /* Part of the stage's hash for each second, as a replay stores it. */
	Buffer marks;
	/* They are spaced by the rules' work (game/work.h), so that a seek costs no more in a crowded wave than in a quiet
	 * one. Over the budget, the one that leaves the least gap is dropped, and that gap becomes the spacing. */
	POOL(Keyframe, MAX_KEYFRAMES) keyframes;
	int64_t work, spacing;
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
