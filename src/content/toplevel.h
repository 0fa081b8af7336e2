/* The keys at the top of each file: refuses unknown ones, and reads those that aren't sections of names. */
#pragma once

#include "content/content.h"

/* Reads every source's into the content's `game`. `mission` is the source that is a mission, or NULL. */
void topLevelRead(Loader *loader, Content *content, const Source *mission);
