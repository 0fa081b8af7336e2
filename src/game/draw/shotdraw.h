/* The players' shots and beams. */
#pragma once

#include "game/draw/scene.h"
#include "game/state.h"

void shotsDraw(const Scene *scene, const Stage *stage);
