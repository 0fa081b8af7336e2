/* The parts of the picture that only missions have: the hull, the objectives, wards' health and who is speaking. */
#pragma once

#include "game/ship/player.h"
#include "view/stageview.h"

enum { OBJECTIVE_ROW = 34, HUD_EDGE = 24, STATUS_WIDTH = 300, MOST_CORNER_ROWS = 5 };

void missionDrawHealth(DrawList *list, Box bar, float share);
void missionDrawHull(DrawList *list, Box bar, int health, int maxHealth);
/* Those that have been revealed. */
int missionObjectiveCount(const Stage *stage);
/* As many as fit, the open ones first if not all do. */
void missionDrawObjectives(const Scene *scene, Box box, const Stage *stage);
/* For a mission that fills the view: the box at its top left. The score goes over the supplies, at that height. */
typedef void (*SupplyPainter)(const Scene *scene, const Player *player, Box box);
void missionDrawStatus(const Scene *scene, const StageView *view, const Stage *stage, SupplyPainter drawSupplies,
                       float scoreY);
/* Its objectives at the top right, with more rows if more are open. */
void missionDrawCorner(const Scene *scene, const Stage *stage, int usualRows);
/* The latest speaker, with their name above the box. */
void missionDrawComms(const Scene *scene, const StageView *view, Box box);

/* The bars over wards, in the stage's coordinates. */
void missionDrawWards(const Scene *scene, const Stage *stage);
/* A ModeView's `describe`, for a ship. */
void missionDescribeHull(Buffer *out, const Stage *stage);
