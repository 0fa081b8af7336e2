#include "session/timeline.h"

#include "game/ship/player.h"
#include "game/snapshot.h"
#include "profile/replay.h"

#include <string.h>

enum { LEAST_TICKS_APART = 30, FIRST_SPACING = LEAST_TICKS_APART * WORK_TICK };

Marks timelineMarks(const Timeline *timeline)
{
	return (Marks){(const void *)timeline->marks.bytes, BUFFER_COUNT(&timeline->marks, Mark)};
}

static const Keyframe *lastKeyframe(const Timeline *timeline)
{
	return &timeline->keyframes.items[timeline->keyframes.count - 1];
}

static void dropKeyframe(Timeline *timeline, int index)
{
	Keyframe *keyframe = &timeline->keyframes.items[index];
	timeline->keyframeBytes -= keyframe->snapshot.size;
	bufferFree(&keyframe->snapshot);
	memmove(keyframe, keyframe + 1, (size_t)(--timeline->keyframes.count - index) * sizeof *keyframe);
}

/* The work that would lie between its neighbours. The last one's next is yet to come. */
static int64_t gapWithout(const Timeline *timeline, int index)
{
	const Keyframe *keyframe = &timeline->keyframes.items[index];
	int64_t next = index + 1 < timeline->keyframes.count ? keyframe[1].work : keyframe->work + timeline->spacing;
	return next - keyframe[-1].work;
}

static void dropLeastMissed(Timeline *timeline)
{
	int least = 1;
	for (int i = 2; i < timeline->keyframes.count; i++) {
		least = gapWithout(timeline, i) < gapWithout(timeline, least) ? i : least;
	}
	timeline->spacing = gapWithout(timeline, least);
	dropKeyframe(timeline, least);
}

static void addKeyframe(Timeline *timeline, const Stage *stage)
{
	Keyframe *keyframe = &timeline->keyframes.items[timeline->keyframes.count++];
	*keyframe = (Keyframe){stage->tick, timeline->work};
	snapshotTake(stage, &keyframe->snapshot);
	bufferShrink(&keyframe->snapshot);
	timeline->keyframeBytes += keyframe->snapshot.size;
	while (timeline->keyframes.count > 1 &&
	       (timeline->keyframeBytes > KEYFRAME_BUDGET || POOL_IS_FULL(timeline->keyframes))) {
		dropLeastMissed(timeline);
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
	while (lastKeyframe(timeline)->tick > tick) {
		dropKeyframe(timeline, timeline->keyframes.count - 1);
	}
}

void timelineAdvance(Timeline *timeline, Stage *stage, Inputs inputs)
{
	int before = stage->tick, deaths = stageDeaths(stage);
	int64_t workBefore = stage->workLeft;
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
	timeline->work += workBefore - stage->workLeft;
	const Keyframe *last = lastKeyframe(timeline);
	if (stage->tick - last->tick >= LEAST_TICKS_APART && timeline->work - last->work >= timeline->spacing) {
		addKeyframe(timeline, stage);
	}
}

void timelineSeek(const Timeline *timeline, Stage *stage, int tick)
{
	tick = clampInt(tick, 0, timelineLength(timeline));
	const Keyframe *keyframe = lastKeyframe(timeline);
	while (keyframe->tick > tick) {
		keyframe--;
	}
	if (stage->tick > tick || stage->tick < keyframe->tick) {
		snapshotRestore(stage, &keyframe->snapshot);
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
	int shared = 0, length = BUFFER_COUNT(inputs, Inputs);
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
	while (timeline->keyframes.count > 0) {
		dropKeyframe(timeline, timeline->keyframes.count - 1);
	}
	bufferFree(&timeline->inputs);
	bufferFree(&timeline->checks);
	bufferFree(&timeline->marks);
	timeline->work = 0;
}
