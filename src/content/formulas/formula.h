/* Arithmetic that a file writes in quotes, compiled at load to terms for a small stack machine. It uses only operations
 * that are exact on every compiler, and whatever goes wrong has a defined result. */
#pragma once

#include "base/random.h"
#include "content/json/source.h"

/* The names that a formula can use, beside its pattern's parameters. */
typedef enum {
	VAR_I,
	VAR_N,
	VAR_VOLLEY,
	VAR_LAYER,
	VAR_STEP,
	VAR_T,
	VAR_AGE,
	VAR_RANK,
	VAR_HEALTH,
	VAR_AIM,
	VAR_X,
	VAR_Y,
	VAR_SHIP_X,
	VAR_SHIP_Y,
	VAR_SPEED,
	VAR_DIRECTION,
	VAR_PARTS,
	VARIABLE_COUNT
} Variable;

enum { ALL_VARIABLES = (1 << VARIABLE_COUNT) - 1, FORMULA_DEPTH = 32, FOREVER = 1000000000 };

typedef enum {
	TERM_NUMBER,
	TERM_VARIABLE,
	TERM_PARAMETER,
	TERM_SKIP,
	TERM_SKIP_UNLESS,
	/* These take one value. */
	TERM_NEGATE,
	TERM_SIN,
	TERM_COS,
	TERM_ABS,
	TERM_FLOOR,
	TERM_SQRT,
	/* These take two. */
	TERM_ADD,
	TERM_SUBTRACT,
	TERM_MULTIPLY,
	TERM_DIVIDE,
	TERM_REMAINDER,
	TERM_LESS,
	TERM_AT_MOST,
	TERM_MORE,
	TERM_AT_LEAST,
	TERM_EQUAL,
	TERM_UNEQUAL,
	TERM_MIN,
	TERM_MAX,
	TERM_POWER,
	TERM_RANDOM,
} TermKind;

typedef struct {
	TermKind kind;
	int index; /* of a variable or a parameter, or how many terms to skip */
	double number;
} Term;

/* What is made of the result. An angle loses its whole turns, and seconds become ticks. */
typedef enum { AS_REAL, AS_ANGLE, AS_ROUNDED, AS_TRUNCATED, AS_TICKS } FormulaResult;

typedef struct Formula {
	LIST(const Term) terms; /* operands before their operators */
	unsigned variables;     /* a bit for each that it uses */
	int parameters;         /* one more than the last that it uses */
	/* Most of BulletML's are exactly offset + scale * x, which play works out without the terms. */
	struct {
		enum { NO_LINE, LINE_OF_RANK, LINE_OF_PARAMETER } kind;
		int parameter;
		double scale, offset;
	} line;
	bool isRandom;
	bool dividesByZero; /* by a part that is always 0 */
	bool isCosmetic;    /* so it must leave the run's random numbers alone */
	FormulaResult result;
	double low, high; /* the result is kept between these, before it is made whole */
	const Source *source;
	int offset;
} Formula;

/* A parameter, or whatever else a running program keeps on its stack. */
typedef union {
	double number;
	int pair[2];
} Slot;

/* A number that may be a formula. */
typedef struct {
	double value;
	const Formula *formula;
} Operand;

/* Bits of what went wrong. Dividing by zero, and the root of a negative number, give 0. */
enum { FORMULA_UNDEFINED = 1, FORMULA_TOO_LARGE = 2 };

/* Only the variables that it uses need to be set. `trouble` gains bits. */
double formulaRun(const Formula *formula, const double *variables, const Slot *parameters, Random *random,
                  unsigned *trouble);
uint64_t formulaHash(uint64_t hash, const Formula *formula);

/* NULL uses none. */
static inline bool formulaUses(const Formula *formula, unsigned variables)
{
	return formula && formula->variables & variables;
}

static inline bool formulaIsConstant(const Formula *formula)
{
	return !formula->variables && !formula->parameters && !formula->isRandom;
}
