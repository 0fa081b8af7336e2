#include "platform/system/traits.h"

/* Sound is mixed between frames, so its buffer must outlast a slow one. SDL's dummy driver needs a thread. */
const Traits systemTraits = {.gameFilesStay = true, .cpuHasPoints = true, .soundBuffer = 2048, .noSound = "emscripten"};
