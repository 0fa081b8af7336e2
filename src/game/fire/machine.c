#include "game/fire/machine.h"

Scope machineScope(const Machine *machine)
{
	const Task *task = machine->task;
	Scope scope = {machine->owner.handle,
	               machine->pos,
	               motionVec(machine->motion, HEADING_X, machine->lane),
	               *motionAt(machine->motion, SPEED, machine->lane),
	               machine->side,
	               machine->first->began,
	               machine->born,
	               .step = task->loop < STACK_SLOTS ? task->stack[task->loop].pair[0] : 0,
	               .parameters = task->stack + task->base};
	if (task->program->usesSlots) {
		scope.i = task->stack[SLOT_I].pair[0];
		scope.layer = task->stack[SLOT_I].pair[1];
		scope.n = task->stack[SLOT_N].pair[0];
		scope.volley = task->stack[SLOT_VOLLEY].pair[0];
	}
	return scope;
}

double machineRunFormula(Machine *machine, const Formula *formula)
{
	/* BulletML's need no more than this, and are the commonest by far. */
	if (!(formula->variables & ~(1U << VAR_RANK))) {
		Scope scope;
		scope.parameters = machine->task->stack + machine->task->base;
		return scopeRun(machine->stage, formula, &scope);
	}
	const int born = formulaUses(formula, 1U << VAR_AGE) ? machine->born : 0, began = machine->first->began;
	if (formula == machine->last.formula && born == machine->last.born && began == machine->last.began) {
		stageSpend(machine->stage, formula->terms.count, WORK_TERM);
		return machine->last.value;
	}
	Scope scope = machineScope(machine);
	double value = scopeRun(machine->stage, formula, &scope);
	if (!formulaUses(formula, ~(1U << VAR_AGE | 1U << VAR_T | 1U << VAR_RANK)) && !formula->parameters &&
	    !formula->isRandom) {
		machine->last.formula = formula;
		machine->last.born = born;
		machine->last.began = began;
		machine->last.value = value;
	}
	return value;
}
