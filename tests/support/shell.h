/* Temporary files, and running the real executable. Everything returned here lasts until the test program ends. */
#pragma once

#include "support/check.h"

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <sys/types.h>

const char *scratch(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same, with each ' turned into ", so that JSON can be read in a C string. */
const char *json(const char *format, ...) PRINTF_LIKE(1, 2);

/* A new, empty one. */
const char *tempFolder(void);
/* Each returns the file's path. */
const char *writeBytes(const char *folder, const char *name, const void *bytes, size_t size);
const char *writeText(const char *folder, const char *name, const char *text);
const char *readText(const char *path);
/* A new folder with a copy of data/, less what these shell patterns match. They end with NULL. */
const char *copyOfDataWithout(const char *const *patterns);
bool folderIsEmpty(const char *folder);

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Zeroed, it runs the game with no display, a silent sound device and a home of its own. */
typedef struct {
	const char *program;            /* found through PATH */
	const char *folder;             /* to start in */
	const char *home;               /* HOME and XDG_DATA_HOME */
	const char *const *environment; /* "NAME=value", ending with NULL */
	unsigned seconds;               /* then it is killed; 60 if left out */
	unsigned megabytes;             /* of memory; no limit if left out */
} Launch;

typedef struct {
	pid_t id;
	const char *outPath, *errPath;
} Process;

typedef struct {
	int status; /* 128 and the signal's number if it was killed; 99 for a sanitizer's report */
	const char *out, *err;
} Outcome;

Process shellStart(Launch launch, const char *const *arguments);
Outcome shellWait(Process process);
Outcome shellRun(Launch launch, const char *const *arguments);

#define shooter(...) shellRun((Launch){0}, WORDS(__VA_ARGS__))

/* An array of the lines. This and the rest fail the test on text or a member of the wrong form. */
const cJSON *jsonLines(const char *text);
/* The last line of a run, which must have ended with status 0. */
const cJSON *finalLine(Outcome outcome);
double numberIn(const cJSON *object, const char *key);
const char *textIn(const cJSON *object, const char *key);
