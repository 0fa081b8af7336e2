/* What a running pattern can see and change. patterns.h starts one, and interpreter.h runs it. */
#pragma once

#include "game/fire/volleys.h"

enum { MAX_BEARINGS = 128 };

/* New headings and turns of BulletML's bullets. They wait here because sines are far cheaper in bulk. */
typedef struct {
	int count;
	float degrees[2 * MAX_BEARINGS]; /* each bullet's heading, and then its turn */
	struct {
		float *lane; /* in the first of its motion arrays */
		float side;
	} bullets[MAX_BEARINGS];
} Bearings;

/* A bullet or an emitter, while its tasks run. */
typedef struct {
	Stage *stage;
	Task *first, *task;
	Motion motion;
	int lane;
	Vec pos;
	float side;
	Owner owner;
	const Pattern *pattern;
	Look *look;
	int born, tick;
	const Muzzle *muzzle; /* an emitter's; NULL for a bullet */
	void (*fire)(Stage *stage, const Pattern *pattern, Muzzle muzzle, const Scope *firer); /* for DO_FIRE */
	Bearings *bearings;                                                                    /* a bullet's */
	bool vanished;
	bool reaimed;  /* its heading, speed or look has been written */
	bool hasActed; /* on this tick, the task has begun a wait or obeyed an instruction of BulletML */
	int loopTurns, shots;
	/* BulletML's next shot, NaN until given, and which of its values have changed. */
	double shotDirection, shotSpeed;
	unsigned changed;
	/* The bullets of a volley wake one after another, and mostly work out the same things. */
	struct {
		const Formula *formula;
		int born, began;
		double value;
		float degrees;
		Vec turn;
	} last;
} Machine;

Scope machineScope(const Machine *machine);
double machineRunFormula(Machine *machine, const Formula *formula);

static inline double machineValue(Machine *machine, Operand operand)
{
	const Formula *formula = operand.formula;
	if (!formula) {
		return operand.value;
	}
	if (formula->line.kind != NO_LINE && formula->result == AS_REAL) {
		const Task *task = machine->task;
		double x = formula->line.kind == LINE_OF_RANK ? machine->stage->challenge.rank
		                                              : task->stack[task->base + formula->line.parameter].number;
		double value = formula->line.offset + formula->line.scale * x;
		if (value >= formula->low && value <= formula->high) {
			return value;
		}
	}
	return machineRunFormula(machine, formula);
}

/* Each `begin` comes before the tasks run. Each `end` comes after, and returns when it must next be woken. */
void courseBegin(Machine *machine);
void courseDo(Machine *machine, const Instruction *instruction);
int courseEnd(Machine *machine);
void bulletMlDo(Machine *machine, const Instruction *instruction);
/* Towards the nearest player. */
double bulletMlAim(const Machine *machine);
/* Writes them to their blocks, and empties the list. */
void bulletMlSetBearings(Bearings *bearings);
