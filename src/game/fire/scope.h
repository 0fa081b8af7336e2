/* Working out formulas in play: what their variables stand for, and noting where one goes wrong. */
#pragma once

#include "game/entities.h"

/* Whoever is asking: a volley, a bullet, an emitter or a group. Angles and x are mirrored if `side` is -1. */
typedef struct {
	Handle owner;
	Vec at, heading;
	float speed, side;
	int began, born; /* ticks */
	int i, n, volley, layer, step;
	const Slot *parameters;
} Scope;

double scopeRun(Stage *stage, const Formula *formula, const Scope *scope);

static inline double scopeValue(Stage *stage, Operand operand, const Scope *scope)
{
	return operand.formula ? scopeRun(stage, operand.formula, scope) : operand.value;
}

/* Writes the results of a definition's formulas for that time into it, so it must be a copy. */
void scopeApply(Stage *stage, Def *copy, FormulaTime time, const Scope *scope);
