#include "content/patterns/compile.h"

#include "content/patterns/program.h"

/* `like` compiles a pattern's actions again, so a small file could otherwise ask for any amount of memory. */
enum { MOST_STEPS = 1500000 };

typedef struct {
	ProgramWriter writer;
	const Pattern *pattern;
	Program model;
	int loops, mostLoops, steps;
} Compiler;

/* A number of a definition, or its formula. */
#define OPERAND(owner, member) ((Operand){(owner)->member, defFormula(&(owner)->def, &(owner)->member)})

static Operand constant(double value)
{
	return (Operand){value};
}

static bool isGiven(Operand operand, double leftOut)
{
	return operand.formula || (operand.value != leftOut && !isnan(operand.value));
}

static bool goesByAge(Operand operand)
{
	return formulaUses(operand.formula, 1U << VAR_AGE);
}

static int emit(Compiler *compiler, Instruction instruction)
{
	compiler->model.usesSlots |= instruction.a.formula || instruction.b.formula || instruction.opcode == DO_FIRE ||
	                             instruction.opcode == DO_VOLLEY;
	return programEmit(&compiler->writer, instruction);
}

static void emitWait(Compiler *compiler, Operand ticks)
{
	if (ticks.formula || ticks.value > 0) {
		emit(compiler, (Instruction){DO_WAIT, .a = ticks});
	}
}

static int openLoop(Compiler *compiler, Operand times)
{
	compiler->mostLoops = maxInt(compiler->mostLoops, ++compiler->loops);
	return emit(compiler, (Instruction){DO_REPEAT, .a = times});
}

static void closeLoop(Compiler *compiler, int opened, Operand pause, const Def *place)
{
	int closed = emit(compiler, (Instruction){DO_LOOP, .jump = opened + 1 - programNext(&compiler->writer), .a = pause,
	                                          .place = place});
	programAt(&compiler->writer, opened)->jump = closed + 1 - opened;
	compiler->loops--;
}

/* Outside a loop it fires only once, and so goes by the count of whatever runs it, as a step of a sequence does. */
static void emitFire(Compiler *compiler, const Pattern *pattern)
{
	int slot = pattern->countsVolleys && compiler->loops > 0 ? minInt(compiler->model.slots++, STACK_SLOTS) : 0;
	emit(compiler, (Instruction){DO_FIRE, .count = (uint8_t)slot, .pattern = pattern});
}

static void emitDirection(Compiler *compiler, const Def *def, const Aim *aim, Operand over)
{
	emit(compiler, (Instruction){DO_DIRECTION, .count = (uint8_t)aim->kind,
	                             .a = {aim->angle, defFormula(def, &aim->angle)}, .b = over});
}

static void emitChanges(Compiler *compiler, const PatternAction *action)
{
	Operand over = OPERAND(action, over);
	if (action->look.kind || action->look.tint.a || isGiven(OPERAND(action, look.size), NAN) ||
	    isGiven(OPERAND(action, hue), NAN)) {
		emit(compiler,
		     (Instruction){DO_LOOK, .a = OPERAND(action, look.size), .b = OPERAND(action, hue), .look = &action->look});
	}
	if (isGiven(OPERAND(action, speed), NAN)) {
		emit(compiler, (Instruction){DO_SPEED, .a = OPERAND(action, speed), .b = over});
	}
	if (action->direction.kind != AIM_NONE) {
		emitDirection(compiler, &action->def, &action->direction, over);
	}
	if (isGiven(OPERAND(action, turn), NAN)) {
		emit(compiler, (Instruction){DO_TURN, .a = OPERAND(action, turn), .b = over});
	}
	if (isGiven(OPERAND(action, orbit), NAN)) {
		emit(compiler,
		     (Instruction){DO_ORBIT, .a = OPERAND(action, orbit), .b = isGiven(over, 0) ? over : constant(FOREVER)});
	}
}

