/* Tries out patterns, weapons and groups, each by itself and briefly, to find the faults that only play shows. */
#pragma once

#include "content/content.h"

/* Adds a warning for each place. It tries only what the player's file defines, unless `triesAll`. */
void rehearse(const Content *content, bool triesAll, Errors *warnings);
