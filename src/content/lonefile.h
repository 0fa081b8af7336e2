/* Copying a mod that is one JSON file, with the files that it names. It goes by their strings and loads nothing, so a
 * mod with mistakes still arrives whole. */
#pragma once

#include "base/memory.h"

/* The copy is a file, or a folder with a MOD_FILE if the mod names other files. Returns the problem, or NULL. */
const char *loneFileCopy(Arena *arena, const char *path, const char *copy);
