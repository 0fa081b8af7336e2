/* The one form that every pattern is compiled to, whether from keys, from actions or from BulletML. A program is one or
 * more tasks that run side by side in a bullet or an emitter; game/fire/interpreter.c runs them. */
#pragma once

#include "content/defs.h"

/* A task's stack. A JSON pattern's starts with the three values below, then its parameters, then a count for each
 * DO_FIRE that needs one. Each loop and each call takes one more slot while it runs. */
enum { SLOT_I, SLOT_N, SLOT_VOLLEY, FIRST_PARAMETER_SLOT, STACK_SLOTS = 24 };

/* `a` and `b` are the operands. Times are in ticks, and a jump counts from its own instruction. */
typedef enum {
	DO_END,    /* of this task */
	DO_VANISH, /* ends the bullet or emitter; with LATER, only once this tick's instructions have run */
	DO_WAIT,   /* for a, plus the constant b */
	DO_REPEAT, /* a times; jumps if that is none */
	DO_LOOP,   /* if there is another turn, waits for a and jumps back */
	DO_JUMP,
	DO_PUSH, /* a, as a parameter of the next call or shot */
	DO_CALL, /* jumps with `count` parameters; as a TAIL call, it takes the place of the present one */
	DO_RETURN,

	DO_VOLLEY, /* of the emitter's own pattern */
	DO_FIRE,   /* `pattern`; `count` is the slot that counts its firings, or 0 to pass on the emitter's count */
	DO_LOOK,   /* takes what `look` gives, the size a and the hue b, unless those are NaN */

	/* These start at once, and go on in the vectorised arrays. Angles and speeds are the files'. */
	DO_SPEED,      /* to a, over b */
	DO_ACCELERATE, /* by a each second, as far as b */
	DO_DIRECTION,  /* to the aim `count`, with the angle a, over b */
	DO_TURN,       /* by a, over b */
	DO_CURVE,      /* by a each second, for b */
	DO_HOME,       /* likewise */
	DO_ORBIT,      /* likewise */
	DO_GRAVITY,    /* of a */

	/* These are BulletML's, in its units: a change shows from the next tick, and `basis` says what a is measured from.
	 */
	DO_CHANGE_DIRECTION, /* over b */
	DO_CHANGE_SPEED,     /* over b */
	DO_CHANGE_DRIFT,     /* over b; across if `count` is 0, and down if it is 1 */
	DO_SHOT_DIRECTION,   /* of the next shot */
	DO_SHOT_SPEED,
	DO_FINISH, /* waits for the changes that this task began, and then ends the emitter as a LATER vanish does */
	DO_SHOOT,  /* with `count` parameters, which it takes off the stack; the bullet's task starts at the jump, unless
	              that is 0 */
} Opcode;

typedef enum { FROM_NOTHING, FROM_AIM, FROM_PRESENT, FROM_LAST } Basis;

/* With NEXT_TICK, a DO_WAIT uses no time, but gives up a tick on which its task has acted already. */
enum { LATER = 1, TAIL = 2, AT_LEAST_ONCE = 4, NEXT_TICK = 8 };

typedef struct {
	uint8_t opcode, basis, flags, count;
	int jump;
	Operand a, b;
	union {
		const Pattern *pattern;
		const Look *look;
		const Def *place; /* of a loop, a call or a DO_PUSH, for reporting one that runs away; may be NULL */
	};
} Instruction;

typedef struct Program {
	const Instruction *code;
	LIST(const int) tasks; /* where each starts */
	int slots;             /* that each starts with */
	bool usesSlots;        /* they need to be filled in */
	bool startsAtOnce;     /* an emitter's, rather than with the other emitters of that tick */
	bool firesAsItDies;    /* a bullet's first task still runs on the last tick of its life */
	bool isBulletMl;
} Program;

/* A program while it is being written. A zeroed one is empty. */
typedef struct {
	Buffer code, tasks;
} ProgramWriter;

/* Each returns the instruction's place. */
int programEmit(ProgramWriter *writer, Instruction instruction);
int programNext(const ProgramWriter *writer);
/* Valid until the next is emitted. */
Instruction *programAt(const ProgramWriter *writer, int place);
void programStartTask(ProgramWriter *writer);
/* Frees the writer. Returns a copy of the model with the code in it, or NULL if there is no task. */
Program *programFinish(ProgramWriter *writer, Arena *arena, Program model);
