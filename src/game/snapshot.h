/* Copies of a stage, and its hash. A snapshot holds pointers into the content, so it is never stored on disk. */
#pragma once

#include "game/state.h"

/* Replaces what the buffer held. */
void snapshotTake(const Stage *stage, Buffer *snapshot);
void snapshotRestore(Stage *stage, const Buffer *snapshot);

/* Covers named gameplay values and never struct bytes, so that it is the same on every build. */
uint64_t stageHash(const Stage *stage);
