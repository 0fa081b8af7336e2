/* Teaches a ship's controls as a game starts, and the pounce when its meter first fills. */
#pragma once

#include "view/stageview.h"

enum { POUNCE_LESSON_TICKS = 10 * TICK_RATE };

void lessonsDraw(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info, Labels *labels);
