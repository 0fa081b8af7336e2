/* Brings together two texts that were each changed from a third, value by value. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

/* Makes our changes again in their text, whose comments and layout stay. Where both changed one value, or a text
 * doesn't parse, theirs stands and `clashes` is set. */
const char *mergeTexts(Arena *arena, const char *base, const char *ours, const char *theirs, bool *clashes);
