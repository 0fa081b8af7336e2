/* Reads a formula's text. */
#pragma once

#include "content/formulas/formula.h"

enum { MAX_FORMULA_BYTES = 1000, MAX_NUMBERED_PARAMETERS = 16 };

extern const char *const variableNames[VARIABLE_COUNT];

typedef LIST(const char *const) ParameterNames;

/* What a formula may name. */
typedef struct {
	unsigned variables;
	ParameterNames parameters;
	bool hasDollars; /* BulletML's $rank, $rand and $1, in place of those two */
	bool isTrial;    /* a mistake won't be shown, so no time goes on suggestions */
} Vocabulary;

typedef struct {
	const char *problem; /* in the arena */
	size_t at;           /* the byte of the text where it is */
} FormulaMistake;

/* NULL after a mistake. The result is a real number of any size until the caller says otherwise, and has no source. */
Formula *formulaParse(Arena *arena, const char *text, Vocabulary vocabulary, FormulaMistake *mistake);
/* One that gives that parameter as it is, counting from 0. */
const Formula *formulaOfParameter(Arena *arena, int index);
/* Whether a parameter may be called so. */
bool formulaAllowsName(const char *name);
