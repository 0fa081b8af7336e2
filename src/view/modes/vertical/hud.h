/* The vertical game's HUD: side panels in a wide window, and a slim overlay in a narrow one. */
#pragma once

#include "view/stageview.h"

void hudDrawMargins(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info);
void hudDrawOverField(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info);
