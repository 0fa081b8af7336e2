/* What is drawn in place of sprites that are over their budget (paint.h): the parts that matter, as flat shapes. */
#pragma once

#include "game/draw/scene.h"
#include "game/state.h"

/* Enemies, pods and the player's shots. */
void plainDrawCraft(const Scene *scene, const Stage *stage);
void plainDrawPlayer(const Scene *scene, const Stage *stage);
/* Bullets and lasers. */
void plainDrawHazards(const Scene *scene, const Stage *stage);
