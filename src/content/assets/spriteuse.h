/* Which sprites some definitions can show, so that only those need be kept in memory. */
#pragma once

#include "content/content.h"

typedef struct {
	bool *sprites, *enemies; /* by index */
} SpriteUse;

SpriteUse spriteUseStart(Arena *arena, const Content *content);
/* Adds what the object names, directly or through its enemies and bosses. Bullets and places are left out. */
void spriteUseAdd(SpriteUse *use, const Type *type, const void *object);
void spriteUseAddSprite(SpriteUse *use, const Sprite *sprite);
