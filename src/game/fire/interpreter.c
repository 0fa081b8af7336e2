#include "game/fire/interpreter.h"

#include "game/fire/ramps.h"

#include <string.h>

/* A task that loops this often without waiting is ended. Once all of them together have looped the second number of
 * times in a tick, each is allowed only the third. */
enum { MOST_TURNS = 20000, MOST_TURNS_IN_ALL = 1000000, FEWEST_TURNS = 50 };

/* Where what it fires comes from. */
static Muzzle machineMuzzle(const Machine *machine)
{
	Vec heading = motionVec(machine->motion, HEADING_X, machine->lane);
	float speed = *motionAt(machine->motion, SPEED, machine->lane);
	if (!machine->muzzle) {
		return (Muzzle){machine->owner, machine->pos,   heading,
		                machine->side,  .speed = speed, .began = machine->first->began,
		                .facing = DOWN, .turn = DOWN};
	}
	Muzzle muzzle = *machine->muzzle;
	muzzle.facing = heading;
	if (machine->pattern->emitter.count > 0) {
		muzzle.forward = heading;
		muzzle.speed = speed;
	}
	return muzzle;
}

static void fire(Machine *machine, const Instruction *instruction)
{
	Muzzle muzzle = machineMuzzle(machine);
	Scope scope = machineScope(machine);
	if (instruction->count > 0) {
		muzzle.firing = machine->task->stack[instruction->count].pair[0]++;
	}
	machine->fire(machine->stage, instruction->pattern, muzzle, &scope);
}

static void fault(Machine *machine, FaultKind kind, const Def *place)
{
	place = place ? place : &machine->pattern->def;
	stageFault(machine->stage, kind, place->source, place->offset);
	machine->task->next = NULL;
}

static bool hasSlot(Machine *machine, const Instruction *instruction)
{
	if (machine->task->top == STACK_SLOTS) {
		fault(machine, FAULT_TOO_DEEP, instruction->place);
	}
	return machine->task->top < STACK_SLOTS;
}

/* For a jump that may lead round again. */
static void jumpOn(Machine *machine, const Instruction *instruction)
{
	int most = ++machine->stage->loopTurns > MOST_TURNS_IN_ALL ? FEWEST_TURNS : MOST_TURNS;
	machine->task->next = instruction + instruction->jump;
	if (++machine->loopTurns > most) {
		fault(machine, FAULT_ENDLESS, instruction->place);
	} else if (stageIsSpent(machine->stage)) {
		machine->task->next = NULL;
	}
}

/* A loop's slot holds its turn, and then its number of turns. Loops lie together on the stack, above their call's slot.
 */
static void repeat(Machine *machine, const Instruction *instruction)
{
	Task *task = machine->task;
	int times = (int)machineValue(machine, instruction->a);
	if (times <= 0 && !(instruction->flags & AT_LEAST_ONCE)) {
		task->next = instruction + instruction->jump;
	} else if (hasSlot(machine, instruction)) {
		task->loop = task->top++;
		task->stack[task->loop] = (Slot){.pair = {0, times}};
	}
}

static void wait(Machine *machine, double ticks)
{
	Task *task = machine->task;
	task->due = ticks <= 0 ? task->due : ticks < NEVER - 1 - task->due ? task->due + (int)ticks : NEVER - 1;
}

static void loop(Machine *machine, const Instruction *instruction)
{
	Task *task = machine->task;
	int *turn = task->stack[task->top - 1].pair;
	if (turn[0] + 1 < turn[1]) {
		wait(machine, machineValue(machine, instruction->a));
		turn[0]++;
		jumpOn(machine, instruction);
	} else {
		task->top--;
		task->loop = task->top > task->program->slots ? (uint8_t)(task->top - 1) : STACK_SLOTS;
	}
}

