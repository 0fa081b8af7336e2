/* --check: loads and rehearses the data, and the missions that go with it. */
#include "analysis/rehearsal.h"
#include "cli/commands.h"
#include "platform/system/files.h"
#include "platform/system/log.h"

#include <stdio.h>

/* Returns the number of its warnings, with those of a rehearsal, whose text goes to `errors`. */
static int countWarnings(const Content *content, bool triesAll, Errors *errors)
{
	Errors found = {0};
	rehearse(content, triesAll, &found);
	warningsPassOn(&found, errors);
	int count = content->warnings + found.count;
	errorsFree(&found);
	return count;
}

/* Returns the number of its warnings. */
static int checkMission(const Arguments *arguments, PlayerFiles files, Errors *errors)
{
	/* The game's own art has been decoded once already. */
	Content *content = contentLoad(&(ContentRequest){arguments->data, files, .assets.trustedUntil = INT64_MAX}, errors);
	if (content && !content->mission) {
		errorInFile(errors, lastFile(&files), "this is not a mission: it needs \"kind\" or \"objectives\"");
	}
	int warnings = content ? countWarnings(content, false, errors) : 0;
	contentFree(content);
	return warnings;
}

static bool campaignLoads(const Arguments *arguments, const Content *content, int *warnings)
{
	Arena arena = {0};
	Errors errors = {0};
	Paths missions = arguments->file ? (Paths){0} : folderList(&arena, missionFolder(&arena, arguments->data), ".json");
	ContentRequest request = argumentsData(arguments);
	EACH (const char *, path, missions) {
		*warnings += checkMission(arguments, oneFile(*path), &errors);
	}
	EACH (const Def *const, planet, content->defs[SECTION_PLANETS]) {
		if (arguments->file && (content->mission || !(content->wholeGame || missionInMod(&arena, *planet)))) {
			continue;
		}
		Nearest nearest;
		PlayerFiles files = missionFiles(&arena, &request, content, *planet, &nearest);
		const char *path = lastFile(&files);
		if (path && (arguments->file || !fileExists(path))) {
			/* If two files are spelt equally near its name, loading names them. */
			*warnings += checkMission(arguments, files, &errors);
		} else if (!path) {
			errorAt(&errors, (*planet)->source, (*planet)->offset, "planets.%s: there is no missions/%s.json%s",
			        nearest.typed, nearest.typed,
			        nearest.best ? arenaPrint(&arena, "; did you mean \"%s\"?", nearest.best) : "");
		}
	}
	bool fine = errors.count == 0;
	fputs(bufferText(&errors.text), stderr);
	errorsFree(&errors);
	arenaFree(&arena);
	return fine;
}

int commandCheck(const Arguments *arguments, const Content *content)
{
	Errors found = {0};
	int warnings = countWarnings(content, !arguments->file, &found);
	fputs(bufferText(&found.text), stderr);
	errorsFree(&found);
	if (!campaignLoads(arguments, content, &warnings)) {
		return EXIT_FAILED;
	}
	char verdict[48] = "is fine";
	if (warnings > 0) {
		snprintf(verdict, sizeof verdict, "loads, with %s", textCounted(warnings, "warning", "warnings").text);
	}
	if (content->mission) {
		logMessage("%s %s: %s, %s", arguments->file, verdict,
		           textCounted(content->mission->objectives.count, "objective", "objectives").text,
		           textCounted(content->mission->script.count, "script", "scripts").text);
	} else {
		logMessage("%s %s: %s, %s, %s, %s", arguments->file ? arguments->file : "the data", verdict,
		           textCounted(content->game.waves.count, "wave", "waves").text,
		           textCounted(content->defs[SECTION_ENEMIES].count, "enemy", "enemies").text,
		           textCounted(content->defs[SECTION_PATTERNS].count, "pattern", "patterns").text,
		           textCounted(content->defs[SECTION_BOSSES].count, "boss", "bosses").text);
	}
	return EXIT_FINE;
}
