/* The BulletML files that the data names. Each is a source of the content, after the JSON ones, so it is watched for
 * changes and travels in replays as they do. */
#pragma once

#include "content/load/loader.h"

/* Whether a player's file is one, going by its name. */
bool bulletMlIsPath(const char *path);
/* Reads such a file, and makes the wave file that plays it, unparsed. False after an error. The caller sets
 * `xml->namedBy` once the wave file has its place. */
bool bulletMlReadAlone(Source *xml, Source *waves, Arena *arena, const char *path, Errors *errors);
/* For the path at the end of the loader's trail. NULL after an error. */
const BulletMl *bulletMlLoad(Loader *loader, const char *typed);
