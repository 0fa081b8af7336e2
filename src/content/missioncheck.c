/* What only a whole mission can show to be wrong. */
#include "base/text.h"
#include "content/mission.h"

#include <stdlib.h>
#include <string.h>

#define FAIL_AT(loader, def, ...) errorAt((loader)->errors, (def)->source, (def)->offset, __VA_ARGS__)

static bool sameName(Loader *loader, const char *a, const char *b)
{
	return a && b && *a && strcmp(textFold(loader->arena, a), textFold(loader->arena, b)) == 0;
}

/* UNSET if none has that id. */
static int findObjective(Loader *loader, const Mission *mission, Nearest *nearest)
{
	for (int i = 0; i < mission->objectives.count; i++) {
		const char *id = mission->objectives.items[i].id;
		if (sameName(loader, id, nearest->typed)) {
			return i;
		}
		if (id && *id) {
			nearestOffer(nearest, id);
		}
	}
	return UNSET;
}

static bool readTime(const char *name, int *ticks)
{
	size_t wordLength = strcspn(name, " \t");
	char word[8] = "", *end = NULL;
	memcpy(word, name, wordLength < sizeof word ? wordLength : 0);
	double seconds = strtod(name + wordLength, &end);
	bool valid = textMeans(word, "TIME") && end > name + wordLength && !*end && seconds >= 0 && seconds <= 36000;
	*ticks = valid ? (int)lround(seconds * TICK_RATE) : 0;
	return valid;
}

static void resolveTrigger(Loader *loader, const Mission *mission, Script *script)
{
	static const char *const moments[] = {
		[ON_START] = "MISSION_START", [ON_COMPLETE] = "MISSION_COMPLETE", [ON_POST_MISSION] = "POST_MISSION"};
	Nearest nearest = {.typed = script->name};
	for (script->trigger = 0; script->trigger < COUNT_OF(moments); script->trigger++) {
		if (textMeans(script->name, moments[script->trigger])) {
			return;
		}
		nearestOffer(&nearest, moments[script->trigger]);
	}
	script->trigger = readTime(script->name, &script->when) ? ON_TIME : ON_OBJECTIVE;
	if (script->trigger == ON_OBJECTIVE && (script->when = findObjective(loader, mission, &nearest)) == UNSET) {
		FAIL_AT(
			loader, &script->def, "nothing starts the script \"%s\"%s", script->name,
			nearest.best
				? loaderSuggestion(loader, nearest.best)
				: "; name it MISSION_START, MISSION_COMPLETE, POST_MISSION, an objective's id, or a time such as \"TIME 30\"");
	}
}

static void resolveScripts(Loader *loader, Mission *mission)
{
	EACH (Script, script, mission->script) {
		resolveTrigger(loader, mission, script);
		EACH (Line, line, script->lines) {
			Nearest nearest = {.typed = line->text};
			if (line->operation == OP_ACTIVATE && (line->amount = findObjective(loader, mission, &nearest)) == UNSET) {
				FAIL_AT(loader, &line->def, "no objective has the id \"%s\"%s", line->text,
				        loaderSuggestion(loader, nearest.best));
			}
			if (line->operation == OP_SPAWN && (script->trigger == ON_COMPLETE || script->trigger == ON_POST_MISSION) &&
			    enemyIsHostile(line->enemy)) {
				FAIL_AT(loader, &line->def, "the mission is over by now, so it is too late to SPAWN an enemy");
			}
		}
	}
}

/* How many of the target come of one such enemy: itself, what it launches and what it splits into. */
static double yieldOf(const Enemy *enemy, const Def *target, int *budget)
{
	/* Launches and splits can branch without end; past the budget, assume the best. */
	if (--*budget < 0) {
		return INFINITY;
	}
	double count = &enemy->def == target;
	count += enemy->launch && yieldOf(enemy->launch->enemy, target, budget) > 0 ? INFINITY : 0;
	return count + (enemy->splits ? enemy->splits->count * yieldOf(enemy->splits->enemy, target, budget) : 0);
}

static double countOf(const Enemy *enemy, double howMany, const Def *target)
{
	int budget = 1000;
	double each = yieldOf(enemy, target, &budget);
	return each > 0 && howMany > 0 ? each * howMany : 0;
}

/* The waves repeat while an objective needs them. */
static bool wavesBring(const Mission *mission, const Def *target)
{
	bool brings = false;
	EACH (const Wave, wave, mission->waves) {
		brings |= wave->boss && &wave->boss->def == target;
		for (int i = 0; wave->boss && i < wave->boss->phases.count; i++) {
			const Minions *minions = wave->boss->phases.items[i].minions;
			brings |= minions && countOf(minions->enemy, 1, target) > 0;
		}
		EACH (const Group, group, wave->groups) {
			brings |= countOf(group->enemy, 1, target) > 0;
		}
	}
	return brings;
}

