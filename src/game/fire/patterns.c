#include "game/fire/patterns.h"

#include "game/fire/interpreter.h"

static Motion motionOf(Emitter *emitter)
{
	return (Motion){emitter->motion, 1, &emitter->features};
}

/* Returns whether it has more to do, and frees its tasks if not. */
static bool run(Stage *stage, Emitter *emitter)
{
	Muzzle *muzzle = &emitter->muzzle;
	Vec at;
	bool lasts = muzzleLocate(stage, muzzle, &at);
	if (lasts && emitter->wake <= stage->tick) {
		Machine machine = {stage,
		                   &stage->tasks->items[emitter->task],
		                   .motion = motionOf(emitter),
		                   .pos = at,
		                   .side = muzzle->side,
		                   .owner = muzzle->owner,
		                   .pattern = emitter->pattern,
		                   .look = &muzzle->look,
		                   .born = emitter->born,
		                   .muzzle = muzzle,
		                   .fire = patternFire,
		                   .tick = stage->tick};
		emitter->wake = interpret(&machine, false);
		if (machine.shots > 0) {
			stageEmit(stage, (Event){EVENT_VOLLEY, .at = at, .value = machine.shots, .sound = emitter->pattern->sound});
		}
		/* With nothing left to fire, there is no need to finish a turn or an orbit. */
		lasts =
			!machine.vanished && (machine.first->next || (machine.first->sibling != NO_TASK && emitter->wake != NEVER));
	}
	if (!lasts) {
		tasksFree(stage->tasks, emitter->task);
	} else if (emitter->features || emitter->motion[SPEED] != 0) {
		muzzle->at = vecAdd(muzzle->at, motionStepOne(motionOf(emitter), at));
	}
	return lasts;
}

/* A pattern that fires others places and turns them as a whole. */
static void placeAsWhole(Stage *stage, Emitter *emitter, const Scope *scope)
{
	Muzzle *muzzle = &emitter->muzzle;
	Pattern whole = *emitter->pattern;
	scopeApply(stage, &whole.def, EACH_VOLLEY, scope);
	scopeApply(stage, &whole.def, EACH_USE, scope);
	Vec offset = vecTurn((Vec){whole.x * muzzle->side, whole.y}, muzzle->facing);
	Vec turn = vecFromAngle(volleyAngle(&whole, muzzle->firing) * muzzle->side);
	muzzle->at = vecAdd(muzzle->at, offset);
	motionSetVec(motionOf(emitter), HEADING_X, 0,
	             vecTurn(aimDirection(stage, whole.aim, muzzle, vecAdd(scope->at, offset)), turn));
	muzzle->forward = vecTurn(muzzle->forward, turn);
	muzzle->turn = vecTurn(muzzle->turn, turn);
	if (whole.emitterProgram->isBulletMl) {
		Look outer = muzzle->look;
		muzzle->look = lookWithHue(whole.look, whole.hue);
		lookChange(&muzzle->look, outer);
	}
}

static void startEmitter(Stage *stage, const Pattern *pattern, Muzzle muzzle, const Scope *scope)
{
	const Program *program = pattern->emitterProgram;
	if (!tasksHaveRoom(stage->tasks, program->tasks.count) ||
	    (POOL_IS_FULL(*stage->emitters) && !program->startsAtOnce)) {
		stageFault(stage, FAULT_NO_ROOM, pattern->def.source, pattern->def.offset);
		return;
	}
	Slot slots[STACK_SLOTS];
	volleySlots(slots, pattern, program, scope);
	Emitter emitter = {pattern, muzzle, tasksStart(stage->tasks, program, slots, stage->tick, muzzle.began),
	                   stage->tick, stage->tick};
	if (!program->startsAtOnce) {
		placeAsWhole(stage, &emitter, scope);
	} else if (!run(stage, &emitter)) {
		return;
	}
	if (POOL_IS_FULL(*stage->emitters)) {
		stageFault(stage, FAULT_NO_ROOM, pattern->def.source, pattern->def.offset);
		tasksFree(stage->tasks, emitter.task);
	} else {
		stage->emitters->items[stage->emitters->count++] = emitter;
	}
}

static void start(Stage *stage, const Pattern *pattern, Muzzle muzzle, const Slot *parameters)
{
	stageSpend(stage, 1, WORK_VOLLEY);
	if (!pattern->emitterProgram) {
		volleyFire(stage, pattern, &muzzle, parameters, 0, 1);
		return;
	}
	Vec at;
	muzzleLocate(stage, &muzzle, &at);
	Scope scope = muzzleScope(stage, &muzzle, at);
	scope.parameters = parameters;
	startEmitter(stage, pattern, muzzle, &scope);
}

static void settleParameters(Stage *stage, const Parameters *given, const Muzzle *muzzle, const Scope *firer,
                             Slot *values)
{
	Vec at;
	muzzleLocate(stage, muzzle, &at);
	Scope scope = firer ? *firer : muzzleScope(stage, muzzle, at);
	for (int i = 0; i < given->count; i++) {
		values[i].number = scopeValue(stage, given->values[i], &scope);
	}
}

void patternFire(Stage *stage, const Pattern *pattern, Muzzle muzzle, const Scope *firer)
{
	Slot parameters[MAX_PARAMETERS];
	if (pattern->params) {
		settleParameters(stage, pattern->params, &muzzle, firer, parameters);
	}
	muzzle.side *= pattern->mirror ? -1.0F : 1.0F;
	start(stage, pattern, muzzle, parameters);
	if (pattern->twin) {
		muzzle.side = -muzzle.side;
		start(stage, pattern, muzzle, parameters);
	}
}

/* Finished emitters keep their room until the end, which bounds what nested ones can do in one tick. */
void emittersTick(Stage *stage)
{
	int kept = 0;
	EACH (Emitter, emitter, *stage->emitters) {
		stageSpend(stage, 1, WORK_EMITTER);
		if (run(stage, emitter) && emitter != &stage->emitters->items[kept++]) {
			stage->emitters->items[kept - 1] = *emitter;
		}
	}
	stage->emitters->count = kept;
}
