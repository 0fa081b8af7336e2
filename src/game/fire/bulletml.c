/* BulletML's shots, and the end of its emitters. ramps.h has the rest of its instructions. */
#include "game/fire/ramps.h"
#include "game/ship/player.h"

static Vec headingOf(const Machine *machine, double direction)
{
	Vec way = vecFromAngle(withinTurns(direction));
	return (Vec){way.x * machine->side, -way.y};
}

double bulletMlAim(const Machine *machine)
{
	Vec gap = vecSub(playerNearest(machine->stage, machine->pos)->pos, machine->pos);
	return vecAngle((Vec){gap.x * machine->side, -gap.y});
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
		machine->shotDirection = task->bulletMl.lastDirection = bulletMlAim(machine);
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
	case DO_CHANGE_DRIFT:
		rampDrift(machine, instruction, (int)machineValue(machine, instruction->b));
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