/* A call's slot follows its parameters, and holds where to return to, and the caller's base. */
static void call(Machine *machine, const Instruction *instruction)
{
	Task *task = machine->task;
	int first = task->top - instruction->count;
	Slot back = {.pair = {(int)(task->next - task->program->code), task->base}};
	if (instruction->flags & TAIL) {
		back = task->stack[first - 1];
		memmove(task->stack + task->base, task->stack + first, instruction->count * sizeof back);
		first = task->base;
		task->top = (uint8_t)(first + instruction->count);
	}
	if (hasSlot(machine, instruction)) {
		task->base = (uint8_t)first;
		task->stack[task->top++] = back;
		jumpOn(machine, instruction);
	}
}

static void returnFromCall(Task *task)
{
	Slot back = task->stack[task->top - 1];
	task->top = task->base;
	task->base = (uint8_t)back.pair[1];
	task->next = task->program->code + back.pair[0];
}

static void fireOwnVolley(Machine *machine)
{
	const Task *task = machine->task;
	const int *turn = task->stack[task->loop].pair;
	volleyFire(machine->stage, machine->pattern, machine->muzzle, task->stack + task->base, turn[0], turn[1]);
}

/* Returns false to stop for this tick. */
INLINED bool obey(Machine *machine, Task *task, const Instruction *instruction)
{
	switch (instruction->opcode) {
	case DO_END:
		task->next = NULL;
		break;
	case DO_VANISH:
		machine->vanished = true;
		return instruction->flags & LATER;
	case DO_WAIT:
		if (instruction->flags & NEXT_TICK) {
			return !machine->hasActed;
		}
		wait(machine, machineValue(machine, instruction->a) + instruction->b.value);
		machine->hasActed = true;
		break;
	case DO_REPEAT:
		repeat(machine, instruction);
		break;
	case DO_LOOP:
		loop(machine, instruction);
		break;
	case DO_JUMP:
		task->next = instruction + instruction->jump;
		break;
	case DO_PUSH:
		if (hasSlot(machine, instruction)) {
			task->stack[task->top].number = machineValue(machine, instruction->a);
			task->top++;
		}
		break;
	case DO_CALL:
		call(machine, instruction);
		break;
	case DO_RETURN:
		returnFromCall(task);
		break;
	case DO_VOLLEY:
		fireOwnVolley(machine);
		break;
	case DO_FIRE:
		fire(machine, instruction);
		break;
	case DO_CHANGE_DIRECTION:
		machine->hasActed = true;
		rampDirection(machine, instruction, (int)machineValue(machine, instruction->b));
		break;
	case DO_CHANGE_SPEED:
		machine->hasActed = true;
		rampSpeed(machine, instruction, (int)machineValue(machine, instruction->b));
		break;
	default:
		(instruction->opcode >= DO_CHANGE_DIRECTION ? bulletMlDo : courseDo)(machine, instruction);
	}
	return true;
}

int interpret(Machine *restrict machine, bool dying)
{
	Stage *stage = machine->stage;
	const int tick = machine->tick;
	const Program *program = machine->first->program;
	int wake = NEVER;
	int64_t work = WORK_INSTRUCTION;
	machine->vanished = machine->reaimed = false;
	machine->changed = 0;
	if (dying && !program->firesAsItDies) {
		return NEVER;
	}
	if (!program->isBulletMl) {
		courseBegin(machine);
	}
	for (Task *task = machine->first;; task = &stage->tasks->items[task->sibling]) {
		machine->task = task;
		machine->loopTurns = 0;
		machine->hasActed = false;
		machine->shotDirection = machine->shotSpeed = NAN;
		while (task->next && task->due <= tick && work < stage->workLeft && obey(machine, task, task->next++)) {
			work += WORK_INSTRUCTION;
		}
		wake = task->next ? minInt(wake, maxInt(task->due, tick + 1)) : wake;
		if (task->sibling == NO_TASK || dying || (machine->vanished && !program->isBulletMl)) {
			break;
		}
	}
	stage->workLeft -= work;
	if (!program->isBulletMl) {
		return minInt(wake, courseEnd(machine));
	}
	/* An emitter stays on its owner, whatever its speed. */
	return machine->muzzle ? wake : minInt(wake, followRamps(machine));
}
