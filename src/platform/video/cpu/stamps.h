/* Private to platform/: small sprites, scaled and turned once and kept, so that each can be drawn as it is. */
#pragma once

#include "platform/video/canvas.h"

/* It lasts until stampsDrop. NULL if there is no room for a new one until then. */
const Picture *stampOf(const Quad *quad, Vec facing);
void stampsDrop(void);
void stampsBeginFrame(int height);
