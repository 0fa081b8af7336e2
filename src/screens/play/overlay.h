/* The modder's overlay, which F1 shows over a run: hitboxes, figures, and keys that change the wave and the speed. */
#pragma once

#include "app/state.h"
#include "game/draw/scene.h"

void overlayLogic(App *app);
void overlayDraw(App *app, const Scene *scene);
