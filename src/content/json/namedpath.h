/* Finds a file that a data file names, and keeps it from leading anywhere else on the disk. */
#pragma once

#include "content/json/source.h"
#include "content/json/spelling.h"

/* Tries the source's own folder, then its outer one, then `shared`, which must be resolved.
 * Returns the resolved path, or NULL with the reason in `problem`. */
const char *namedPathFind(Arena *arena, Listings *listings, const Source *source, const char *shared, const char *typed,
                          const char **problem);
