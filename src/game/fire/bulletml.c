/* The instructions of BulletML. Its directions are degrees clockwise from up, and its speeds are units a tick. Its
 * values are worked out here exactly, and between wakings the motion arrays follow them. */
#include "game/fire/machine.h"
#include "game/ship/player.h"

enum { PIXELS_A_UNIT = 2 };

static double rampSlope(const Ramp *ramp)
{
	return (ramp->to - ramp->from) / (ramp->end - ramp->start);
}

INLINED double rampAt(const Ramp *ramp, int tick)
{
	if (tick <= ramp->given) {
		return ramp->from;
	}
	return tick >= ramp->end ? ramp->to : ramp->from + rampSlope(ramp) * (tick - ramp->start);
}

/* The tick on which it stops changing. */
static int rampEnd(const Ramp *ramp)
{
	return maxInt(ramp->end, ramp->given + 1);
}

static void rampTo(Machine *machine, Ramp *ramp, Change change, double from, double to, int ticks)
{
	int start = machine->task->due;
	*ramp = (Ramp){from, to, start, start + minInt(ticks, NEVER - 1 - start), machine->stage->tick};
	machine->changed |= 1U << change;
	if (machine->muzzle) {
		machine->task->changeEnds[change] = rampEnd(ramp);
	}
}

static float withinTurns(double direction)
{
	return (float)(fabs(direction) <= 720 ? direction : fabs(direction) < 1e15 ? fmod(direction, 360) : 0);
}

static Vec headingOf(const Machine *machine, double direction)
{
	Vec way = vecFromAngle(withinTurns(direction));
	return (Vec){way.x * machine->side, -way.y};
}

/* The difficulty reaches BulletML only as its rank, so its speeds cancel what moving a bullet will multiply them by. */
static float speedOf(const Machine *machine, double speed)
{
	return clampFloat((float)(speed * (PIXELS_A_UNIT * TICK_RATE)), -1e6F, 1e6F) / machine->stage->challenge.speed;
}

static double aimOf(const Machine *machine)
{
	Vec gap = vecSub(playerNearest(machine->stage, machine->pos)->pos, machine->pos);
	return vecAngle((Vec){gap.x * machine->side, -gap.y});
}

INLINED double readDirection(Machine *machine, const Instruction *instruction)
{
	double direction = machineValue(machine, instruction->a), *last = &machine->task->bulletMl.lastDirection;
	if (instruction->basis == FROM_PRESENT) {
		direction += rampAt(&machine->first->bulletMl.direction, machine->stage->tick);
	} else if (instruction->basis == FROM_LAST) {
		direction = isnan(*last) ? aimOf(machine) : direction + *last;
	} else if (instruction->basis == FROM_AIM) {
		direction += aimOf(machine);
	}
	direction = fabs(direction) > 3600 ? fmod(direction, 360) : direction;
	while (direction > 360) {
		direction -= 360;
	}
	while (direction < 0) {
		direction += 360;
	}
	return *last = direction;
}

INLINED double readSpeed(Machine *machine, const Instruction *instruction)
{
	double speed = machineValue(machine, instruction->a), *last = &machine->task->bulletMl.lastSpeed;
	if (instruction->basis == FROM_PRESENT) {
		speed += rampAt(&machine->first->bulletMl.speed, machine->stage->tick);
	} else if (instruction->basis == FROM_LAST) {
		speed = isnan(*last) ? 1 : speed + *last;
	}
	return *last = speed;
}

/* In a change, a sequence is an amount for each tick. */
static void changeDirection(Machine *machine, const Instruction *instruction, int ticks)
{
	Ramp *ramp = &machine->first->bulletMl.direction;
	double from = rampAt(ramp, machine->stage->tick), turn = 0;
	if (instruction->basis == FROM_LAST) {
		turn = machineValue(machine, instruction->a) * ticks;
	} else {
		turn = readDirection(machine, instruction) - from;
		double otherWay = turn - copysign(360, turn);
		turn = fabs(turn) < fabs(otherWay) ? turn : otherWay;
	}
	rampTo(machine, ramp, CHANGE_DIRECTION, from, from + turn, ticks);
}

