/* The ways in which a mod leaves the editor. Each saves it first. */
#pragma once

#include "screens/editor/editor.h"

void shareZip(Editor *editor);
void shareLink(Editor *editor);
