/* One wave played through in advance, so that any moment of it can be shown. The ship stays where it is put and holds
 * its fire, and a boss is worn down at a steady rate. It is recorded a slice at a time, so no file can hold up the
 * window. */
#pragma once

#include "content/phases.h"
#include "game/entities.h"

enum { FILM_MOST_TICKS = 600 * TICK_RATE, FILM_KEYFRAME_EVERY = 30 };

/* A short stretch of the way that one enemy flies. */
typedef struct {
	Vec from, to;
	int group; /* UNSET for a boss */
	bool leads;
} Stretch;

typedef struct {
	int first, last, count; /* the ticks at which its first and last enemies are sent, and how many there are */
	int gone;               /* the last tick at which any is still there */
} GroupTimes;

typedef struct {
	Stage *stage; /* at the moment that is shown */
	Stage *recorder;
	Vec ship;
	int length; /* the ticks recorded so far */
	int lastTick;
	bool isDone, isTooHeavy;
	int64_t workLeft;
	size_t keyframeBytes;
	POOL(Buffer, FILM_MOST_TICKS / FILM_KEYFRAME_EVERY + 1) keyframes;
	LIST(GroupTimes) groups;
	int phaseStarts[MAX_PHASES], phasesSeen, bossGone;
	int bullets[FILM_MOST_TICKS + 1], peakBullets;
	Buffer stretches;
	Vec lastSeenAt[MAX_ENTITIES];
} Film;

typedef LIST(const Stretch) Stretches;

/* A zeroed film can be started, and a started one can be started again. The content must outlive it. */
void filmStart(Film *film, const Content *content, StageSetup setup, Vec ship);
/* Records the next slice, if there is more. */
void filmRecord(Film *film);
/* Puts film->stage at that tick, or as near as has been recorded. */
void filmSeek(Film *film, int tick);
Stretches filmStretches(const Film *film);
/* The entity's place among the wave's groups, or UNSET. */
int filmGroupOf(const Stage *stage, const Entity *entity);
void filmFree(Film *film);
