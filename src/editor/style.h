/* Lays out a new value as its neighbours are laid out. */
#pragma once

#include "editor/splice.h"

/* `given` holds the value alone; if it has comments or several lines, it keeps its own layout. `model` is a value of
 * `document` to look like, or NULL. */
Piece styleValue(Arena *arena, const Document *document, const cJSON *model, const Document *given);
/* The same as an item for a list, or with a key for an object. */
Piece styleItem(Arena *arena, const Document *document, const cJSON *container, int index, const char *key,
                const Document *given);
