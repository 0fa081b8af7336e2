/* One data file, with the place of every value if it is JSON; and the errors found in such files. */
#pragma once

#include "base/memory.h"

#include <cjson/cJSON.h>
#include <stdbool.h>

enum { MAX_FILE_BYTES = 32 << 20, MAX_NESTING = 64, MAX_ERRORS_SHOWN = 200, MAX_WARNINGS_SHOWN = 20 };
/* For all the files of one load together. They bound its time and memory. */
enum { MAX_SOURCES = 128, MAX_DATA_BYTES = 40 << 20, MAX_DATA_VALUES = 3000000 };
enum { MAX_BULLETML_FILES = 500, MAX_ALL_BULLETML_BYTES = 8 << 20 };

/* Lines of `file:line:column: error: cause`, each with the source line and a caret. Safe to print. */
typedef struct {
	Buffer text;
	int count;
} Errors;

typedef struct Source {
	const char *path;
	const char *folder; /* resolved, or NULL if it isn't there; the files that it names are looked for there first */
	const char *outerFolder;   /* where they are looked for next, or NULL: that of its `head`, or the data folder */
	const struct Source *head; /* the file whose "include" led to this one, however indirectly, or else itself */
	const char *text;          /* as saved, less any byte-order mark */
	int size;
	LIST(int) lineStarts;
	cJSON *root;      /* NULL until parsed, and after a syntax error */
	Buffer places;    /* where each key and value starts, in document order */
	bool borrows;     /* those two are another source's */
	int valuesBefore; /* in the files that were loaded before it */
	bool isMod;       /* the player's own file, whose definitions replace the others' */
	/* For a BulletML file: the JSON file that names it, and the path that is given there. */
	const struct Source *namedBy;
	const char *namedAs;
} Source;

/* Copies the path and the text into the arena. */
void sourceInit(Source *source, Arena *arena, const char *path, const char *text, size_t size);
bool sourceRead(Source *source, Arena *arena, const char *path, Errors *errors);
bool sourceParse(Source *source, Errors *errors);
/* In place of parsing, if the other has the same text; returns whether so. The other must be freed later. */
bool sourceBorrow(Source *source, const Source *other);
/* Those of the earlier files included. Only until it is freed. */
int sourceValuesSoFar(const Source *source);
void sourceFree(Source *source);

/* The member whose key means that keyword. NULL if there is none, or `object` is NULL or no object. */
const cJSON *jsonMember(const cJSON *object, const char *keyword);
int sourceKeyAt(const Source *source, const cJSON *node);
int sourceValueAt(const Source *source, const cJSON *node);
/* Both count from 1. */
int sourceLine(const Source *source, int offset);
int sourceColumn(const Source *source, int offset);

void errorAt(Errors *errors, const Source *source, int offset, const char *format, ...) PRINTF_LIKE(4, 5);
void errorInFile(Errors *errors, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);
/* Whether further errors are only counted, so that composing them is wasted work. */
bool errorsAreFull(const Errors *errors);
/* Adds the number of those not shown. */
void errorsFinish(Errors *errors);
/* Warnings are gathered in an Errors of their own, so that they fail nothing. */
void warningAt(Errors *warnings, const Source *source, int offset, const char *format, ...) PRINTF_LIKE(4, 5);
/* Adds them to the text of `errors`, but not to its count. */
void warningsPassOn(const Errors *warnings, Errors *errors);
void errorsFree(Errors *errors);
