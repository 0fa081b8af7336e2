#include "game/fire/tasks.h"

#include <string.h>

void tasksReset(Tasks *tasks)
{
	tasks->spare = NO_TASK;
	tasks->touched = tasks->count = 0;
}

int taskTake(Tasks *tasks)
{
	int index = tasks->spare == NO_TASK ? tasks->touched++ : tasks->spare;
	tasks->spare = tasks->spare == NO_TASK ? NO_TASK : tasks->items[index].sibling;
	tasks->count++;
	return index;
}

int taskAdd(Tasks *tasks, const Program *program, const Instruction *start, int due, int began)
{
	int index = taskTake(tasks);
	Task *task = &tasks->items[index];
	task->next = start;
	task->program = program;
	task->due = due;
	task->sibling = NO_TASK;
	task->top = task->base = 0;
	task->loop = STACK_SLOTS;
	task->drifts = false;
	task->began = began;

	if (program->isBulletMl) {
		/* An emitter starts still, facing down. */
		task->bulletMl.lastDirection = task->bulletMl.lastSpeed = NAN;
		task->bulletMl.direction = (Ramp){180, 180};
		task->bulletMl.speed = (Ramp){0};
	} else {
		task->turnEnd = task->homeEnd = task->orbitEnd = NEVER;
	}
	return index;
}

int tasksStart(Tasks *tasks, const Program *program, const Slot *slots, int due, int began)
{
	int first = NO_TASK;
	for (int i = program->tasks.count - 1; i >= 0; i--) {
		int index = taskAdd(tasks, program, program->code + program->tasks.items[i], due, began);
		Task *task = &tasks->items[index];
		if (program->usesSlots) {
			memcpy(task->stack, slots, (size_t)program->slots * sizeof *slots);
			task->top = (uint8_t)program->slots;
			task->base = FIRST_PARAMETER_SLOT;
		} else if (program->isBulletMl) {
			memset(task->changeEnds, 0, sizeof task->changeEnds);
		}
		task->sibling = first;
		first = index;
	}
	return first;
}

void tasksFree(Tasks *tasks, int first)
{
	while (first != NO_TASK) {
		int next = tasks->items[first].sibling;
		tasks->items[first].sibling = tasks->spare;
		tasks->spare = first;
		tasks->count--;
		first = next;
	}
}
