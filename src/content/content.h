/* All of the game's data, loaded and checked. It never changes once loaded, and owns everything it points to. */
#pragma once

#include "content/builtins.h"
#include "content/loader.h"

typedef struct {
	const char *path, *text;
	bool isMod;
} SourceText;

typedef struct {
	const char *folder;           /* NULL for the game's own data/ */
	const char *file;             /* the player's file, or NULL */
	LIST(const SourceText) texts; /* if there are any, these stand in for the folder and the file */
	AssetPolicy assets;
} ContentRequest;

typedef LIST(const Def *const) Defs;

typedef struct Content {
	Arena arena;
	LIST(Source) sources;
	LIST(const char *const) assets; /* the paths of the images and sounds */
	Defs defs[SECTION_COUNT];
	Game game;
	const Sprite *sprites[BUILTIN_SPRITE_COUNT];
	const Sound *sounds[BUILTIN_SOUND_COUNT];
	const Difficulty *difficulties[DIFFICULTY_COUNT];
	uint64_t hash; /* of the values that affect play: layout, comments, names of waves and art don't count */
} Content;

/* NULL if there were errors. */
Content *contentLoad(const ContentRequest *request, Errors *errors);
void contentFree(Content *content);

/* The files of a data folder, ending with NULL. */
extern const char *const dataFiles[];
