/* The instructions that steer. Each writes to the motion arrays, which then carry it on without the program. */
#include "game/fire/machine.h"

enum { SLOWEST_AFTER_BRAKING = 40, FASTEST_AFTER_BOOSTING = 1200 };

static float *value(const Machine *machine, MotionArray array)
{
	return motionAt(machine->motion, array, machine->lane);
}

static void setPair(const Machine *machine, unsigned feature, MotionArray array, Vec pair)
{
	motionNeed(machine->motion, feature);
	motionSetVec(machine->motion, array, machine->lane, pair);
}

static Vec headingOf(const Machine *machine)
{
	return motionVec(machine->motion, HEADING_X, machine->lane);
}

static int endOf(const Machine *machine, int ticks)
{
	return ticks < NEVER - 1 - machine->stage->tick ? machine->stage->tick + ticks : NEVER - 1;
}

static void changeSpeed(Machine *machine, float speed, int ticks)
{
	if (ticks == 0) {
		*value(machine, SPEED) = speed;
		machine->reaimed = true;
	}
	if (ticks > 0 || *machine->motion.features & EASES) {
		motionNeed(machine->motion, EASES);
		*value(machine, SPEED_TICKS) = (float)ticks;
	}
	if (ticks > 0) {
		*value(machine, END_SPEED) = speed;
	}
	if (ticks > 0 && *machine->motion.features & ACCELERATES) {
		*value(machine, RISE) = *value(machine, FALL) = 0;
	}
}

/* With no end given, it only ever slows down, or only speeds up. */
static void accelerate(Machine *machine, float rate, float end)
{
	float step = fabsf(perTick(rate));
	motionNeed(machine->motion, ACCELERATES);
	*value(machine, END_SPEED) = !isnan(end) ? end : rate < 0 ? SLOWEST_AFTER_BRAKING : FASTEST_AFTER_BOOSTING;
	*value(machine, RISE) = isnan(end) && rate < 0 ? 0 : step;
	*value(machine, FALL) = isnan(end) && rate > 0 ? 0 : step;
}

/* By that many degrees each tick. */
static void keepTurning(Machine *machine, float degrees, int ticks)
{
	if (degrees == 0 || degrees != machine->last.degrees) {
		machine->last.degrees = degrees;
		machine->last.turn = vecFromAngle(degrees);
	}
	setPair(machine, TURNS, TURN_X, machine->last.turn);
	machine->first->turnEnd = endOf(machine, ticks);
}

static void face(Machine *machine, Vec heading)
{
	motionSetVec(machine->motion, HEADING_X, machine->lane, heading);
	machine->reaimed = true;
}

static void turn(Machine *machine, float degrees, int ticks)
{
	if (ticks > 0) {
		keepTurning(machine, degrees / (float)ticks, ticks);
	} else {
		face(machine, vecTurn(headingOf(machine), vecFromAngle(degrees)));
	}
}

static void changeDirection(Machine *machine, Aim aim, int ticks)
{
	Vec heading = headingOf(machine);
	Muzzle own = {.forward = heading, .side = machine->side, .facing = DOWN, .turn = DOWN};
	Vec goal = aimDirection(machine->stage, aim, &own, machine->pos);
	if (ticks > 0) {
		turn(machine, (float)vecAngle((Vec){vecDot(vecSideways(heading), goal), vecDot(heading, goal)}), ticks);
	} else {
		face(machine, goal);
		/* It ends a gradual turn, but the pattern's own curve goes on. */
		const Pattern *pattern = machine->pattern;
		if (machine->first->turnEnd != NEVER && pattern->curve == 0 && !defFormula(&pattern->def, &pattern->curve)) {
			machine->first->turnEnd = machine->stage->tick;
		}
	}
}

void courseDo(Machine *machine, const Instruction *instruction)
{
	Task *first = machine->first;
	float a = (float)machineValue(machine, instruction->a), b = (float)machineValue(machine, instruction->b);
	int ticks = b > 0 ? (int)b : 0;
	switch (instruction->opcode) {
	case DO_LOOK:
		lookChange(machine->look, lookWithHue((Look){instruction->look->kind, a, instruction->look->tint}, b));
		*value(machine, RADIUS) = machine->look->kind ? machine->look->kind->radius * machine->look->size : 0;
		machine->reaimed = true;
		break;
	case DO_SPEED:
		changeSpeed(machine, a, ticks);
		break;
	case DO_ACCELERATE:
		accelerate(machine, a, b);
		break;
	case DO_DIRECTION:
		changeDirection(machine, (Aim){instruction->count, a}, ticks);
		break;
	case DO_TURN:
		turn(machine, a * machine->side, ticks);
		break;
	case DO_CURVE:
		keepTurning(machine, perTick(a) * machine->side, ticks);
		break;
	case DO_HOME:
		setPair(machine, HOMES, HOME_X, vecFromAngle(perTick(a)));
		first->homeEnd = endOf(machine, ticks);
		break;
	case DO_ORBIT:
		first->orbit = vecFromAngle(perTick(a) * machine->side);
		first->orbitEnd = endOf(machine, a == 0 ? 0 : ticks);
		break;
	default:
		motionNeed(machine->motion, FALLS);
		*value(machine, PULL) = perTick(a);
	}
}

/* Turns that have run their time stop before the next action can start another. */
void courseBegin(Machine *machine)
{
	Task *first = machine->first;
	if (machine->stage->tick >= first->turnEnd) {
		setPair(machine, TURNS, TURN_X, DOWN);
		first->turnEnd = NEVER;
	}
	if (machine->stage->tick >= first->homeEnd) {
		setPair(machine, HOMES, HOME_X, DOWN);
		first->homeEnd = NEVER;
	}
}

/* An orbit follows its owner, so it alone is woken on every tick. */
static void orbit(Machine *machine)
{
	Task *first = machine->first;
	const Entity *owner = entityGet(machine->stage->entities, machine->owner.handle);
	Vec drift = {0};
	if (owner && machine->stage->tick < first->orbitEnd) {
		/* The owner has moved this tick already, and so has an emitter that it carries. */
		Vec from = machine->muzzle && machine->muzzle->attached ? owner->pos : vecSub(owner->pos, owner->step);
		drift = vecSub(vecAdd(owner->pos, vecTurn(vecSub(machine->pos, from), first->orbit)), machine->pos);
		face(machine, vecTurn(headingOf(machine), first->orbit));
	} else {
		first->orbitEnd = NEVER;
	}
	setPair(machine, DRIFTS, DRIFT_X, drift);
}

int courseEnd(Machine *machine)
{
	const Task *first = machine->first;
	courseBegin(machine);
	if (first->orbitEnd != NEVER) {
		orbit(machine);
	}
	return first->orbitEnd != NEVER ? machine->stage->tick + 1 : minInt(first->turnEnd, first->homeEnd);
}
