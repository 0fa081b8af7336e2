/* Pods, and the gems that cleared bullets turn into. */
#pragma once

#include "game/entities.h"

enum { MAX_GEMS = 1024 };

typedef struct {
	Vec pos, step;
	int born;
} Gem;

typedef POOL(Gem, MAX_GEMS) Gems;

/* `kinds` are PodKinds. They fan out from that place. */
void podsDrop(Stage *stage, const int *kinds, int count, Vec at);
bool entityIsPod(const Entity *entity);
/* What catching it now would give. */
PodKind podOffer(const Stage *stage, const Entity *pod);
SpriteId podSprite(PodKind kind);

/* Bullets beyond the room for gems are paid for at once. */
void gemsFromBullets(Stage *stage);
void gemsTick(Stage *stage);
void gemsDraw(const Scene *scene, const Gems *gems);
