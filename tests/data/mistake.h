#pragma once

#include "support/game.h"

/* An @ in the text stands just before the character that the error must point at. */
typedef struct {
	const char *text, *cause;
} Mistake;

static inline void assertRefused(Mistake mistake)
{
	const char *text = json("%s", mistake.text), *mark = strchr(text, '@');
	int line = 1, column = 1;
	for (const char *next = text; next < mark; next++) {
		bool endsLine = *next == '\n' || (*next == '\r' && next[1] != '\n');
		line += endsLine;
		column = endsLine ? 1 : column + ((*next & 0xC0) != 0x80);
	}
	assertThat(!loadMod("mod.json", scratch("%.*s%s", (int)(mark - text), text, mark + 1)), "loaded: %s", text);
	assertHolds(loadErrors(), scratch("mod.json:%d:%d: error: ", line, column));
	assertHolds(loadErrors(), json("%s", mistake.cause));
	assertThat(!strstr(strchr(loadErrors(), '\n'), "error: "), "more than one error:\n%s", loadErrors());
}
