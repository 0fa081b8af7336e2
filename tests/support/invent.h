/* Makes up formulas and patterns at random. The keys and their ranges come from the field tables. */
#pragma once

#include "content/load/loader.h"
#include "support/game.h"

#define ONE_OF(array, random) ((array)[randomInt(random, 0, COUNT_OF(array) - 1)])

/* Appends a well-formed one, at most `depth` operations deep, that uses only those variables. */
void inventFormula(Buffer *out, unsigned variables, int depth, Random *random);
/* A formula for that field, as a JSON string. */
cJSON *inventFormulaFor(const Type *type, const Field *field, Random *random);
/* One to write in place, with others in it down to `depth`. Most load over the rig. */
cJSON *inventPattern(int depth, Random *random);
