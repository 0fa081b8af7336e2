/* Compiles a pattern's keys and actions to its two programs. */
#pragma once

#include "content/load/loader.h"

/* For a pattern that has been read without error. */
void patternCompile(Loader *loader, Pattern *pattern);
