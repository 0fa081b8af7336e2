#include "session/timeline.h"

#include "game/ship/player.h"
#include "game/snapshot.h"
#include "profile/replay.h"

#include <string.h>

enum { FIRST_SPACING = 30 };

Marks timelineMarks(const Timeline *timeline)
{
	return (Marks){(const void *)timeline->marks.bytes, BUFFER_COUNT(&timeline->marks, Mark)};
}

static void dropKeyframe(Timeline *timeline, Buffer *keyframe)
{
	timeline->keyframeBytes -= keyframe->size;
	bufferFree(keyframe);
}

static void thin(Timeline *timeline)
{
	int kept = 0;
	for (int i = 0; i < timeline->keyframes.count; i++) {
		if (i % 2) {
			dropKeyframe(timeline, &timeline->keyframes.items[i]);
		} else {
			timeline->keyframes.items[kept++] = timeline->keyframes.items[i];
		}
	}
	timeline->keyframes.count = kept;
	timeline->spacing *= 2;
}

static void addKeyframe(Timeline *timeline, const Stage *stage)
{
	Buffer *keyframe = &timeline->keyframes.items[timeline->keyframes.count++];
	*keyframe = (Buffer){0};
	snapshotTake(stage, keyframe);
	bufferShrink(keyframe);
	timeline->keyframeBytes += keyframe->size;
	while (timeline->keyframes.count > 1 &&
	       (timeline->keyframeBytes > KEYFRAME_BUDGET || POOL_IS_FULL(timeline->keyframes))) {
		thin(timeline);
	}
}

static void addMarks(Timeline *timeline, const Stage *stage, int deathsBefore)
{
	if (stage->wave.start == stage->tick) {
		bufferAppend(&timeline->marks, &(Mark){stageBoss(stage) ? MARK_BOSS : MARK_WAVE, stage->tick}, sizeof(Mark));
	}
	if (stageDeaths(stage) > deathsBefore) {
		bufferAppend(&timeline->marks, &(Mark){MARK_DEATH, stage->tick}, sizeof(Mark));
	}
}

void timelineStart(Timeline *timeline, const Stage *stage)
{
	timelineFree(timeline);
	timeline->spacing = FIRST_SPACING;
	addKeyframe(timeline, stage);
	addMarks(timeline, stage, 0);
}

static void forgetAfter(Timeline *timeline, int tick)
{
	timeline->inputs.size = (size_t)tick * sizeof(Inputs);
	timeline->checks.size = (size_t)(tick / TICK_RATE) * CHECK_BYTES;
	while (timelineMarks(timeline).items[timelineMarks(timeline).count - 1].tick > tick) {
		timeline->marks.size -= sizeof(Mark);
	}
	while ((timeline->keyframes.count - 1) * timeline->spacing > tick) {
		dropKeyframe(timeline, &timeline->keyframes.items[--timeline->keyframes.count]);
	}
}

void timelineAdvance(Timeline *timeline, Stage *stage, Inputs inputs)
{
	int before = stage->tick, deaths = stageDeaths(stage);
	stageTick(stage, inputs);
	if (stage->tick == before) {
		return;
	}
	forgetAfter(timeline, before);
	bufferAppend(&timeline->inputs, &inputs, sizeof inputs);
	if (stage->tick % TICK_RATE == 0) {
		uint64_t hash = stageHash(stage);
		for (int i = 0; i < CHECK_BYTES; i++) {
			bufferAppend(&timeline->checks, &(uint8_t){(uint8_t)(hash >> 8 * i)}, 1);
		}
	}
	addMarks(timeline, stage, deaths);
	if (stage->tick == timeline->keyframes.count * timeline->spacing) {
		addKeyframe(timeline, stage);
	}
}

void timelineSeek(const Timeline *timeline, Stage *stage, int tick)
{
	tick = clampInt(tick, 0, timelineLength(timeline));
	int keyframe = tick / timeline->spacing;
	if (stage->tick > tick || stage->tick < keyframe * timeline->spacing) {
		snapshotRestore(stage, &timeline->keyframes.items[keyframe]);
	}
	Listener listener = stage->listener;
	stage->listener = (Listener){0};
	while (stage->tick < tick) {
		stageTick(stage, timelineInput(timeline, stage->tick));
	}
	stage->listener = listener;
}

void timelineAdopt(Timeline *timeline, Stage *stage, const Buffer *inputs)
{
	const Inputs *other = (const void *)inputs->bytes;
	int shared = 0, length = (int)(inputs->size / sizeof *other);
	while (shared < minInt(length, timelineLength(timeline)) &&
	       memcmp(timelineInput(timeline, shared).of, other[shared].of, sizeof other->of) == 0) {
		shared++;
	}
	timelineSeek(timeline, stage, shared);
	forgetAfter(timeline, shared);
	Listener listener = stage->listener;
	stage->listener = (Listener){0};
	for (int i = shared; i < length; i++) {
		timelineAdvance(timeline, stage, other[i]);
	}
	stage->listener = listener;
}

void timelineFree(Timeline *timeline)
{
	EACH (Buffer, keyframe, timeline->keyframes) {
		bufferFree(keyframe);
	}
	bufferFree(&timeline->inputs);
	bufferFree(&timeline->checks);
	bufferFree(&timeline->marks);
	timeline->keyframes.count = 0;
	timeline->keyframeBytes = 0;
}
