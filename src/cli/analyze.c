/* --analyze: the fairness report, as a table or as JSON. */
#include "analysis/fairness.h"
#include "base/text.h"
#include "cli/commands.h"
#include "game/schedule.h"
#include "platform/system/files.h"
#include "platform/system/log.h"
#include "platform/system/parallel.h"
#include "session/report.h"

#include <stdio.h>
#include <stdlib.h>

enum { NAME_COLUMNS = 26, SPOTS_NAMED = 4 };

/* What a wave takes beyond the usual work for it and for each attack, or all of it if it was cut short, comes out of
 * one reserve. No more waves are flown once that is gone. */
#define USUAL_WORK INT64_C(1000000000)
#define RESERVE_WORK INT64_C(4000000000)

/* Unless told otherwise, the waves share the novice's flights: a few get fine figures, and a whole game is quick. */
enum { FLIGHTS_SHARED = 480, FEWEST_FLIGHTS = 12, MOST_USUAL_FLIGHTS = 96 };

typedef struct {
	const Content *content;
	StageSetup setup; /* of the first wave */
	Fairness *waves;
	int count, listed;     /* the waves that are flown, of those asked for */
	bool endsWithLastBoss; /* it is the last of those listed */
	int64_t reserve;
	int flights; /* of each wave, by the novice */
} Analysis;

static StageSetup setupAt(const Analysis *analysis, int index)
{
	StageSetup setup = analysis->setup;
	bool isLastBoss = analysis->endsWithLastBoss && index == analysis->listed - 1;
	setup.atLastBoss |= isLastBoss;
	setup.wave = isLastBoss ? waveLastOfLoop(analysis->content) : setup.wave + index;
	setupChooseShip(analysis->content, &setup, 0, setup.each[0].ship);
	return setup;
}

static const char *nameAt(const Content *content, const StageSetup *setup)
{
	return setup->atLastBoss ? setupBoss(content, setup)->def.name : waveName(content, setup->wave);
}

static const Phase *phaseOf(const Content *content, const StageSetup *setup, const Measures *attack)
{
	return &setupBoss(content, setup)->phases.items[attack->phase];
}

static void analyzeWave(void *context, int index)
{
	const Analysis *analysis = context;
	analysis->waves[index] = fairnessOf(analysis->content, setupAt(analysis, index), analysis->flights);
}

static void showProgress(int done, int total, bool isLast)
{
	if (terminalAttached()) {
		fprintf(stderr, !isLast ? "\rFlown %d of %d waves" : "\rFlown %d of %d waves\n", done, total);
	} else if (done * 10 / total != (done - 1) * 10 / total) {
		fprintf(stderr, "Flown %d of %d waves\n", done, total);
	}
}

static bool finishWave(void *context, int index)
{
	Analysis *analysis = context;
	const Fairness *fairness = &analysis->waves[index];
	int64_t extra = fairness->work - (fairness->cutShort ? 0 : USUAL_WORK * (1 + fairness->attacks.count));
	analysis->reserve -= extra > 0 ? extra : 0;
	bool goesOn = analysis->reserve > 0 && index + 1 < analysis->listed;
	showProgress(index + 1, analysis->listed, !goesOn);
	return goesOn;
}

static const char *routeWords(const Measures *measures)
{
	return measures->routes == EXPERT_SEEDS ? "found" : "no route found";
}

static void printAndFree(Buffer *text)
{
	logLine(stdout, bufferText(text));
	bufferFree(text);
}

/* `deaths` is NaN for an attack. */
static void printRow(const char *number, const char *title, const Measures *measures, float deaths)
{
	char name[MAX_TEXT * 4 + 4], clear[16] = "never", dies[16] = "";
	snprintf(name, sizeof name, "%s%s", isnan(deaths) ? "  " : "", title);
	while (textColumns(name) > NAME_COLUMNS) {
		textChop(name);
	}
	if (measures->clearTicks != UNSET) {
		snprintf(clear, sizeof clear, "%.1f s", (double)secondsOf(measures->clearTicks));
	}
	if (!isnan(deaths)) {
		snprintf(dies, sizeof dies, "%.0f%%", (double)deaths * 100);
	}
	Buffer row = {0};
	bufferPrint(&row, "%4s  %s%*s %8s %8d %12s %6.2f  %s", number, name, NAME_COLUMNS - textColumns(name), "", clear,
	            measures->peakBullets, dies, (double)measures->noviceHits, routeWords(measures));
	if (measures->routes % EXPERT_SEEDS) {
		bufferPrint(&row, " for %d of %d seeds", EXPERT_SEEDS - measures->routes, EXPERT_SEEDS);
	}
	printAndFree(&row);
}

