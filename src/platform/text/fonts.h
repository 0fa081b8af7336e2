/* Measuring text. Drawing it goes through the draw list. */
#pragma once

#include "base/drawlist.h"

/* In field pixels, whatever the window's size. */
float textWidth(TextStyle style, const char *text);
