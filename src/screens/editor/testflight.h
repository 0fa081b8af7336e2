/* Flying the wave from the playhead. It is a run that is only shown, so it leaves no score, replay or progress. */
#pragma once

#include "screens/editor/editor.h"

void testFlightStart(Editor *editor);
/* These stand in for the editor's own while editor->isFlying. */
void testFlightLogic(Editor *editor);
void testFlightDraw(Editor *editor);
/* Gives the app a run that stands still, on the content in use. */
void testFlightEnd(Editor *editor);
