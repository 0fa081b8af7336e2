/* The words over the field, and a boss's health. */
#pragma once

#include "view/stageview.h"

void bannersDraw(const Scene *scene, const StageView *view, const Stage *stage);
/* A ship's controls, for the first seconds of a first game. */
void bannersDrawLesson(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info);
/* Green, then yellow from a half, then red from a quarter. */
Color bossBarColor(float share);
