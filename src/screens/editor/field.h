/* The picture of the wave at the playhead, and where things on the field are in the window. */
#pragma once

#include "screens/editor/editor.h"

float fieldZoom(const Editor *editor);
Vec fieldToView(const Editor *editor, Vec at);
Vec fieldFromView(const Editor *editor, Vec at);
/* Opens regions of its own. */
void fieldDraw(const Editor *editor, DrawList *list);
