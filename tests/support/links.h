/* Makes links without the game's own writer, so that they can hold anything. */
#pragma once

#include "base/memory.h"

/* Appends a sound link, which unpacks to those bytes. */
void linkAround(Buffer *out, const void *bytes, size_t size);
