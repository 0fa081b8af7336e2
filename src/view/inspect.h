/* What the rules see: hitboxes, and where each enemy is going. */
#pragma once

#include "game/draw/scene.h"
#include "game/state.h"

void inspectDraw(const Scene *scene, const Stage *stage);
void inspectOutline(DrawList *list, Vec at, Shape shape, float width, Color color);
