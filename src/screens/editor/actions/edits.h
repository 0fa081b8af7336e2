/* What the editor does to waves and groups, as changes to the project's text. None closes the undo step, and none
 * replaces a formula. */
#pragma once

#include "screens/editor/editor.h"

/* Each sets a key of the chosen group, unless `member`, which is that key in its definition, is a formula. */
void editNumber(Editor *editor, const char *key, const void *member, double value);
void editSeconds(Editor *editor, const char *key, const void *member, int ticks);

/* Puts the chosen group, or one of its points, that far from where `from` has it. */
void editMove(Editor *editor, const GroupShape *from, Vec by);
void editMovePoint(Editor *editor, int index, Vec from, Vec to);
/* A path that is no spline becomes one. It chooses the new point. */
void editAddPoint(Editor *editor, int index, Vec at);
void editRemovePoint(Editor *editor, int index);

/* At the playhead. A part of `at` that is NaN is left to the enemy. */
void editAddEnemy(Editor *editor, const Enemy *enemy, Vec at);
void editSetBoss(Editor *editor, const Boss *boss);
/* Adds a wave after the chosen one, or a group to it, from its JSON. */
void editAddWave(Editor *editor, const char *json);
void editAddGroup(Editor *editor, const char *json);

void editToggle(Editor *editor, const char *key, bool now);
/* These act on the chosen point, group, boss or attack. */
void editDuplicate(Editor *editor);
void editDelete(Editor *editor);

void editNewWave(Editor *editor);
void editDuplicateWave(Editor *editor);
void editDeleteWave(Editor *editor);
/* Sets or clears arcade.lastWave. */
void editToggleEnding(Editor *editor);
/* To that place among the listed waves. */
void editMoveWave(Editor *editor, int to);
