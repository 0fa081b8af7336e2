/* Where things on the field are in the window, as it is zoomed and panned. */
#pragma once

#include "screens/editor/editor.h"

float fieldZoom(const Editor *editor);
Vec fieldToView(const Editor *editor, Vec at);
Vec fieldFromView(const Editor *editor, Vec at);
