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

/* What a wave takes beyond the usual work, or all of it if it was cut short, comes out of one reserve.
 * No more waves are flown once that is gone. */
#define USUAL_WORK INT64_C(1000000000)
#define RESERVE_WORK INT64_C(4000000000)

typedef struct {
	const Content *content;
	StageSetup setup; /* of the first wave */
	Fairness *waves;
	int count, listed; /* the waves that are flown, of those asked for */
	int64_t reserve;
} Analysis;

static void analyzeWave(void *context, int index)
{
	const Analysis *analysis = context;
	StageSetup setup = analysis->setup;
	setup.wave += index;
	setupChooseShip(analysis->content, &setup, 0, setup.each[0].ship);
	analysis->waves[index] = fairnessOf(analysis->content, setup);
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
	int64_t extra = analysis->waves[index].work - (analysis->waves[index].cutShort ? 0 : USUAL_WORK);
	analysis->reserve -= extra > 0 ? extra : 0;
	bool goesOn = analysis->reserve > 0 && index + 1 < analysis->listed;
	showProgress(index + 1, analysis->listed, !goesOn);
	return goesOn;
}

static void printAndFree(Buffer *text)
{
	logLine(stdout, bufferText(text));
	bufferFree(text);
}

static void printRow(const Analysis *analysis, int index)
{
	const Fairness *fairness = &analysis->waves[index];
	char name[MAX_TEXT * 4 + 1], clear[16] = "never";
	snprintf(name, sizeof name, "%s", waveName(analysis->content, analysis->setup.wave + index));
	while (textColumns(name) > NAME_COLUMNS) {
		textChop(name);
	}
	if (fairness->clearTicks != UNSET) {
		snprintf(clear, sizeof clear, "%.1f s", (double)secondsOf(fairness->clearTicks));
	}
	Buffer row = {0};
	bufferPrint(&row, "%4d  %s%*s %8s %8d %11.0f%% %6.2f  %s", analysis->setup.wave + index, name,
	            NAME_COLUMNS - textColumns(name), "", clear, fairness->peakBullets,
	            (double)fairness->noviceDeaths * 100, (double)fairness->noviceHits,
	            fairness->routes == EXPERT_SEEDS ? "found" : "no route found");
	if (fairness->routes % EXPERT_SEEDS) {
		bufferPrint(&row, " for %d of %d seeds", EXPERT_SEEDS - fairness->routes, EXPERT_SEEDS);
	}
	printAndFree(&row);
}

static Buffer beginFlag(const Def *def, int wave)
{
	Buffer flag = {0};
	bufferPrint(&flag, "%s:%d: wave %d: ", def->source->path, defLine(def), wave);
	return flag;
}

static void printFlags(const Analysis *analysis, int index)
{
	const Fairness *fairness = &analysis->waves[index];
	int wave = analysis->setup.wave + index;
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
	if (fairness->safeSpots.count > 0) {
		Buffer flag = beginFlag(waveDefinition(analysis->content, wave), wave);
		bufferPrint(&flag, "a still ship is never threatened at");
		for (int i = 0; i < minInt(SPOTS_NAMED, fairness->safeSpots.count); i++) {
			bufferPrint(&flag, "%s (%.0f, %.0f)", i ? "," : "", (double)fairness->safeSpots.items[i].x,
			            (double)fairness->safeSpots.items[i].y);
		}
		bufferPrint(&flag, "%s (%d of %d places tried)", fairness->safeSpots.count > SPOTS_NAMED ? " and more" : "",
		            fairness->safeSpots.count, COUNT_OF(fairness->safeSpots.items));
		printAndFree(&flag);
	}
}

static void printTable(const Analysis *analysis)
{
	printf("%4s  %-*s %8s %8s %12s %6s  %s\n", "wave", NAME_COLUMNS, "name", "clear", "bullets", "novice dies", "hits",
	       "no-hit route");
	for (int i = 0; i < analysis->count; i++) {
		printRow(analysis, i);
	}
	printf("\nOn %s, flown by the computer: %d seeds for the auto pilot and the route, %d for the novice.\n",
	       difficultyNames[analysis->setup.difficulty], EXPERT_SEEDS, NOVICE_SEEDS);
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

static void describeWave(cJSON *row, const Fairness *fairness)
{
	if (fairness->clearTicks == UNSET) {
		cJSON_AddNullToObject(row, "clearSeconds");
	} else {
		reportRounded(row, "clearSeconds", secondsOf(fairness->clearTicks), 1);
	}
	cJSON_AddNumberToObject(row, "peakBullets", fairness->peakBullets);
	reportRounded(row, "noviceDeathRate", fairness->noviceDeaths, 3);
	reportRounded(row, "noviceHits", fairness->noviceHits, 3);
	cJSON_AddStringToObject(row, "route", fairness->routes == EXPERT_SEEDS ? "found" : "no route found");
	cJSON_AddBoolToObject(row, "cutShort", fairness->cutShort);
	cJSON *spots = cJSON_AddArrayToObject(row, "safeSpots"), *absences = cJSON_AddArrayToObject(row, "neverEnter");
	EACH (const Vec, spot, fairness->safeSpots) {
		cJSON_AddItemToArray(spots, cJSON_CreateIntArray((int[]){(int)spot->x, (int)spot->y}, 2));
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
		cJSON *row = appendObject(waves);
		cJSON_AddNumberToObject(row, "wave", analysis->setup.wave + i);
		cJSON_AddStringToObject(row, "name", waveName(analysis->content, analysis->setup.wave + i));
		describeWave(row, &analysis->waves[i]);
	}
	if (analysis->count < analysis->listed) {
		cJSON_AddNumberToObject(report, "notFlown", analysis->listed - analysis->count);
	}
	reportPrint(report);
}

int commandAnalyze(const Arguments *arguments, const Content *content, SessionPlan plan)
{
	Analysis analysis = {content, plan.setup, .listed = arguments->wave ? 1 : waveLastListed(content), RESERVE_WORK};
	analysis.waves = allocate((size_t)analysis.listed * sizeof(Fairness));
	analysis.count = parallelRun((Jobs){analyzeWave, finishWave, &analysis, analysis.listed});
	if (analysis.count < analysis.listed) {
		logMessage("stopped after wave %d of %d: so many crowded or long waves are too much work for one report; "
		           "--wave flies any one of the rest",
		           analysis.count, analysis.listed);
	}
	(arguments->json ? printJson : printTable)(&analysis);
	free(analysis.waves);
	return EXIT_FINE;
}
