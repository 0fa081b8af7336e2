/* What only a whole mission can show to be wrong. */
#include "content/mission/check.h"

#include "base/text.h"
#include "content/map/read.h"
#include "content/modes/modedata.h"

#include <stdlib.h>
#include <string.h>

static bool sameName(Loader *loader, const char *a, const char *b)
{
	return a && b && *a && strcmp(textFold(loader->arena, a), textFold(loader->arena, b)) == 0;
}

/* UNSET if none has that id. */
static int findObjective(Loader *loader, const Mission *mission, const char *id)
{
	const char *folded = textFold(loader->arena, id);
	for (int i = 0; i < mission->objectives.count && *folded; i++) {
		if (strcmp(mission->objectives.items[i].def.folded, folded) == 0) {
			return i;
		}
	}
	return UNSET;
}

/* Offers each objective's id as a suggestion. Returns them all as a list, to show if none is near. */
static const char *offerIds(Loader *loader, const Mission *mission, Nearest *nearest)
{
	const char *list = "";
	EACH (const Objective, objective, mission->objectives) {
		if (*objective->def.folded && !errorsAreFull(loader->errors)) {
			nearestOffer(nearest, objective->id);
			list = arenaPrint(loader->arena, "%s%s\"%s\"", list, *list ? ", " : "; the ids are ", objective->id);
		}
	}
	return list;
}

static int requireObjective(Loader *loader, const Mission *mission, const char *id, const Def *where)
{
	int index = findObjective(loader, mission, id);
	if (index == UNSET) {
		Nearest nearest = {.typed = id};
		const char *ids = offerIds(loader, mission, &nearest);
		FAIL_AT(loader, where, "no objective has the id \"%s\"%s", id,
		        nearest.best ? loaderSuggestion(loader, nearest.best) : ids);
	}
	return index;
}

/* A name such as "TIME 30". NaN if it isn't that word and a number. */
static double numberAfter(const char *name, const char *keyword)
{
	size_t wordLength = strcspn(name, " \t");
	char word[8] = "", *end = NULL;
	memcpy(word, name, wordLength < sizeof word ? wordLength : 0);
	double number = strtod(name + wordLength, &end);
	return textMeans(word, keyword) && end > name + wordLength && !*end && number >= 0 && number <= 36000 ? number
	                                                                                                      : NAN;
}

static bool resolveMoment(const Mission *mission, Script *script, Nearest *nearest)
{
	static const char *const moments[] = {
		[ON_START] = "MISSION_START",   [ON_COMPLETE] = "MISSION_COMPLETE", [ON_POST_MISSION] = "POST_MISSION",
		[ON_FIRST_MOVE] = "FIRST_MOVE", [ON_FIRST_TARGET] = "FIRST_TARGET", [ON_FIRST_SHOT] = "FIRST_SHOT"};
	bool hasTurns = modeData[mission->kind]->hasTurns;
	for (script->trigger = 0; script->trigger < (hasTurns ? COUNT_OF(moments) : ON_TIME); script->trigger++) {
		if (moments[script->trigger] && textMeans(script->name, moments[script->trigger])) {
			return true;
		}
		if (moments[script->trigger]) {
			nearestOffer(nearest, moments[script->trigger]);
		}
	}
	double seconds = numberAfter(script->name, "TIME"), turn = numberAfter(script->name, "TURN");
	bool isTurn = hasTurns && turn >= 1 && turn == floor(turn);
	script->trigger = isTurn ? ON_TURN : ON_TIME;
	script->when = isTurn ? (int)turn : isnan(seconds) ? 0 : (int)lround(seconds * TICK_RATE);
	return isTurn || !isnan(seconds);
}

static bool resolveTileScript(Loader *loader, const Mission *mission, Script *script)
{
	script->trigger = ON_TILE;
	script->when = UNSET;
	for (int i = 0; mission->board && i < mission->board->tiles.count; i++) {
		Tile *tile = &mission->board->tiles.items[i];
		if (sameName(loader, tile->script, script->name)) {
			script->when = tile->starts = tile->starts == UNSET ? (int)(script - mission->script.items) : tile->starts;
		}
	}
	return script->when != UNSET;
}

static void resolveTrigger(Loader *loader, const Mission *mission, Script *script)
{
	Nearest nearest = {.typed = script->name};
	if (resolveMoment(mission, script, &nearest)) {
		return;
	}
	script->trigger = ON_OBJECTIVE;
	script->when = findObjective(loader, mission, script->name);
	if (script->when == UNSET && !resolveTileScript(loader, mission, script)) {
		offerIds(loader, mission, &nearest);
		FAIL_AT(
			loader, &script->def, "nothing starts the script \"%s\"%s", script->name,
			nearest.best
				? loaderSuggestion(loader, nearest.best)
				: "; name it MISSION_START, MISSION_COMPLETE, POST_MISSION, an objective's id, or a time such as \"TIME 30\"");
	}
}

static void resolveTiles(Loader *loader, const Mission *mission)
{
	EACH (Tile, tile, mission->board->tiles) {
		if (tile->opensAfter) {
			tile->objective = requireObjective(loader, mission, tile->opensAfter, &tile->def);
		}
		if (tile->script && tile->starts == UNSET) {
			FAIL_AT(loader, &tile->def, "no script has the name \"%s\", or something else starts it", tile->script);
		}
	}
}