static void printRows(const Analysis *analysis, int index)
{
	const Fairness *fairness = &analysis->waves[index];
	StageSetup setup = setupAt(analysis, index);
	char number[16], unnamed[24];
	snprintf(number, sizeof number, "%d", setup.wave);
	printRow(number, nameAt(analysis->content, &setup), &fairness->whole, fairness->noviceDeaths);
	EACH (const Measures, attack, fairness->attacks) {
		const char *name = phaseOf(analysis->content, &setup, attack)->name;
		snprintf(unnamed, sizeof unnamed, "phase %d", attack->phase + 1);
		printRow("", name ? name : unnamed, attack, NAN);
	}
}

static Buffer beginFlag(const Def *def, int wave)
{
	Buffer flag = {0};
	bufferPrint(&flag, "%s:%d: wave %d: ", def->source->path, defLine(def), wave);
	return flag;
}

static void printSpots(Buffer flag, const SafeSpots *spots)
{
	bufferPrint(&flag, "a still ship is never threatened at");
	for (int i = 0; i < minInt(SPOTS_NAMED, spots->count); i++) {
		bufferPrint(&flag, "%s (%.0f, %.0f)", i ? "," : "", (double)spots->items[i].x, (double)spots->items[i].y);
	}
	if (spots->count > SPOTS_NAMED) {
		bufferPrint(&flag, " and %d more places", spots->count - SPOTS_NAMED);
	}
	printAndFree(&flag);
}

static void printFlags(const Analysis *analysis, int index)
{
	const Fairness *fairness = &analysis->waves[index];
	StageSetup setup = setupAt(analysis, index);
	int wave = setup.wave;
	if (fairness->cutShort) {
		Buffer flag = beginFlag(waveDefinition(analysis->content, wave), wave);
		bufferPrint(&flag, "too crowded or too long to fly in full, so the figures cover only part of it");
		printAndFree(&flag);
	}
	EACH (const Absence, absence, fairness->absences) {
		Buffer flag = beginFlag(&absence->group->def, wave);
		bufferPrint(&flag, "%d of %d \"%s\" never enter the field", absence->missing, absence->sent,
		            absence->group->enemy->def.name);
		printAndFree(&flag);
	}
	if (fairness->attacks.count == 0 && fairness->whole.safeSpots.count > 0) {
		printSpots(beginFlag(waveDefinition(analysis->content, wave), wave), &fairness->whole.safeSpots);
	}
	EACH (const Measures, attack, fairness->attacks) {
		if (attack->safeSpots.count > 0) {
			Buffer flag = beginFlag(&phaseOf(analysis->content, &setup, attack)->def, wave);
			bufferPrint(&flag, "in phase %d, ", attack->phase + 1);
			printSpots(flag, &attack->safeSpots);
		}
	}
}

static void printTable(const Analysis *analysis)
{
	printf("%4s  %-*s %8s %8s %12s %6s  %s\n", "wave", NAME_COLUMNS, "name", "clear", "bullets", "novice dies", "hits",
	       "no-hit route");
	for (int i = 0; i < analysis->count; i++) {
		printRows(analysis, i);
	}
	printf("\nOn %s, flown by the computer: %d seeds for the auto pilot and the route, %d for the novice.\n",
	       difficultyNames[analysis->setup.difficulty], EXPERT_SEEDS, analysis->flights);
	/* A share's error is largest at a half. Hits are nearly independent, so their variance is about their mean. */
	printf(
		"Standard error: up to %.1f points in \"novice dies\", and about %.2f in 1.00 hits. More --flights lower it.\n",
		50 / sqrt(analysis->flights), 1 / sqrt(analysis->flights));
	for (int i = 0; i < analysis->count; i++) {
		printFlags(analysis, i);
	}
}

static cJSON *appendObject(cJSON *array)
{
	cJSON *object = cJSON_CreateObject();
	cJSON_AddItemToArray(array, object);
	return object;
}

