/* UTF-8 text from players' files: comparing it as people mean it, and showing it safely. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { TEXT_INVALID = -1 };

/* Reads one character and steps past it. A byte that isn't UTF-8 gives TEXT_INVALID; the end gives 0 and stays. */
int32_t textNext(const char **text);
int textLength(const char *text);
/* Its width in a terminal. */
int textColumns(const char *text);
/* Removes the last character. */
void textChop(char *text);

/* A space of any kind, such as come with text pasted from a web page. */
bool textIsBlank(int32_t character);
/* Without the spaces around it. */
const char *textTrim(const char *text, size_t *length);
/* The form in which names are compared: trimmed, case-folded and composed. */
const char *textFold(Arena *arena, const char *text);
/* Whether typed text means an ASCII keyword, in any letter case and with any spaces around it. */
bool textMeans(const char *typed, const char *keyword);
/* In any letter case, and with any spaces after the ending. */
bool textEndsWith(const char *text, const char *asciiEnding);
/* Byte for byte. */
bool textStartsWith(const char *text, const char *start);
/* What follows `start`, or NULL if the text doesn't start so. */
const char *textAfter(const char *text, const char *start);

/* Reads nothing but digits up to `ending`. False if there is anything else, or they overflow. */
bool textToWhole(const char *text, char ending, uint64_t *value);

/* Appends the bytes as UTF-8 if they start as UTF-16 does: with its byte-order mark, or with an ASCII character. */
bool textFromUtf16(Buffer *out, const char *bytes, size_t size);

/* Appends up to `size` bytes, with anything that a terminal would act on replaced. */
void textAppendSafely(Buffer *out, const char *text, size_t size);

/* Finds the candidate that a mistyped word most likely meant. `best` stays NULL unless one is within an edit for
 * about every four letters. */
typedef struct {
	const char *typed, *best;
	int distance;
} Nearest;

void nearestOffer(Nearest *nearest, const char *candidate);

typedef struct {
	char text[32];
} Digits;

/* 1234567 as "1,234,567". */
Digits textThousands(int64_t value);
/* "1 enemy" or "3 enemies". */
Digits textCounted(int count, const char *one, const char *many);
/* 3723 seconds as "62:03". */
Digits textMinutes(int seconds);
/* Seconds since 1970 as a local "2027-01-02", or "2027-01-02 14:30". */
Digits textDate(uint64_t seconds, bool withTime);
