/* Private to content/: the checks and limits of images and sounds. */
#pragma once

#include "content/load/loader.h"

/* NULL for a file that can be used, else the reason. An image's size goes into `asset`. */
const char *assetCheck(Loader *loader, FieldKind kind, const char *path, bool thorough, Asset *asset);
/* Call it once all the data is read. */
void assetChecksEnd(Loader *loader);
