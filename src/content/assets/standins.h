/* A replay may name pictures that aren't installed. Whatever matters to play then gets a plain shape of the size of its
 * hitbox, and the rest is left undrawn. */
#pragma once

#include "content/content.h"
#include "content/load/loader.h"

bool spriteIsMissing(const Sprite *sprite);
/* The last step of reading, since it changes definitions and adds sprites. */
void standInsAssign(Loader *loader, Content *content);
