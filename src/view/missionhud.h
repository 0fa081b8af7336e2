/* The parts of the picture that only missions have: the hull, the objectives, wards' health and who is speaking. */
#pragma once

#include "game/mission/mission.h"
#include "view/stageview.h"

enum { OBJECTIVE_ROW = 34, HUD_EDGE = 24, STATUS_WIDTH = 300, MOST_CORNER_ROWS = 5 };

void missionDrawHealth(DrawList *list, Box bar, float share);
void missionDrawHull(DrawList *list, Box bar, int health, int maxHealth);
/* Counts the objectives that have been revealed. */
int missionObjectiveCount(const Stage *stage);
Digits missionHeartsText(int hearts);
/* All the health lost: in hearts where it is shown so, or else as a percentage. */
Digits missionDamageText(const Stage *stage);
/* How far a goal has got. The note adds whether it is met or missed. */
Digits missionGoalFigure(const Stage *stage, int index);
Digits missionGoalNote(const Stage *stage, int index);
/* One objective or goal, with a note at its right. */
void missionDrawRow(const Scene *scene, Box row, ObjectiveStatus status, const char *description, const char *note);
/* Draws as many as fit in the box. If not all do, the open ones come first. */
void missionDrawObjectives(const Scene *scene, Box box, const Stage *stage);
/* For a mode that fills the window: draws the box at its top left. The mode paints what the player has left, and the
 * score goes over that, `scoreY` below the top. */
typedef void (*SupplyPainter)(const Scene *scene, const Player *player, Box box);
void missionDrawStatus(const Scene *scene, const StageView *view, const Stage *stage, SupplyPainter drawSupplies,
                       float scoreY);
/* For such a mode: draws the objectives at the top right, with more than `usualRows` if more are open. Below them goes
 * any goal that has just changed. */
void missionDrawCorner(const Scene *scene, const Stage *stage, int usualRows);
/* The latest speaker, with their name above the box. */
void missionDrawComms(const Scene *scene, const StageView *view, const HudInfo *info, Box box);

/* The bars over wards, in the stage's coordinates. */
void missionDrawWards(const Scene *scene, const Stage *stage);
/* A ModeView's `describe`, for a ship. */
void missionDescribeHull(Buffer *out, const Stage *stage);
