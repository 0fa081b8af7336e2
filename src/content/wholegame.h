/* What a mod that stands alone leaves out of the game that it is laid over. */
#pragma once

#include "content/content.h"
#include "content/load/loader.h"

/* Call it once every file is read, and before the ships are listed. */
void wholeGameTrim(Loader *loader, Content *content);
