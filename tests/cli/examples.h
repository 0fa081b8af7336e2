#pragma once

#include "support/shell.h"

/* Moves `text` past its next JSON block, and returns that; NULL if there is none. */
static inline const char *nextExample(const char **text)
{
	const char *fence = "```json\n", *start = strstr(*text, fence);
	if (!start) {
		return NULL;
	}
	start += strlen(fence);
	*text = strstr(start, "```");
	assertThat(*text, "unclosed block: %.80s", start);
	return scratch("%.*s", (int)(*text - start), start);
}
