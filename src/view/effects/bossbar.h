/* A boss's health and clock, and its attack's name, bonus and result. */
#pragma once

#include "view/effects/labels.h"
#include "view/stageview.h"

/* How far down the field it reaches. */
enum { BOSS_BAR_FOOT = 92 };

Color bossBarColor(float share);
/* `info` may be NULL. */
void bossBarDraw(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info, Labels *labels);
/* Counts down an attack's last seconds aloud. */
void bossBarTick(StageView *view, const Stage *stage);
