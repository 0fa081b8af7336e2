/* Private to platform/: splits a line into runs that each have one font, script and direction. */
#pragma once

#include "base/memory.h"
#include "platform/text/fontfiles.h"

typedef struct {
	const char *text;
	FontFile file;
	int script; /* HarfBuzz's */
	int level;  /* of nesting in directions; an odd one reads right to left */
	int place;  /* rises from left to right */
} TextRun;

typedef LIST(TextRun) TextRuns;

typedef struct {
	Typeface typeface;
	bool ownFont;      /* use the game's font, whatever the typeface */
	bool lettersApart; /* make a run of each grapheme */
} RunStyle;

/* From left to right. The text must be valid UTF-8. */
TextRuns textRuns(Arena *arena, RunStyle style, const char *text);
