/* A second player's way into a run: the invitation, choosing a ship while the first flies on, and then who has which
 * controls. The play screen calls all of these. */
#pragma once

#include "app/state.h"

typedef struct {
	char text[96]; /* empty if nobody can join */
} JoinHint;

/* Returns whether it has used this tick's press. */
bool joinLogic(App *app);
JoinHint joinHint(const App *app);
void joinDraw(App *app);
/* What joinDraw covers of the field; it has no width if that is nothing. */
Box joinArea(const App *app);
