/* A boss's health and clock, and its attack's name, bonus and result. */
#pragma once

#include "game/entities.h"
#include "view/effects/labels.h"
#include "view/stageview.h"

/* How far down the field it reaches. */
enum { BOSS_BAR_FOOT = 92 };

/* What is said of a boss. Any text may be empty. */
typedef struct {
	const char *title, *attack;
	Digits phase, clock;
	char capture[96];
	Color attackColor, clockColor, captureColor;
} BossCaptions;

/* `info` may be NULL. */
BossCaptions bossCaptions(const Stage *stage, const Entity *boss, const HudInfo *info);
Color bossBarColor(float share);
/* `info` may be NULL. */
void bossBarDraw(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info, Labels *labels);
/* Counts down an attack's last seconds aloud. */
void bossBarTick(StageView *view, const Stage *stage);