/* `done` has a bit for each objective that can be completed so far. */
static bool canRun(const Script *script, unsigned done)
{
	return script->trigger == ON_START || script->trigger == ON_TIME ||
	       (script->trigger == ON_OBJECTIVE && done >> script->when & 1);
}

static double targetsOnOffer(const Mission *mission, const Objective *objective, unsigned done)
{
	const Supply *supply = mission->enemies;
	double count = wavesBring(mission, objective->target) ? INFINITY : 0;
	EACH (const Placement, placed, mission->entities) {
		bool neverArrives = objective->type == OT_NORMAL && placed->type->role == ROLE_WARD && isnan(placed->toX);
		count += countOf(placed->type, !neverArrives, objective->target);
	}
	for (int i = 0; supply && i < supply->types.count; i++) {
		int share = (supply->total + supply->types.count - 1 - i) / supply->types.count;
		count +=
			countOf(supply->types.items[i], supply->total == ENDLESS ? INFINITY : (double)share, objective->target);
	}
	EACH (const Script, script, mission->script) {
		EACH (const Line, line, script->lines) {
			count += line->operation == OP_SPAWN && canRun(script, done)
			             ? countOf(line->enemy, line->amount, objective->target)
			             : 0;
		}
	}
	return count;
}

static bool canBeActive(const Mission *mission, int index, unsigned done)
{
	bool active = mission->objectives.items[index].active;
	EACH (const Script, script, mission->script) {
		EACH (const Line, line, script->lines) {
			active |= line->operation == OP_ACTIVATE && line->amount == index && canRun(script, done);
		}
	}
	return active;
}

static bool canBeMet(const Mission *mission, const Objective *objective, unsigned done)
{
	return !objective->target ||
	       targetsOnOffer(mission, objective, done) >= (objective->type == OT_PROTECT ? 1 : objective->targetValue);
}

static void checkReachable(Loader *loader, const Mission *mission)
{
	unsigned done = 0;
	for (int round = 0; round < mission->objectives.count; round++) {
		for (int i = 0; i < mission->objectives.count; i++) {
			const Objective *objective = &mission->objectives.items[i];
			/* Protection completes only as the mission is won, too late to start anything that it needs. */
			done |= objective->type != OT_PROTECT && canBeActive(mission, i, done) && canBeMet(mission, objective, done)
			            ? 1U << i
			            : 0;
		}
	}
	for (int i = 0; i < mission->objectives.count; i++) {
		const Objective *objective = &mission->objectives.items[i];
		if (!canBeActive(mission, i, done)) {
			FAIL_AT(loader, &objective->def,
			        "objectives[%d]: it starts inactive, and no script that can run has an ACTIVATE for it", i);
		} else if (!canBeMet(mission, objective, done)) {
			double offered = targetsOnOffer(mission, objective, done);
			FAIL_AT(loader, &objective->def, "objectives[%d]: its target \"%s\" %s", i, objective->target->name,
			        offered == 0 ? "can never appear, or never arrives"
			                     : arenaPrint(loader->arena, "can never appear %d times; the mission has %.0f",
			                                  objective->targetValue, offered));
		}
	}
}

void missionCheck(Loader *loader, void *object)
{
	Mission *mission = object;
	int errorsBefore = loader->errors->count;
	bool hasGoal = false;
	if (mission->objectives.count == 0) {
		mission->objectives.items = arenaAllocate(loader->arena, sizeof(Objective));
		mission->objectives.items[mission->objectives.count++] = (Objective){
			mission->def, .description = "Defeat all enemies", .type = OT_DEFEAT_ALL_ENEMIES, .active = true};
	}
	EACH (const Objective, objective, mission->objectives) {
		hasGoal |= objective->type != OT_PROTECT;
		if (objective->id && *objective->id &&
		    findObjective(loader, mission, &(Nearest){.typed = objective->id}) !=
		        objective - mission->objectives.items) {
			FAIL_AT(loader, &objective->def, "duplicate id \"%s\"", objective->id);
		}
	}
	loaderRequire(loader, hasGoal, "objectives",
	              "protecting lasts until the other objectives are complete, so there must be another");
	loaderRequire(loader, mission->kind == MISSION_ASSAULT || mission->waves.count == 0, "waves",
	              "only an assault has waves; add \"kind\": \"assault\"");
	resolveScripts(loader, mission);
	if (loader->errors->count == errorsBefore) {
		checkReachable(loader, mission);
	}
}
