/* The parts of a ModeView that every mode with a ship shares. */
#pragma once

#include "view/modeview.h"

extern const Button shipButtons[];

/* The craft, with the ships' marks, and bars over wards. */
void shipViewAddTouchButtons(TouchPlan *plan, const Stage *stage);
void shipViewDrawWorld(const Scene *scene, const Stage *stage);
