/* Puts what the rules hold on a draw list. The view draws its effects between these two. */
#pragma once

#include "game/draw/scene.h"
#include "game/state.h"

void stageDrawCraft(const Scene *scene, const Stage *stage);
void stageDrawHazards(const Scene *scene, const Stage *stage);
