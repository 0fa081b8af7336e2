/* Private to interpreter.c and bulletml.c: BulletML's directions, speeds and drifts, and their gradual changes.
 * Directions are degrees clockwise from up, and speeds are units a tick. They are worked out here exactly, and between
 * wakings the motion arrays follow them. All is inline, since this is most of what a scripted bullet does. */
#pragma once

#include "game/fire/machine.h"

enum { PIXELS_A_UNIT = 2 };

INLINED double rampSlope(const Ramp *ramp)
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
INLINED int rampEnd(const Ramp *ramp)
{
	return maxInt(ramp->end, ramp->given + 1);
}

INLINED void rampTo(Machine *machine, Ramp *ramp, Change change, double from, double to, int ticks)
{
	int start = machine->task->due;
	*ramp = (Ramp){from, to, start, start + minInt(ticks, NEVER - 1 - start), machine->tick};
	machine->changed |= 1U << change;
	if (machine->muzzle) {
		machine->task->changeEnds[change] = rampEnd(ramp);
	}
}

INLINED float withinTurns(double direction)
{
	return (float)(fabs(direction) <= 720 ? direction : fabs(direction) < 1e15 ? fmod(direction, 360) : 0);
}

/* The difficulty reaches BulletML only as its rank, so its speeds cancel what moving a bullet will multiply them by. */
INLINED float speedOf(const Machine *machine, double speed)
{
	return clampFloat((float)(speed * (PIXELS_A_UNIT * TICK_RATE)), -1e6F, 1e6F) / machine->stage->challenge.speed;
}

INLINED double withinOneTurn(double direction)
{
	direction = fabs(direction) > 3600 ? fmod(direction, 360) : direction;
	while (direction > 360) {
		direction -= 360;
	}
	while (direction < 0) {
		direction += 360;
	}
	return direction;
}

INLINED double readDirection(Machine *machine, const Instruction *instruction)
{
	double direction = machineValue(machine, instruction->a), *last = &machine->task->bulletMl.lastDirection;
	if (instruction->basis == FROM_PRESENT) {
		direction += rampAt(&machine->first->bulletMl.direction, machine->tick);
	} else if (instruction->basis == FROM_LAST) {
		direction = isnan(*last) ? bulletMlAim(machine) : direction + *last;
	} else if (instruction->basis == FROM_AIM) {
		direction += bulletMlAim(machine);
	}
	return *last = direction >= 0 && direction <= 360 ? direction : withinOneTurn(direction);
}

INLINED double readSpeed(Machine *machine, const Instruction *instruction)
{
	double speed = machineValue(machine, instruction->a), *last = &machine->task->bulletMl.lastSpeed;
	if (instruction->basis == FROM_PRESENT) {
		speed += rampAt(&machine->first->bulletMl.speed, machine->tick);
	} else if (instruction->basis == FROM_LAST) {
		speed = isnan(*last) ? 1 : speed + *last;
	}
	return *last = speed;
}

/* In a change, a sequence is an amount for each tick. */
INLINED void rampDirection(Machine *machine, const Instruction *instruction, int ticks)
{
	Ramp *ramp = &machine->first->bulletMl.direction;
	double from = rampAt(ramp, machine->tick), turn = 0;
	if (instruction->basis == FROM_LAST) {
		turn = machineValue(machine, instruction->a) * ticks;
	} else {
		turn = readDirection(machine, instruction) - from;
		double otherWay = turn - copysign(360, turn);
		turn = fabs(turn) < fabs(otherWay) ? turn : otherWay;
	}
	rampTo(machine, ramp, CHANGE_DIRECTION, from, from + turn, ticks);
}

INLINED void rampSpeed(Machine *machine, const Instruction *instruction, int ticks)
{
	Ramp *ramp = &machine->first->bulletMl.speed;
	double from = rampAt(ramp, machine->tick);
	rampTo(machine, ramp, CHANGE_SPEED, from,
	       instruction->basis == FROM_LAST ? machineValue(machine, instruction->a) * ticks + from
	                                       : readSpeed(machine, instruction),
	       ticks);
}

