/* The play screen, whose logic and draw drive the stage. It flies every kind of run, and asks the RunKind for whatever
 * differs. */
#pragma once

#include "app/state.h"
#include "view/ui/touchplan.h"

/* Draws the stage with its HUD. `label` is a word such as "Replay" for the HUD to show, or NULL. Its words keep
 * off `covered`, where the caller will draw. */
void playDrawRun(App *app, float speed, const char *label, Box covered);
/* The mode's own touch controls, and a button for Esc. */
void playPlanTouch(const App *app, TouchPlan *plan, const char *escapeLabel);