static void emitActions(Compiler *compiler, const PatternAction *actions, int count)
{
	for (const PatternAction *action = actions; action && action < actions + count; action++) {
		compiler->steps++;
		emitChanges(compiler, action);
		if (action->fire) {
			emitFire(compiler, action->fire);
		}
		if (action->actions.count > 0) {
			int loop =
				openLoop(compiler, isGiven(OPERAND(action, repeat), UNSET) ? OPERAND(action, repeat) : constant(1));
			emitActions(compiler, action->actions.items, action->actions.count);
			closeLoop(compiler, loop, constant(0), &action->def);
		}
		emitWait(compiler, OPERAND(action, wait));
		if (action->vanish) {
			emit(compiler, (Instruction){DO_VANISH});
		}
	}
}

static void endTask(Compiler *compiler)
{
	emit(compiler, (Instruction){DO_END});
}

static void compileSplit(Compiler *compiler, const Split *split)
{
	programStartTask(&compiler->writer);
	compiler->model.firesAsItDies = true;
	/* A bullet's tasks start a tick after it is fired, and `after` counts from the firing. */
	emit(compiler, (Instruction){DO_WAIT, .a = OPERAND(split, after), .b = constant(-1)});
	if (isGiven(OPERAND(split, every), UNSET)) {
		int loop = openLoop(compiler, constant(FOREVER));
		emitFire(compiler, split->pattern);
		closeLoop(compiler, loop, OPERAND(split, every), &split->def);
	} else {
		emitFire(compiler, split->pattern);
		emit(compiler, (Instruction){DO_VANISH});
	}
	endTask(compiler);
}

static void emitStopAndGo(Compiler *compiler, const Wait *wait, Arena *arena)
{
	emit(compiler, (Instruction){DO_SPEED, .b = OPERAND(wait, after)});
	emitWait(compiler, OPERAND(wait, after));
	emitWait(compiler, OPERAND(wait, pause));
	emitDirection(compiler, &wait->def, &wait->aim, constant(0));
	emit(compiler, (Instruction){DO_SPEED, .a = OPERAND(wait, speed)});
	if (wait->bullet) {
		emit(compiler, (Instruction){DO_LOOK, .a = constant(NAN), .b = constant(NAN),
		                             .look = arenaCopy(arena, &(Look){wait->bullet}, sizeof(Look))});
	}
}

/* A key whose formula uses `age` is worked out again on every tick, in a task of its own. */
static void compileLiveKey(Compiler *compiler, Instruction change)
{
	const Pattern *pattern = compiler->pattern;
	bool lasts = change.opcode >= DO_CURVE && change.opcode <= DO_ORBIT;
	programStartTask(&compiler->writer);
	if (pattern->wait && change.opcode != DO_LOOK) {
		emitWait(compiler, OPERAND(pattern->wait, after));
		emitWait(compiler, OPERAND(pattern->wait, pause));
	}
	int loop = openLoop(compiler, lasts ? change.b : constant(FOREVER));
	change.b = lasts ? constant(1) : change.b;
	emit(compiler, change);
	closeLoop(compiler, loop, constant(1), &pattern->def);
	endTask(compiler);
}

static void compileCourse(Compiler *compiler, Arena *arena)
{
	const Pattern *pattern = compiler->pattern;
	static const Look same = {0};
	const Instruction changes[] = {
		{DO_SPEED, .a = goesByAge(OPERAND(pattern, speed)) ? OPERAND(pattern, speed) : constant(0)},
		{DO_LOOK, .a = goesByAge(OPERAND(pattern, look.size)) ? OPERAND(pattern, look.size) : constant(0),
	     .b = constant(NAN), .look = &same},
		{DO_ACCELERATE, .a = OPERAND(pattern, accel), .b = OPERAND(pattern, endSpeed)},
		{DO_CURVE, .a = OPERAND(pattern, curve), .b = OPERAND(pattern, curveFor)},
		{DO_HOME, .a = OPERAND(pattern, homing), .b = OPERAND(pattern, homingFor)},
		{DO_ORBIT, .a = OPERAND(pattern, orbit), .b = OPERAND(pattern, orbitFor)},
		{DO_GRAVITY, .a = OPERAND(pattern, gravity)},
	};
	bool hasTask = pattern->wait;
	for (int i = 0; i < COUNT_OF(changes); i++) {
		hasTask |= isGiven(changes[i].a, 0) && !goesByAge(changes[i].a);
	}
	if (hasTask) {
		programStartTask(&compiler->writer);
		if (pattern->wait) {
			emitStopAndGo(compiler, pattern->wait, arena);
		}
		for (int i = 0; i < COUNT_OF(changes); i++) {
			if (isGiven(changes[i].a, 0) && !goesByAge(changes[i].a)) {
				emit(compiler, changes[i]);
			}
		}
		endTask(compiler);
	}
	for (int i = 0; i < COUNT_OF(changes); i++) {
		if (goesByAge(changes[i].a)) {
			compileLiveKey(compiler, changes[i]);
		}
	}
}

