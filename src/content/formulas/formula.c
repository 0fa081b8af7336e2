#include "content/formulas/formula.h"

/* The remainder has the divisor's sign, so `i % 2` and `angle % 360` are never negative. */
static double remainderOf(double a, double b)
{
	return a - b * floor(a / b);
}

static Vec turnedBy(double degrees)
{
	return vecFromAngle(fabs(degrees) < 1e15 ? (float)remainderOf(degrees, 360) : 0);
}

/* Only whole powers can be exact, so the exponent is rounded. */
static double power(double base, double exponent)
{
	double result = 1;
	for (int left = fabs(exponent) < 64 ? (int)(fabs(exponent) + 0.5) : 64; left > 0; left--) {
		result *= base;
	}
	return exponent < 0 && result != 0 ? 1 / result : result;
}

static double unary(TermKind kind, double a, unsigned *trouble)
{
	switch (kind) {
	case TERM_NEGATE:
		return -a;
	case TERM_SIN:
		return turnedBy(a).x;
	case TERM_COS:
		return turnedBy(a).y;
	case TERM_ABS:
		return fabs(a);
	case TERM_FLOOR:
		return floor(a);
	default:
		*trouble |= a < 0 ? FORMULA_UNDEFINED : 0U;
		return a < 0 ? 0 : sqrt(a);
	}
}

static double binary(TermKind kind, double a, double b, Random *random, unsigned *trouble)
{
	switch (kind) {
	case TERM_ADD:
		return a + b;
	case TERM_SUBTRACT:
		return a - b;
	case TERM_MULTIPLY:
		return a * b;
	case TERM_DIVIDE:
	case TERM_REMAINDER:
		*trouble |= b == 0 ? FORMULA_UNDEFINED : 0U;
		return b == 0 ? 0 : kind == TERM_DIVIDE ? a / b : remainderOf(a, b);
	case TERM_LESS:
		return a < b;
	case TERM_AT_MOST:
		return a <= b;
	case TERM_MORE:
		return a > b;
	case TERM_AT_LEAST:
		return a >= b;
	case TERM_EQUAL:
		return a == b;
	case TERM_UNEQUAL:
		return a != b;
	case TERM_MIN:
		return a < b ? a : b;
	case TERM_MAX:
		return a > b ? a : b;
	case TERM_POWER:
		return power(a, b);
	default:
		return a + (b - a) * (double)randomFloat(random, 0, 1);
	}
}

static double finish(const Formula *formula, double value, unsigned *trouble)
{
	if (isnan(value)) {
		*trouble |= FORMULA_UNDEFINED;
		value = 0;
	}
	if (formula->result == AS_ANGLE && (value < formula->low || value > formula->high) && fabs(value) < 1e15) {
		value = remainderOf(value, 360);
	}
	bool isLongestTime = formula->result == AS_TICKS && value == FOREVER;
	*trouble |= value > formula->high && !isLongestTime ? FORMULA_TOO_LARGE : 0U;
	value = value > formula->high ? formula->high : value < formula->low ? formula->low : value;
	switch (formula->result) {
	case AS_ROUNDED:
		return floor(value + 0.5);
	case AS_TRUNCATED:
		return (int)value;
	case AS_TICKS:
		return floor(value * 60 + 0.5);
	default:
		return value;
	}
}

double formulaRun(const Formula *formula, const double *variables, const Slot *parameters, Random *random,
                  unsigned *trouble)
{
	/* The top of the stack is kept in `value`. */
	double value = 0, stack[FORMULA_DEPTH + 1], *below = stack;
	EACH (const Term, term, formula->terms) {
		if (term->kind <= TERM_PARAMETER) {
			*below++ = value;
			value = term->kind == TERM_NUMBER     ? term->number
			        : term->kind == TERM_VARIABLE ? variables[term->index]
			                                      : parameters[term->index].number;
		} else if (term->kind == TERM_SKIP) {
			term += term->index;
		} else if (term->kind < TERM_ADD && term->kind != TERM_SKIP_UNLESS) {
			value = unary(term->kind, value, trouble);
		} else if (below == stack) {
			break; /* the compiler never lets this happen */
		} else if (term->kind == TERM_SKIP_UNLESS) {
			term += value == 0 ? term->index : 0;
			value = *--below;
		} else {
			value = binary(term->kind, *--below, value, random, trouble);
		}
	}
	return finish(formula, value, trouble);
}

uint64_t formulaHash(uint64_t hash, const Formula *formula)
{
	EACH (const Term, term, formula->terms) {
		hash = hashFloat(hashInt(hashInt(hash, term->kind), term->index), (float)term->number);
	}
	return hash;
}