static void describeMeasures(cJSON *row, const Measures *measures)
{
	if (measures->clearTicks == UNSET) {
		cJSON_AddNullToObject(row, "clearSeconds");
	} else {
		reportRounded(row, "clearSeconds", secondsOf(measures->clearTicks), 1);
	}
	cJSON_AddNumberToObject(row, "peakBullets", measures->peakBullets);
	reportRounded(row, "noviceHits", measures->noviceHits, 3);
	cJSON_AddStringToObject(row, "route", routeWords(measures));
	cJSON *spots = cJSON_AddArrayToObject(row, "safeSpots");
	EACH (const Vec, spot, measures->safeSpots) {
		cJSON_AddItemToArray(spots, cJSON_CreateIntArray((int[]){(int)spot->x, (int)spot->y}, 2));
	}
}

static void describeWave(cJSON *row, const Content *content, const StageSetup *setup, const Fairness *fairness)
{
	cJSON_AddNumberToObject(row, "wave", setup->wave);
	cJSON_AddStringToObject(row, "name", nameAt(content, setup));
	describeMeasures(row, &fairness->whole);
	reportRounded(row, "noviceDeathRate", fairness->noviceDeaths, 3);
	cJSON_AddNumberToObject(row, "noviceFlights", fairness->flights);
	cJSON_AddBoolToObject(row, "cutShort", fairness->cutShort);
	cJSON *absences = cJSON_AddArrayToObject(row, "neverEnter"), *attacks = cJSON_AddArrayToObject(row, "attacks");
	EACH (const Measures, attack, fairness->attacks) {
		cJSON *about = appendObject(attacks);
		const char *name = phaseOf(content, setup, attack)->name;
		cJSON_AddNumberToObject(about, "phase", attack->phase + 1);
		cJSON_AddItemToObject(about, "name", name ? cJSON_CreateString(name) : cJSON_CreateNull());
		cJSON_AddNumberToObject(about, "openingBullets", attack->openingBullets);
		describeMeasures(about, attack);
	}
	EACH (const Absence, absence, fairness->absences) {
		cJSON *about = appendObject(absences);
		cJSON_AddStringToObject(about, "enemy", absence->group->enemy->def.name);
		cJSON_AddNumberToObject(about, "count", absence->missing);
		cJSON_AddStringToObject(about, "file", absence->group->def.source->path);
		cJSON_AddNumberToObject(about, "line", defLine(&absence->group->def));
	}
}

static void printJson(const Analysis *analysis)
{
	cJSON *report = cJSON_CreateObject();
	cJSON_AddStringToObject(report, "difficulty", difficultyNames[analysis->setup.difficulty]);
	cJSON *waves = cJSON_AddArrayToObject(report, "waves");
	for (int i = 0; i < analysis->count; i++) {
		StageSetup setup = setupAt(analysis, i);
		cJSON *row = analysis->endsWithLastBoss && setup.atLastBoss ? cJSON_AddObjectToObject(report, "lastBoss")
		                                                            : appendObject(waves);
		describeWave(row, analysis->content, &setup, &analysis->waves[i]);
	}
	if (analysis->count < analysis->listed) {
		cJSON_AddNumberToObject(report, "notFlown", analysis->listed - analysis->count);
	}
	reportPrint(report);
}

int commandAnalyze(const Arguments *arguments, const Content *content, SessionPlan plan)
{
	bool meetsLastBoss = !arguments->wave && !content->mission && content->game.arcade->lastBoss &&
	                     waveLastListed(content) >= waveLastOfLoop(content);
	int listed = arguments->wave ? 1 : waveLastListed(content) + meetsLastBoss;
	int flights = clampInt(FLIGHTS_SHARED / maxInt(1, listed), FEWEST_FLIGHTS, MOST_USUAL_FLIGHTS);
	Analysis analysis = {content,       plan.setup,   .listed = listed,
	                     meetsLastBoss, RESERVE_WORK, arguments->flights ? arguments->flights : flights};
	analysis.waves = allocate((size_t)analysis.listed * sizeof(Fairness));
	analysis.count = parallelRun((Jobs){analyzeWave, finishWave, &analysis, analysis.listed});
	if (analysis.count < analysis.listed) {
		logMessage("stopped after wave %d of %d: so many crowded or long waves are too much work for one report; "
		           "--wave flies any one of the rest",
		           analysis.count, analysis.listed);
	}
	(arguments->json ? printJson : printTable)(&analysis);
	for (int i = 0; i < analysis.listed; i++) {
		free(analysis.waves[i].attacks.items);
	}
	free(analysis.waves);
	return EXIT_FINE;
}
