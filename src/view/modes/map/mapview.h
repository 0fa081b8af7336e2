/* The parts of a ModeView that the modes on a tile map share. */
#pragma once

#include "game/modes/map/world.h"
#include "view/stageview.h"

void mapDrawBackdrop(const Scene *scene, const StageView *view, const Stage *stage, float brightness);
/* In the stage's coordinates. The cell `marked` is drawn with `mark` in place of its own sprite, unless that is NULL.
 * `isGone` picks cells that show only their floor, and may be NULL too. */
void mapDrawTiles(const Scene *scene, const Stage *stage, Cell marked, const Sprite *mark,
                  bool (*isGone)(const Stage *stage, Cell cell));
/* Shows the opening of gates. */
void mapHear(StageView *view, const Event *event);
void mapPuffSmoke(Particles *particles, Vec at, int count, float spread, Color color);
