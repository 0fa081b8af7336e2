/* The pass before cJSON: it blanks comments and trailing commas, finds positions, and names syntax mistakes,
 * which cJSON reports as a bare offset or not at all. */
#pragma once

#include "content/json/source.h"

typedef struct {
	int key, value;
} Place;

/* Fills source->places and returns strict JSON of the same length, to be freed; or reports one error. */
char *syntaxClean(Source *source, Errors *errors);
