/* The sector's tally, which is shown line by line at the end of the pause after a guardian. */
#pragma once

#include "view/stageview.h"

/* Plays its sound as it appears. */
void tallySheetTick(const StageView *view, const Stage *stage);
void tallySheetDraw(const Scene *scene, const Stage *stage, Labels *labels);