static void resolveScripts(Loader *loader, Mission *mission)
{
	EACH (Script, script, mission->script) {
		resolveTrigger(loader, mission, script);
		EACH (Line, line, script->lines) {
			if (line->operation == OP_ACTIVATE) {
				line->amount = requireObjective(loader, mission, line->text, &line->def);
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

/* Waves and an endless supply keep coming while an OT_NORMAL objective is open, so until then no
 * OT_DEFEAT_ALL_ENEMIES objective (the clean-up) can be completed. */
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
	for (unsigned before = ~0U; done != before;) {
		before = done;
		for (int i = 0; i < mission->objectives.count; i++) {
			const Objective *objective = &mission->objectives.items[i];
			bool isHeldUp = mindsCleanUp && objective->type == OT_DEFEAT_ALL_ENEMIES && !enemiesCanStop(mission, done);
			/* Protection completes only as the mission is won, too late to start anything that it needs. */
			if (!(done >> i & 1) && objective->type != OT_PROTECT && !isHeldUp && canBeActive(mission, i, done) &&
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

static void checkGoals(Loader *loader, const Mission *mission)
{
	unsigned done = findPossible(mission, false);
	EACH (const Objective, goal, mission->goals) {
		for (const Objective *earlier = mission->goals.items; earlier < goal; earlier++) {
			if (sameName(loader, earlier->id, goal->id)) {
				FAIL_AT(loader, &goal->def, "duplicate id \"%s\"", goal->id);
			}
		}
		if (!canBeMet(mission, goal, done)) {
			FAIL_AT(loader, &goal->def, "the goal's target \"%s\" can never appear, or not often enough",
			        goal->target->name);
		}
	}
	for (Grade grade = GRADE_B; mission->grades && grade < GRADE_COUNT; grade++) {
		const GradeLimits *limits = mission->grades->of[grade];
		if (limits && limits->goals > mission->goals.count) {
			FAIL_AT(loader, &limits->def, "grade %s asks for %d goals, and the mission has %d", gradeNames[grade],
			        limits->goals, mission->goals.count);
		}
	}
}

/* Returns whether the rest can be checked. */
static bool readBoard(Loader *loader, Mission *mission)
{
	const MapData *mode = modeData[mission->kind]->map;
	if (!mode) {
		return loaderRequire(loader, mission->map.count + mission->legend.count == 0, "map",
		                     arenaPrint(loader->arena, "only %s have a map; add one of them as \"kind\"",
		                                modeKindsWhere(loader->arena, modeHasMap, "", " and ")));
	}
	if (loaderRequire(loader, mission->entities.count == 0, "entities",
	                  "on a map, give each a symbol in \"legend\", and put that where it starts")) {
		mission->board = mapRead(loader, mission, missionSetting(mission, loader->game), mode->mostCells);
	}
	return mission->board;
}

/* A mode's code reads its section without asking whether it was loaded. */
static bool requireModeSection(Loader *loader, const Mission *mission)
{
	const Field *section = modeData[mission->kind]->section;
	return loaderRequire(loader, !section || *(const void *const *)fieldIn(section, loader->game), "kind",
	                     arenaPrint(loader->arena, "the data folder has no %s/ folder; copy the game's own into it",
	                                missionKindNames[mission->kind]));
}

void missionCheck(Loader *loader, void *object)
{
	Mission *mission = object;
	int errorsBefore = loader->errors->count;
	bool hasGoal = false;
	if (!requireModeSection(loader, mission) || !readBoard(loader, mission)) {
		return;
	}
	if (mission->objectives.count == 0) {
		mission->objectives.items = arenaAllocate(loader->arena, sizeof(Objective));
		mission->objectives.items[mission->objectives.count++] = (Objective){
			mission->def, .description = "Defeat all enemies", .type = OT_DEFEAT_ALL_ENEMIES, .active = true};
	}
	EACH (Objective, objective, mission->objectives) {
		hasGoal |= objective->type != OT_PROTECT;
		objective->def.folded = textFold(loader->arena, objective->id ? objective->id : "");
		if (*objective->def.folded &&
		    findObjective(loader, mission, objective->id) != objective - mission->objectives.items) {
			FAIL_AT(loader, &objective->def, "duplicate id \"%s\"", objective->id);
		}
	}
	loaderRequire(loader, hasGoal, "objectives",
	              "protecting lasts until the other objectives are complete, so there must be another");
	loaderRequire(loader, modeData[mission->kind]->hasWaves || mission->waves.count == 0, "waves",
	              arenaPrint(loader->arena, "only an %s has waves; make \"kind\" %s, or remove them",
	                         modeKindsWhere(loader->arena, modeHasWaves, "", " or "),
	                         modeKindsWhere(loader->arena, modeHasWaves, "\"", " or ")));
	resolveScripts(loader, mission);
	if (mission->board) {
		resolveTiles(loader, mission);
	}
	if (loader->errors->count == errorsBefore) {
		missionCheckFit(loader, mission);
	}
	/* These ask whether it can be won, and each relies on those before it. */
	void (*const checks[])(Loader *, const Mission *) = {checkReachable, checkCleanUp, checkGoals,
	                                                     mission->board ? mapCheckReach : NULL};
	for (int i = 0; i < COUNT_OF(checks) && checks[i] && loader->strict && loader->errors->count == errorsBefore; i++) {
		checks[i](loader, mission);
	}
}
