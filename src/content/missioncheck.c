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

/* `done` has a bit for each objective that can be completed so far. */
static double targetsOnOffer(const Mission *mission, const Objective *objective, unsigned done)
{
	double count = targetsToCome(mission, objective, &(Outlook){.possible = done});
	EACH (const Placement, placed, mission->entities) {
		count += targetsFrom(mission, objective, placed->type, !isnan(placed->toX));
	}
	return count;
}

static bool canBeActive(const Mission *mission, int index, unsigned done)
{
	bool active = mission->objectives.items[index].active;
	EACH (const Script, script, mission->script) {
		EACH (const Line, line, script->lines) {
			active |= line->operation == OP_ACTIVATE && line->amount == index && scriptCanRun(script, done);
		}
	}
	return active;
}

static bool canBeMet(const Mission *mission, const Objective *objective, unsigned done)
{
	return !objective->target ||
	       targetsOnOffer(mission, objective, done) >= (objective->type == OT_PROTECT ? 1 : objective->targetValue);
}

/* Waves and an endless supply go on while a count is open, and so hold up the clean-up. */
static bool enemiesCanStop(const Mission *mission, unsigned done)
{
	bool repeats = mission->waves.count > 0 || (mission->enemies && mission->enemies->total == ENDLESS);
	for (int i = 0; repeats && i < mission->objectives.count; i++) {
		if (mission->objectives.items[i].type == OT_NORMAL && !(done >> i & 1) && canBeActive(mission, i, done)) {
			return false;
		}
	}
	return true;
}

static unsigned findPossible(const Mission *mission, bool mindsCleanUp)
{
	unsigned done = 0;
	for (int round = 0; round < mission->objectives.count; round++) {
		for (int i = 0; i < mission->objectives.count; i++) {
			const Objective *objective = &mission->objectives.items[i];
			bool isHeldUp = mindsCleanUp && objective->type == OT_DEFEAT_ALL_ENEMIES && !enemiesCanStop(mission, done);
			/* Protection completes only as the mission is won, too late to start anything that it needs. */
			if (objective->type != OT_PROTECT && !isHeldUp && canBeActive(mission, i, done) &&
			    canBeMet(mission, objective, done)) {
				done |= 1U << i;
			}
		}
	}
	return done;
}

static void checkCleanUp(Loader *loader, const Mission *mission)
{
	unsigned done = findPossible(mission, true);
	for (int i = 0; i < mission->objectives.count; i++) {
		const Objective *objective = &mission->objectives.items[i];
		if (objective->type == OT_NORMAL && !(done >> i & 1) && canBeActive(mission, i, done)) {
			FAIL_AT(
				loader, &objective->def,
				"objectives[%d]: its target comes only after the clean-up, and enemies keep coming while it is open; "
				"give it \"active\": false and ACTIVATE it with the SPAWN",
				i);
		}
	}
}

static void checkReachable(Loader *loader, const Mission *mission)
{
	unsigned done = findPossible(mission, false);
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
	if (loader->errors->count == errorsBefore) {
		checkCleanUp(loader, mission);
	}
}