INLINED void rampDrift(Machine *machine, const Instruction *instruction, int ticks)
{
	Task *first = machine->first;
	if (!first->drifts) {
		first->drift[0] = first->drift[1] = (Ramp){0};
		first->drifts = true;
	}
	Ramp *ramp = &first->drift[instruction->count];
	double from = rampAt(ramp, machine->tick), amount = machineValue(machine, instruction->a);
	rampTo(machine, ramp, CHANGE_DRIFT_X + instruction->count, from,
	       instruction->basis == FROM_LAST      ? from + amount * ticks
	       : instruction->basis == FROM_PRESENT ? from + amount
	                                            : amount,
	       ticks);
}

/* A ramp as the motion arrays need it. They take this tick's step after the program has run, so they start a step back.
 */
typedef struct {
	double before, slope;
	int wake;
} Stretch;

INLINED Stretch stretchOf(const Ramp *ramp, int tick)
{
	if (tick != ramp->given) {
		double slope = tick < ramp->end ? rampSlope(ramp) : 0;
		return (Stretch){rampAt(ramp, tick) - slope, slope, tick < ramp->end ? ramp->end : NEVER};
	}
	/* One that was given late, or with no time, jumps on the next tick. */
	if (ramp->start < tick || ramp->end <= tick) {
		return (Stretch){ramp->from, 0, tick + 1};
	}
	return (Stretch){ramp->from - rampSlope(ramp), rampSlope(ramp), ramp->end};
}

INLINED bool needsWriting(const Machine *machine, const Ramp *ramp, Change change)
{
	int tick = machine->tick;
	return machine->changed >> change & 1 || (ramp->given > 0 && (tick == ramp->given + 1 || tick == rampEnd(ramp)));
}

INLINED int followDirection(Machine *machine, Motion motion, const Ramp *ramp)
{
	Stretch stretch = stretchOf(ramp, machine->tick);
	if (needsWriting(machine, ramp, CHANGE_DIRECTION)) {
		Bearings *bearings = machine->bearings;
		ptrdiff_t i = bearings->count++;
		motionNeed(motion, TURNS);
		bearings->degrees[2 * i] = withinTurns(stretch.before);
		bearings->degrees[2 * i + 1] = withinTurns(stretch.slope);
		bearings->bullets[i].lane = motionAt(motion, 0, machine->lane);
		bearings->bullets[i].side = machine->side;
	}
	return stretch.wake;
}

INLINED int followSpeed(Machine *machine, Motion motion, const Ramp *ramp)
{
	Stretch stretch = stretchOf(ramp, machine->tick);
	if (needsWriting(machine, ramp, CHANGE_SPEED)) {
		motionNeed(motion, EASES);
		*motionAt(motion, SPEED, machine->lane) = speedOf(machine, stretch.before);
		*motionAt(motion, END_SPEED, machine->lane) = speedOf(machine, ramp->to);
		*motionAt(motion, SPEED_TICKS, machine->lane) = stretch.slope == 0 ? 0 : (float)(ramp->end - machine->tick + 1);
	}
	return stretch.wake;
}

INLINED int followDrift(Machine *machine, Motion motion, int axis)
{
	Stretch stretch = stretchOf(&machine->first->drift[axis], machine->tick);
	float scale = PIXELS_A_UNIT * (axis == 0 ? machine->side : 1);
	motionNeed(motion, DRIFTS);
	*motionAt(motion, axis ? DRIFT_Y : DRIFT_X, machine->lane) = clampFloat((float)stretch.before, -1e4F, 1e4F) * scale;
	*motionAt(motion, axis ? DRIFT_DY : DRIFT_DX, machine->lane) =
		clampFloat((float)stretch.slope, -1e4F, 1e4F) * scale;
	return stretch.wake;
}

/* Brings a bullet's motion arrays up to date, and returns when that will next be needed. */
INLINED int followRamps(Machine *machine)
{
	const Task *first = machine->first;
	const Motion motion = {machine->motion.arrays, BLOCK_LANES, machine->motion.features};
	int wake = minInt(followDirection(machine, motion, &first->bulletMl.direction),
	                  followSpeed(machine, motion, &first->bulletMl.speed));
	return first->drifts ? minInt(wake, minInt(followDrift(machine, motion, 0), followDrift(machine, motion, 1)))
	                     : wake;
}
