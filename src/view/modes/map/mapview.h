/* The picture of a boarding or tactics mission, apart from what the stage draws itself. */
#pragma once

#include "view/stageview.h"

/* mapview.c. The backdrop goes by the view, and the tiles by the draw list's offset. */
void mapDrawBackdrop(const Scene *scene, const Stage *stage, float brightness);
void mapDrawTiles(const Scene *scene, const Stage *stage);

/* boardinghud.c */
void boardingDrawHud(const Scene *scene, const StageView *view, const Stage *stage);

/* tacticsboard.c: the units, with ranges and the route under them, and health, chances and the cursor over them. */
void tacticsDrawBoard(const Scene *scene, const Stage *stage);
const char *unitTitle(const Entity *unit);

/* tacticshud.c */
void tacticsDrawHud(const Scene *scene, const StageView *view, const Stage *stage);
/* The part of the view between the HUD's two bands, and the lower band. */
Box tacticsBoardBox(Box view);
Box tacticsBand(Box view);
Box tacticsControlsBox(Box view);
/* The mage whose card is at that point of the view, or NULL. */
const Entity *tacticsCardAt(Box view, const Stage *stage, Vec point);
