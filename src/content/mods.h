/* Mods as things on the disk: which are installed, and what each says of itself. Nothing here loads one. */
#pragma once

#include "platform/system/archive.h"

typedef struct {
	const char *name; /* That of its file or folder, less .json or .zip. */
	const char *path; /* It can be given as a FILE. */
	bool isShipped;   /* It is in the game's own mods/, so it can't be removed. */
} InstalledMod;

typedef LIST(InstalledMod) InstalledMods;

/* Where the player's mods are kept. It may not exist yet, and is NULL if there can be none. */
const char *modsFolder(Arena *arena);
/* The folders, zips and JSON files in that folder, by name, and then those in the game's own. It opens none. */
InstalledMods modsInstalled(Arena *arena);
/* The path of the first installed mod with that name, in any letter case, or NULL. */
const char *modFind(Arena *arena, const char *name);

/* The mod.json of a folder or a zip, as in "moths.zip/mod.json". Any other path is returned as it is. If it is a folder
 * or zip that can't be used, `problem` gets the reason, and otherwise NULL. */
const char *modMainFile(Arena *arena, const char *path, const char **problem);

typedef struct {
	const char *title;                          /* The mod's name, if it gives none. */
	const char *author, *version, *description; /* Empty if it gives none. */
	const char *picture;                        /* Resolved, but not checked; or NULL. */
	const char *errors; /* NULL unless its main file can't be read or parsed. Only a load finds other errors. */
} ModSummary;

/* Reads the `about` of its main file, and nothing else. */
ModSummary modSummary(Arena *arena, const char *path);
/* That of its file or folder, less .json or .zip. A mod.json goes by its folder's. */
const char *modName(Arena *arena, const char *path);
/* The path of the first installed mod with that title, or NULL. It reads each until it finds one. */
const char *modFindTitled(Arena *arena, const char *title);
/* Adds one more to a list such as "Moths + Hard mode", which may be empty. */
const char *modTitlesJoin(Arena *arena, const char *titles, const char *title);
