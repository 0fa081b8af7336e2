/* The JSON lines that runs print on standard output. */
#pragma once

#include "game/state.h"

/* Prints the object as one line, and deletes it. */
void reportPrint(cJSON *line);
void reportEvent(const Event *event);
/* The line that ends a run. */
cJSON *reportStage(const Stage *stage);
/* Adds a number rounded to that many decimals. */
void reportRounded(cJSON *object, const char *key, double value, int decimals);
