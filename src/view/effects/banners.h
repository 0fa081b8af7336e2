/* The words over the field, and a boss's health. */
#pragma once

#include "view/stageview.h"

void bannersDraw(const Scene *scene, const StageView *view, const Stage *stage, Labels *labels);
/* Green, then yellow from a half, then red from a quarter. */
Color bossBarColor(float share);
