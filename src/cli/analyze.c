/* --analyze: the fairness report, as a table or as JSON. */
#include "analysis/fairness.h"
#include "base/text.h"
#include "cli/commands.h"
#include "platform/files.h"
#include "platform/log.h"
#include "platform/parallel.h"
#include "session/report.h"

#include <stdio.h>
#include <stdlib.h>

enum { NAME_COLUMNS = 26, SPOTS_NAMED = 4 };

typedef struct {
	const Content *content;
	StageSetup setup; /* of the first wave */
	Fairness *waves;
	int count;
} Analysis;

static void analyzeWave(void *context, int index)
{
	const Analysis *analysis = context;
	StageSetup setup = analysis->setup;
	setup.wave += index;
	setup.kit = kitForWave(analysis->content, setup.wave);
	analysis->waves[index] = fairnessOf(analysis->content, setup);
}

static void showProgress(int done, int total)
{
	if (terminalAttached()) {
		fprintf(stderr, done < total ? "\rFlown %d of %d waves" : "\rFlown %d of %d waves\n", done, total);
	} else if (done * 10 / total != (done - 1) * 10 / total) {
		fprintf(stderr, "Flown %d of %d waves\n", done, total);
	}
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
		bufferPrint(&flag, "too crowded to fly to its end, so the figures cover only its start");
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
	reportPrint(report);
}

int commandAnalyze(const Arguments *arguments, const Content *content, SessionPlan plan)
{
	Analysis analysis = {content, plan.setup, .count = arguments->wave ? 1 : waveLastListed(content)};
	analysis.waves = allocate((size_t)analysis.count * sizeof(Fairness));
	parallelRun((Jobs){analyzeWave, showProgress, &analysis, analysis.count});
	(arguments->json ? printJson : printTable)(&analysis);
	free(analysis.waves);
	return EXIT_FINE;
}