static void changeSpeed(Machine *machine, const Instruction *instruction, int ticks)
{
	Ramp *ramp = &machine->first->bulletMl.speed;
	double from = rampAt(ramp, machine->stage->tick);
	rampTo(machine, ramp, CHANGE_SPEED, from,
	       instruction->basis == FROM_LAST ? machineValue(machine, instruction->a) * ticks + from
	                                       : readSpeed(machine, instruction),
	       ticks);
}

static void changeDrift(Machine *machine, const Instruction *instruction, int ticks)
{
	Task *first = machine->first;
	if (!first->drifts) {
		first->drift[0] = first->drift[1] = (Ramp){0};
		first->drifts = true;
	}
	Ramp *ramp = &first->drift[instruction->count];
	double from = rampAt(ramp, machine->stage->tick), amount = machineValue(machine, instruction->a);
	rampTo(machine, ramp, CHANGE_DRIFT_X + instruction->count, from,
	       instruction->basis == FROM_LAST      ? from + amount * ticks
	       : instruction->basis == FROM_PRESENT ? from + amount
	                                            : amount,
	       ticks);
}

static int startShotsTask(Machine *machine, const Instruction *instruction, const Slot *parameters)
{
	Stage *stage = machine->stage;
	int index = taskAdd(stage->tasks, machine->task->program, instruction + instruction->jump, stage->tick + 1,
	                    machine->first->began);
	Task *task = &stage->tasks->items[index];
	while (task->top < instruction->count) {
		task->stack[task->top] = parameters[task->top];
		task->top++;
	}
	task->bulletMl.direction = (Ramp){machine->shotDirection, machine->shotDirection};
	task->bulletMl.speed = (Ramp){machine->shotSpeed, machine->shotSpeed};
	return index;
}

static void shoot(Machine *machine, const Instruction *instruction)
{
	Stage *stage = machine->stage;
	Task *task = machine->task;
	task->top = (uint8_t)(task->top - instruction->count);
	if (isnan(machine->shotSpeed)) {
		machine->shotSpeed = task->bulletMl.lastSpeed = 1;
	}
	if (isnan(machine->shotDirection)) {
		machine->shotDirection = task->bulletMl.lastDirection = aimOf(machine);
	}
	if (volleyHasRoom(stage, machine->pattern, 1) && !(machine->muzzle && muzzleHoldsFire(stage, machine->muzzle))) {
		stageSpend(stage, 1, WORK_FIRING);
		Muzzle muzzle = {machine->owner, .side = machine->side, .look = *machine->look};
		Bullet model = volleyBullet(stage, machine->pattern, machine->pattern, &muzzle);
		if (machine->pattern->scriptedBullet) {
			model.look.kind = instruction->jump ? machine->pattern->scriptedBullet : machine->pattern->look.kind;
		}
		model.task = instruction->jump ? startShotsTask(machine, instruction, task->stack + task->top) : NO_TASK;
		volleyAdd(stage, machine->pattern, &model, machine->pos, headingOf(machine, machine->shotDirection),
		          speedOf(machine, machine->shotSpeed));
		machine->shots++;
	}
	machine->shotDirection = machine->shotSpeed = NAN;
}

/* It comes back to this instruction until its changes are over. */
static void finish(Machine *machine, const Instruction *instruction)
{
	Task *task = machine->task;
	int end = 0;
	for (Change change = 0; change < CHANGE_COUNT; change++) {
		end = maxInt(end, task->changeEnds[change]);
	}
	if (end > machine->stage->tick) {
		task->next = instruction;
		task->due = end;
	} else {
		machine->vanished = true;
	}
}

void bulletMlDo(Machine *machine, const Instruction *instruction)
{
	machine->hasActed = true;
	switch (instruction->opcode) {
	case DO_CHANGE_DIRECTION:
		changeDirection(machine, instruction, (int)machineValue(machine, instruction->b));
		break;
	case DO_CHANGE_SPEED:
		changeSpeed(machine, instruction, (int)machineValue(machine, instruction->b));
		break;
	case DO_CHANGE_DRIFT:
		changeDrift(machine, instruction, (int)machineValue(machine, instruction->b));
		break;
	case DO_SHOT_DIRECTION:
		machine->shotDirection = readDirection(machine, instruction);
		break;
	case DO_SHOT_SPEED:
		machine->shotSpeed = readSpeed(machine, instruction);
		break;
	case DO_FINISH:
		finish(machine, instruction);
		break;
	default:
		shoot(machine, instruction);
	}
}

