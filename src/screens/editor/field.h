/* The picture of the wave at the playhead. */
#pragma once

#include "screens/editor/editor.h"

/* Opens regions of its own. */
void fieldDraw(const Editor *editor, DrawList *list);
