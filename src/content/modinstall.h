/* Putting mods into the player's mods folder, and taking them out. Nothing here overwrites or deletes one. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

/* Where the mod is now, or else why it couldn't be done. Both are in the arena. */
typedef struct {
	const char *path, *problem;
	bool wasThere; /* The very same mod was installed already. */
} ModPlace;

/* Copies a folder, a zip, or a JSON file with the files that it names. If its name is taken, it gains a number. */
ModPlace modInstall(Arena *arena, const char *path);
/* The same, but a zip becomes a folder. */
ModPlace modInstallUnpacked(Arena *arena, const char *path);
/* Installs the mod of a link, which link.h describes, as NAME-link.zip. */
ModPlace modInstallLink(Arena *arena, const char *text);
/* "Mr. Owl" gives "mr-owl", which is easy to type and means nothing to a file system. */
const char *modNameFor(Arena *arena, const char *title);
/* An empty folder, for a new mod. */
ModPlace modMakeFolder(Arena *arena, const char *name);
/* Whether it is a folder with nothing in it yet. */
bool modIsUnwritten(const char *path);

/* It lies beside the mods folder. NULL if there can be none. */
const char *modsRemovedFolder(Arena *arena);
ModPlace modRemove(Arena *arena, const char *path);
