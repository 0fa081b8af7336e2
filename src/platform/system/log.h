/* Messages for the person at the terminal. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>

#define LOG_PREFIX "shooter: "

/* One line, with anything that a terminal would act on replaced. */
void logLine(FILE *stream, const char *text);
/* The same on standard error, after the program's name. */
void logMessage(const char *format, ...) PRINTF_LIKE(1, 2);
/* Says "can't VERB PATH: PROBLEM" if there is a problem, and returns whether there was none. */
bool logUnlessFine(const char *problem, const char *verb, const char *path);

/* Whether someone is likely to read standard error. */
bool terminalAttached(void);
