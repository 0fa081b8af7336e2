/* Programs in progress, on a pool. A bullet or an emitter holds the index of its first task, which links to any others.
 */
#pragma once

#include "content/patterns/program.h"

enum { MAX_TASKS = 1 << 18, NO_TASK = -1, NEVER = INT32_MAX };

/* A BulletML value, which moves in a straight line between two ticks. It still reads `from` on the tick `given`. */
typedef struct {
	double from, to;
	int start, end, given;
} Ramp;

typedef enum { CHANGE_DIRECTION, CHANGE_SPEED, CHANGE_DRIFT_X, CHANGE_DRIFT_Y, CHANGE_COUNT } Change;

/* BulletML's values are kept as its own runner keeps them, so that the two agree. */
typedef struct {
	double lastDirection, lastSpeed; /* NaN before the first */
	Ramp direction, speed;
} BulletMlState;

/* What most wakings need comes first, and fits in HOT_TASK_LINES of the cache. */
enum { CACHE_LINE = 64, HOT_TASK_LINES = 2 };

typedef struct {
	_Alignas(CACHE_LINE) const Instruction *next; /* NULL once it has ended */
	const Program *program;
	int due, sibling;
	/* Slots of the stack: the first that is free, the first parameter, and the innermost loop's. */
	uint8_t top, base, loop;
	/* The rest, but for the stack and the two `last` values, counts only in the first task. */
	bool drifts;
	int began; /* the tick at which the owner began firing the pattern */
	union {
		struct {
			int turnEnd, homeEnd, orbitEnd; /* ticks */
			Vec orbit;                      /* the turn in one tick */
		};
		BulletMlState bulletMl;
	};
	Slot stack[STACK_SLOTS];
	Ramp drift[2];                /* BulletML's, once it `drifts` */
	int changeEnds[CHANGE_COUNT]; /* in each task of a BulletML emitter: when its own last change of each kind is over
	                               */
} Task;

typedef struct Tasks {
	int spare, touched, count;
	Task items[MAX_TASKS];
} Tasks;

void tasksReset(Tasks *tasks);

static inline bool tasksHaveRoom(const Tasks *tasks, int count)
{
	return tasks->count + count <= MAX_TASKS;
}

/* There must be room. Nothing in it is set. */
int taskTake(Tasks *tasks);
/* One that starts there with an empty stack. */
int taskAdd(Tasks *tasks, const Program *program, const Instruction *start, int due, int began);
/* All the program's tasks, each with a copy of the slots, which are only read if it uses them. Returns the first. */
int tasksStart(Tasks *tasks, const Program *program, const Slot *slots, int due, int began);
/* With its siblings. NO_TASK is nothing to free. */
void tasksFree(Tasks *tasks, int first);
