/* Messages for the person at the terminal. */
#pragma once

#include "base/memory.h"

/* One line on standard error, with anything that a terminal would act on replaced. */
void logMessage(const char *format, ...) PRINTF_LIKE(1, 2);
