/* The clock of a run that has an end: a sprint's counts down, and a rush's counts up. */
#pragma once

#include "view/effects/labels.h"
#include "view/stageview.h"

void courseClockDraw(const Scene *scene, const Stage *stage, const HudInfo *info, Labels *labels);