static void compileBullet(Compiler *compiler, Arena *arena)
{
	const Pattern *pattern = compiler->pattern;
	if (pattern->split) {
		compileSplit(compiler, pattern->split);
	}
	compileCourse(compiler, arena);
	if (pattern->actions.count > 0) {
		programStartTask(&compiler->writer);
		emitActions(compiler, pattern->actions.items, pattern->actions.count);
		endTask(compiler);
	}
}

static void compileEmitter(Compiler *compiler)
{
	const Pattern *pattern = compiler->pattern;
	bool fansOut = pattern->sequence.count > 0 || pattern->emitter.count > 0;
	if (!fansOut && !isGiven(OPERAND(pattern, burst), 1)) {
		return;
	}
	programStartTask(&compiler->writer);
	EACH (const Step, step, pattern->sequence) {
		emitWait(compiler, OPERAND(step, delay));
		emit(compiler, (Instruction){DO_FIRE, .pattern = step->pattern});
	}
	emitActions(compiler, pattern->emitter.items, pattern->emitter.count);
	if (!fansOut) {
		compiler->model.startsAtOnce = true;
		int loop = openLoop(compiler, OPERAND(pattern, burst));
		emit(compiler, (Instruction){DO_VOLLEY});
		closeLoop(compiler, loop, OPERAND(pattern, burstEvery), &pattern->def);
	}
	endTask(compiler);
}

static Compiler compilerFor(const Pattern *pattern)
{
	return (Compiler){.pattern = pattern,
	                  .model.slots = FIRST_PARAMETER_SLOT + (pattern->params ? pattern->params->count : 0)};
}

static const Program *finish(Loader *loader, Compiler *compiler)
{
	if (compiler->model.slots + compiler->mostLoops > STACK_SLOTS) {
		loaderError(
			loader,
			"its parameters, nested repeats and repeated patterns that spin or use formulas are over the limit of %d in all",
			STACK_SLOTS - FIRST_PARAMETER_SLOT);
	}
	return programFinish(&compiler->writer, loader->arena, compiler->model);
}

void patternCompile(Loader *loader, Pattern *pattern)
{
	if (pattern->bulletml) {
		pattern->emitterProgram = pattern->bulletml->program;
		pattern->bulletProgram = NULL;
		pattern->countsVolleys = pattern->def.formulas || pattern->params;
		return;
	}
	Compiler emitter = compilerFor(pattern), bullet = compilerFor(pattern);
	if (loader->stepsCompiled > MOST_STEPS) {
		loaderError(loader, "with those that \"like\" copies, the patterns are over the limit of %d actions and steps",
		            MOST_STEPS);
		return;
	}
	compileEmitter(&emitter);
	compileBullet(&bullet, loader->arena);
	loader->stepsCompiled += emitter.steps + bullet.steps + pattern->sequence.count;
	pattern->emitterProgram = finish(loader, &emitter);
	pattern->bulletProgram = finish(loader, &bullet);
	pattern->countsVolleys = pattern->spin != 0 || pattern->sweep != 0 || pattern->def.formulas ||
	                         pattern->sequence.count > 0 || pattern->params ||
	                         (pattern->laser && pattern->laser->def.formulas) || bullet.model.usesSlots ||
	                         pattern->emitter.count > 0;
}
