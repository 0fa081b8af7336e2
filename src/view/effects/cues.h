/* What effects.c and mapeffects.c share. */
#pragma once

#include "view/stageview.h"

/* An event that always makes the same sound. */
typedef struct {
	EventType event;
	SoundId sound;
} Cue;

/* The sound may be NULL. */
void cuePlay(const StageView *view, const Sound *sound, const Event *event);
void cuesPlay(const StageView *view, const Cue *cues, int count, const Event *event);
void cueJolt(StageView *view, float pixels);
void cueFinishBoss(StageView *view, const Event *event);
void cueMuzzleFlash(StageView *view, const Event *event);

/* For a mission on a map. Returns whether it has dealt with the event. */
bool mapEffectsHear(StageView *view, const Event *event);
