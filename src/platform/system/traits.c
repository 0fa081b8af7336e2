#include "platform/system/traits.h"

const Traits systemTraits = {.ownsWindow = true, .soundBuffer = 512, .noSound = "dummy"};
