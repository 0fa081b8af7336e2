#include "content/patterns/idle.h"

#include "base/text.h"
#include "content/patterns/program.h"

/* Whether a number is a formula, or differs from the value at which it has no effect. */
#define IS_SET(owner, member, idle) ((owner)->member != (idle) || defFormula(&(owner)->def, &(owner)->member))
#define IS_PLAIN(owner, member) (!defFormula(&(owner)->def, &(owner)->member))

static bool goesBy(const Formula *formula, Variable variable)
{
	return formula && (formula->isRandom || formulaUses(formula, 1U << variable));
}

static bool keysGoBy(const Def *def, Variable variable)
{
	const KeyFormula *key = def ? def->formulas : NULL;
	while (key && !goesBy(key->formula, variable)) {
		key = key->next;
	}
	return key;
}

static bool taskGoesBy(const Instruction *instruction, Variable variable)
{
	bool differs = false;
	for (; instruction->opcode != DO_END && !differs; instruction++) {
		differs = goesBy(instruction->a.formula, variable) || goesBy(instruction->b.formula, variable) ||
		          (instruction->opcode == DO_DIRECTION && instruction->count == AIM_RANDOM) ||
		          (instruction->opcode == DO_FIRE && instruction->pattern->params);
	}
	return differs;
}

/* Whether chance or a formula parts the bullets that differ only in that variable. */
static bool areParted(const Pattern *pattern, Variable variable)
{
	bool parted = pattern->jitter != 0 || (pattern->speedJitter != 0 && !pattern->laser) ||
	              !IS_PLAIN(pattern, jitter) || !IS_PLAIN(pattern, speedJitter) || keysGoBy(&pattern->def, variable) ||
	              keysGoBy((const Def *)pattern->laser, variable);
	const Program *program = pattern->bulletProgram;
	for (int i = 0; program && i < program->tasks.count; i++) {
		parted |= taskGoesBy(program->code + program->tasks.items[i], variable);
	}
	return parted;
}

static void warnOfLoneKeys(Loader *loader, const Pattern *pattern)
{
	bool bursts = IS_SET(pattern, burst, 1), hasLayers = IS_SET(pattern, layers, 1), isMany = IS_SET(pattern, count, 1);
	bool sweeps = IS_SET(pattern, sweep, 0), restarts = pattern->restartSpin && !bursts;
	const struct {
		const char *key;
		bool works;
		const char *why;
	} keys[] = {
		{"spread", isMany, "it needs a \"count\" above 1"},
		{"width", isMany, "it needs a \"count\" above 1"},
		{"burstEvery", bursts, "it needs a \"burst\" above 1"},
		{"burstSpeed", bursts, "it needs a \"burst\" above 1"},
		{"layerSpeed", hasLayers, "it needs \"layers\" above 1"},
		{"layerAngle", hasLayers, "it needs \"layers\" above 1"},
		{"sweepVolleys", sweeps, "it needs a \"sweep\""},
		{"restartSpin", sweeps || IS_SET(pattern, spin, 0), "it needs a \"spin\" or a \"sweep\""},
		{"spin", !restarts, "with \"restartSpin\", it needs a \"burst\" above 1"},
		{"sweep", !restarts, "with \"restartSpin\", it needs a \"burst\" above 1"},
		{"curveFor", IS_SET(pattern, curve, 0), "it needs a \"curve\""},
		{"homingFor", IS_SET(pattern, homing, 0), "it needs \"homing\""},
		{"orbitFor", IS_SET(pattern, orbit, 0), "it needs an \"orbit\""},
		{"curve", IS_SET(pattern, curveFor, 0), "\"curveFor\" is 0"},
		{"homing", IS_SET(pattern, homingFor, 0), "\"homingFor\" is 0"},
		{"orbit", IS_SET(pattern, orbitFor, 0), "\"orbitFor\" is 0"},
		{"trailWidth", IS_SET(pattern, trail, 0), "it needs a \"trail\""},
		{"bullet", pattern->trail == 0, "a \"trail\" is drawn, and hurts, in the bullet's place"},
		{"tint", isnan(pattern->hue) && IS_PLAIN(pattern, hue), "\"hue\" gives the colour"},
	};
	for (int i = 0; i < COUNT_OF(keys); i++) {
		loaderWarnIfIdle(loader, !keys[i].works, keys[i].key, keys[i].why);
	}
}

static void warnOfStacks(Loader *loader, const Pattern *pattern)
{
	bool fansOut = IS_SET(pattern, spread, 0) || IS_SET(pattern, width, 0) || areParted(pattern, VAR_I);
	loaderWarnIfIdle(loader, IS_SET(pattern, count, 1) && (pattern->count > 1 || !IS_PLAIN(pattern, count)) && !fansOut,
	                 "count",
	                 "they all fly on top of one another; give them a \"spread\", a \"width\" or a formula of i");
	bool layersDiffer = (IS_SET(pattern, layerSpeed, 0) && !pattern->laser) || IS_SET(pattern, layerAngle, 0) ||
	                    areParted(pattern, VAR_LAYER);
	loaderWarnIfIdle(loader, pattern->layers > 1 && !layersDiffer, "layers",
	                 "they all lie on top of one another; give them a \"layerAngle\", or bullets a \"layerSpeed\"");
}

