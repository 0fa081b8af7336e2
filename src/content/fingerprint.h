/* A hash of the values that affect play, which keys the high-score tables. It covers only what the arcade, or the
 * mission, can reach. Layout, comments, the names of waves and art don't count. */
#pragma once

#include "content/content.h"

uint64_t fingerprint(const Content *content);
/* The hash of one object's own values, in which a definition that it names counts by its name alone. */
uint64_t fingerprintObject(const Type *type, const void *object);
