/* The pods that enemies drop. */
#pragma once

#include "game/entities.h"

/* How fast a pod that is thrown up starts, in pixels a tick. */
#define POD_TOSS 2.5F

/* `kinds` are PodKinds. They fan out from that place. */
void podsDrop(Stage *stage, const int *kinds, int count, Vec at);
/* What the nearest player would get by catching it now. */
PodKind podOffer(const Stage *stage, const Entity *pod);
SpriteId podSprite(PodKind kind);