static void warnOfBulletKeys(Loader *loader)
{
	static const char *const keys[] = {
		"bullet", "size",   "speed", "speedJitter", "burstSpeed", "layerSpeed", "accel", "gravity", "curve", "homing",
		"orbit",  "bounce", "wrap",  "margin",      "life",       "wait",       "split", "actions", "trail"};
	for (int i = 0; i < COUNT_OF(keys); i++) {
		loaderWarnIfIdle(loader, true, keys[i], "it is for bullets, and this pattern fires a \"laser\"");
	}
}

/* Returns the fewest ticks that the actions take, or FOREVER if nothing after them can run. `left` is the bullet's
 * life, and the first action that it can't reach is kept in `unreached`. */
static int64_t follow(const PatternAction *actions, int count, int64_t left, const PatternAction **unreached)
{
	int64_t spent = 0;
	for (const PatternAction *action = actions; action && action < actions + count; action++) {
		if (spent >= left) {
			*unreached = *unreached ? *unreached : action;
			break;
		}
		int64_t turns = !IS_PLAIN(action, repeat) ? 0 : action->repeat == UNSET ? 1 : action->repeat;
		int64_t each =
			follow(action->actions.items, action->actions.count, action->repeat == 0 ? 0 : left - spent, unreached);
		spent += action->vanish || turns == FOREVER ? FOREVER : turns * each + maxInt(0, action->wait);
		spent = spent < FOREVER ? spent : FOREVER;
	}
	return spent;
}

static void warnOfLateActions(Loader *loader, const char *key, const PatternAction *actions, int count, int life)
{
	const PatternAction *neverRuns = NULL, *tooLate = NULL;
	if (!loaderGiven(loader, key)) {
		return;
	}
	follow(actions, count, FOREVER, &neverRuns);
	follow(actions, count, life, &tooLate);
	if (tooLate) {
		loaderWarnAt(loader, tooLate->def.offset, "this action never runs: %s",
		             tooLate == neverRuns ? "it follows a \"vanish\" or an endless \"repeat\", or is repeated 0 times"
		                                  : "the bullet's \"life\" is over by then");
	}
}

static void warnOfLateKeys(Loader *loader, const Pattern *pattern)
{
	const Split *split = pattern->split;
	const Wait *wait = pattern->wait;
	int life = IS_PLAIN(pattern, life) ? pattern->life : FOREVER;
	if (split && IS_PLAIN(split, after) && split->after > life) {
		loaderWarnIfIdle(loader, true, "split", "the bullet's \"life\" is over before \"after\"");
	}
	if (wait && IS_PLAIN(wait, after) && IS_PLAIN(wait, pause) && wait->after + wait->pause >= life) {
		loaderWarnIfIdle(loader, true, "wait", "the bullet's \"life\" is over before it can dart off");
	}
	/* A bullet's actions start a tick after it is fired. */
	warnOfLateActions(loader, "actions", pattern->actions.items, pattern->actions.count,
	                  life == FOREVER ? life : life - 1);
}

/* Only the formulas that are written in this pattern itself, and not those that `like` brought. */
static void warnOfStillVariables(Loader *loader, const Pattern *pattern)
{
	bool bursts = IS_SET(pattern, burst, 1);
	for (const Field *field = patternType.fields; field < patternType.fields + patternType.fieldCount; field++) {
		const void *member = fieldIn(field, pattern);
		const Formula *formula = defFormula(&pattern->def, field->kind == FIELD_AIM ? &pattern->aim.angle : member);
		if (!formula || !loaderGiven(loader, field->key)) {
			continue;
		}
		bool isLive = field->flags & FOR_PROGRAM || member == &pattern->speed || member == &pattern->look.size;
		if (!isLive && formulaUses(formula, 1U << VAR_AGE)) {
			loaderWarnAt(
				loader, formula->offset,
				"\"age\" is always 0 here, since \"%s\" is worked out as the bullet is fired; did you mean \"t\"?",
				field->key);
		} else if (!bursts && formulaUses(formula, 1U << VAR_STEP)) {
			loaderWarnAt(loader, formula->offset,
			             "\"step\" is always 0 here, since this pattern has no \"burst\"; did you mean \"volley\"?");
		}
	}
}

static void warnOfUnusedParameters(Loader *loader, const Parameters *parameters)
{
	const cJSON *given = parameters ? loaderGiven(loader, "params") : NULL;
	for (const cJSON *node = given ? given->child : NULL; node; node = node->next) {
		Nearest nearest = {.typed = node->string};
		bool isUnused = false;
		for (int i = 0; i < parameters->count; i++) {
			if (*parameters->isUsed[i]) {
				nearestOffer(&nearest, parameters->names[i]);
			} else {
				isUnused |= textMeans(node->string, parameters->names[i]);
			}
		}
		if (isUnused) {
			loaderWarnAt(loader, sourceKeyAt(loader->source, node), "no formula uses the parameter \"%.40s\"%s",
			             node->string, loaderSuggestion(loader, nearest.best));
		}
	}
}

void patternWarnOfIdleKeys(Loader *loader, const Pattern *pattern)
{
	warnOfLoneKeys(loader, pattern);
	warnOfStacks(loader, pattern);
	if (pattern->laser) {
		warnOfBulletKeys(loader);
	} else {
		warnOfLateKeys(loader, pattern);
	}
	warnOfLateActions(loader, "emitter", pattern->emitter.items, pattern->emitter.count, FOREVER);
	warnOfStillVariables(loader, pattern);
	warnOfUnusedParameters(loader, pattern->params);
}
