#include "game/fire/scope.h"

#include "game/ship/player.h"

static double mirroredX(const Scope *scope, float x)
{
	return scope->side < 0 ? FIELD_WIDTH - x : x;
}

static double healthOf(const Stage *stage, Handle handle)
{
	const Entity *owner = entityGet(stage->entities, handle);
	return owner && owner->health > 0 ? entityHealth(owner).left / entityHealth(owner).full : 0;
}

/* A mount that carries none of its own sees its carrier's. */
static int partsOf(const Stage *stage, Handle handle)
{
	const Entity *owner = entityGet(stage->entities, handle);
	if (owner && entityIsEnemy(owner) && owner->enemy.def->mounts.count == 0) {
		owner = entityGet(stage->entities, owner->enemy.seat.carrier);
	}
	return owner ? owner->mounts : 0;
}

static double valueOf(const Stage *stage, const Scope *scope, Variable variable)
{
	switch (variable) {
	case VAR_I:
		return scope->i;
	case VAR_N:
		return scope->n;
	case VAR_VOLLEY:
		return scope->volley;
	case VAR_LAYER:
		return scope->layer;
	case VAR_STEP:
		return scope->step;
	case VAR_T:
		return (double)(stage->tick - scope->began) / TICK_RATE;
	case VAR_AGE:
		return (double)(stage->tick - scope->born) / TICK_RATE;
	case VAR_RANK:
		return stage->challenge.rank;
	case VAR_HEALTH:
		return healthOf(stage, scope->owner);
	case VAR_AIM:
		return scope->side * vecAngle(vecSub(playerNearest(stage, scope->at)->pos, scope->at));
	case VAR_X:
		return mirroredX(scope, scope->at.x);
	case VAR_Y:
		return scope->at.y;
	case VAR_SHIP_X:
		return mirroredX(scope, playerNearest(stage, scope->at)->pos.x);
	case VAR_SHIP_Y:
		return playerNearest(stage, scope->at)->pos.y;
	case VAR_PARTS:
		return partsOf(stage, scope->owner);
	case VAR_SPEED:
		return scope->speed;
	default:
		return scope->side * vecAngle(scope->heading);
	}
}

/* Differs from bullet to bullet and from tick to tick. */
static uint64_t cosmeticSeed(const Stage *stage, const Scope *scope)
{
	return hashVec(hashInt(hashInt(stage->bulletSerial, stage->tick), scope->i), scope->at);
}

double scopeRun(Stage *stage, const Formula *formula, const Scope *scope)
{
	double variables[VARIABLE_COUNT];
	for (unsigned left = formula->variables; left; left &= left - 1) {
		variables[__builtin_ctz(left)] = valueOf(stage, scope, (Variable)__builtin_ctz(left));
	}
	unsigned trouble = 0;
	Random aside = {formula->isCosmetic ? cosmeticSeed(stage, scope) : 0};
	double value =
		formulaRun(formula, variables, scope->parameters, formula->isCosmetic ? &aside : &stage->random, &trouble);
	stageSpend(stage, formula->terms.count, WORK_TERM);
	if (trouble) {
		stageFault(stage, faultOfTrouble(trouble), formula->source, formula->offset);
	}
	return value;
}

void scopeApply(Stage *stage, Def *copy, FormulaTime time, const Scope *scope)
{
	for (const KeyFormula *key = copy->formulas; key; key = key->next) {
		if (key->time == time) {
			keyStore(key, copy, scopeRun(stage, key->formula, scope));
		}
	}
}
