/* What each game event looks, sounds and feels like. A mode with effects of its own builds them from the cues here. */
#pragma once

#include "view/stageview.h"

Listener effectsListener(StageView *view);

/* An event that always makes the same sound. */
typedef struct {
	EventType event;
	SoundId sound;
} Cue;

/* The sound may be NULL. */
void cuePlay(const StageView *view, const Sound *sound, const Event *event);
void cuesPlay(const StageView *view, const Cue *cues, int count, const Event *event);
/* Shakes the picture. A hard jolt rumbles the pad too. */
void cueJolt(StageView *view, float pixels);
void cueFinishBoss(StageView *view, const Event *event);
void cueMuzzleFlash(StageView *view, const Event *event);
/* Lights the whole field, unless it has been lit too lately. */
void cueFlash(StageView *view, Color color, float strength);
void cueFlare(StageView *view, Vec at, float width, int life, Color color);
void cuePortal(StageView *view, const Event *event);
/* Floats the event's value. */
void cuePoints(StageView *view, const Event *event, float size, Color color);
