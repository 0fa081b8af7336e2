/* The mouse on the field: choosing a group, and dragging its handles, the ship and the view. */
#pragma once

#include "screens/editor/editor.h"

void handlesTick(Editor *editor);
void handlesDraw(const Editor *editor, const Scene *scene);
/* How near the pointer must be to pick that entity, in the view's pixels. */
float handlesReach(const Editor *editor, const Entity *entity);
/* Adds a point to the chosen group's path, after its chosen point or else at its end. */
void handlesAddPoint(Editor *editor);
/* To the nearest step, or the nearest whole number while Shift is held. */
float handlesSnap(const Editor *editor, float value, float step);
