/* Warns of the settings of a pattern that can do nothing. */
#pragma once

#include "content/load/loader.h"

/* For the check of a pattern, once it is compiled. */
void patternWarnOfIdleKeys(Loader *loader, const Pattern *pattern);
