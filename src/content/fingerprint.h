/* A hash of the values that affect play, which keys the high-score tables. */
#pragma once

#include "content/content.h"

uint64_t fingerprint(const Content *content);