/* A ramp as the motion arrays need it. They take this tick's step after the program has run, so they start a step back.
 */
typedef struct {
	double before, slope;
	int wake;
} Stretch;

INLINED Stretch stretchOf(const Ramp *ramp, int tick)
{
	/* One that was given late, or with no time, jumps on the next tick. */
	if (tick == ramp->given && (ramp->start < tick || ramp->end <= tick)) {
		return (Stretch){ramp->from, 0, tick + 1};
	}
	double slope = tick < ramp->end ? rampSlope(ramp) : 0;
	return (Stretch){rampAt(ramp, tick) - slope, slope, tick < ramp->end ? ramp->end : NEVER};
}

static bool needsWriting(const Machine *machine, const Ramp *ramp, Change change)
{
	int tick = machine->stage->tick;
	return machine->changed >> change & 1 || (ramp->given > 0 && (tick == ramp->given + 1 || tick == rampEnd(ramp)));
}

static int followDirection(Machine *machine, const Ramp *ramp)
{
	Stretch stretch = stretchOf(ramp, machine->stage->tick);
	if (needsWriting(machine, ramp, CHANGE_DIRECTION)) {
		Bearings *bearings = machine->bearings;
		ptrdiff_t i = bearings->count++;
		motionNeed(machine->motion, TURNS);
		bearings->degrees[2 * i] = withinTurns(stretch.before);
		bearings->degrees[2 * i + 1] = withinTurns(stretch.slope);
		bearings->bullets[i].lane = motionAt(machine->motion, 0, machine->lane);
		bearings->bullets[i].side = machine->side;
	}
	return stretch.wake;
}

static int followSpeed(Machine *machine, const Ramp *ramp)
{
	Stretch stretch = stretchOf(ramp, machine->stage->tick);
	if (needsWriting(machine, ramp, CHANGE_SPEED)) {
		motionNeed(machine->motion, EASES);
		*motionAt(machine->motion, SPEED, machine->lane) = speedOf(machine, stretch.before);
		*motionAt(machine->motion, END_SPEED, machine->lane) = speedOf(machine, ramp->to);
		*motionAt(machine->motion, SPEED_TICKS, machine->lane) =
			stretch.slope == 0 ? 0 : (float)(ramp->end - machine->stage->tick + 1);
	}
	return stretch.wake;
}

static int followDrift(Machine *machine, int axis)
{
	Stretch stretch = stretchOf(&machine->first->drift[axis], machine->stage->tick);
	float scale = PIXELS_A_UNIT * (axis == 0 ? machine->side : 1);
	motionNeed(machine->motion, DRIFTS);
	*motionAt(machine->motion, axis ? DRIFT_Y : DRIFT_X, machine->lane) =
		clampFloat((float)stretch.before, -1e4F, 1e4F) * scale;
	*motionAt(machine->motion, axis ? DRIFT_DY : DRIFT_DX, machine->lane) =
		clampFloat((float)stretch.slope, -1e4F, 1e4F) * scale;
	return stretch.wake;
}

int bulletMlEnd(Machine *machine)
{
	const Task *first = machine->first;
	/* An emitter stays on its owner, whatever its speed. */
	if (machine->muzzle) {
		if (machine->shots > 0) {
			stageEmit(machine->stage, (Event){EVENT_VOLLEY, .at = machine->pos, .value = machine->shots,
			                                  .sound = machine->pattern->sound});
		}
		return NEVER;
	}
	int wake =
		minInt(followDirection(machine, &first->bulletMl.direction), followSpeed(machine, &first->bulletMl.speed));
	return first->drifts ? minInt(wake, minInt(followDrift(machine, 0), followDrift(machine, 1))) : wake;
}

void bulletMlSetBearings(Bearings *bearings)
{
	float x[2 * MAX_BEARINGS], y[2 * MAX_BEARINGS];
	vecsFromAngles(2 * bearings->count, bearings->degrees, x, y);
	for (ptrdiff_t i = 0; i < bearings->count; i++) {
		Motion motion = {bearings->bullets[i].lane, BLOCK_LANES};
		float side = bearings->bullets[i].side;
		motionSetVec(motion, HEADING_X, 0, (Vec){x[2 * i] * side, -y[2 * i]});
		motionSetVec(motion, TURN_X, 0, (Vec){-x[2 * i + 1] * side, y[2 * i + 1]});
	}
	bearings->count = 0;
}
