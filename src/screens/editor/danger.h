/* The danger map and the verdict on the wave, or on the chosen attack. They are worked out between frames. */
#pragma once

#include "screens/editor/editor.h"

/* Call it when they no longer hold, and before their content is freed. */
void dangerForget(Editor *editor);
void dangerWork(Editor *editor);
/* In the field's coordinates. */
void dangerDrawMap(const Editor *editor, DrawList *list);
void dangerShowVerdict(Editor *editor, Box box);
