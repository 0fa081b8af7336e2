/* A small mod as the fragment of a link: "#mod=1.LENGTH.TEXT". docs/mods.md has the format. */
#pragma once

#include "platform/system/archive.h"

enum { MAX_LINK_LENGTH = 8000, MAX_LINK_BYTES = 256 << 10, MAX_LINK_FILES = 64 };

typedef struct {
	const char *name;
	POOL(PackedFile, MAX_LINK_FILES) files; /* Each has its bytes. */
} LinkedMod;

/* Appends the fragment, with its #. Returns the problem, or NULL. */
const char *linkWrite(Arena *arena, const LinkedMod *mod, Buffer *out);
/* The problem of a mod with too many files or bytes. */
const char *linkTooLarge(Arena *arena);
/* Whether the text has such a fragment in it, sound or not. */
bool linkIsIn(const char *text);
/* Reads the first link in the text, which may be a whole message. All that it gives is in the arena, and the names are
 * as the sender wrote them, unchecked. Returns the problem, or NULL. */
const char *linkRead(Arena *arena, const char *text, LinkedMod *mod);
