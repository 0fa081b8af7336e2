/* Warns of a wave that may never end, because an enemy of it stays for ever where the ship's shots don't go. */
#pragma once

#include "content/content.h"
#include "content/load/loader.h"

/* Only for data that has no error. */
void wavesCheck(Loader *loader, const Content *content, const Wave *waves, int count);
