/* Where the game's files and the player's are. */
#include "platform/system/files.h"

#include <SDL.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool hasAssets(Arena *arena, const char *folder)
{
	return folder && fileExists(arenaPrint(arena, "%sgfx", folder));
}

const char *gameFolder(void)
{
	static char folder[PATH_MAX];
	if (!folder[0]) {
		Arena arena = {0};
		char *beside = SDL_GetBasePath();
		const char *installed = beside ? arenaPrint(&arena, "%s" STARCLAW_INSTALLED "/", beside) : NULL;
		const char *elsewhere = hasAssets(&arena, installed) ? installed : STARCLAW_HOME;
		const char *found = pathResolve(&arena, hasAssets(&arena, beside) ? beside : elsewhere);
		snprintf(folder, sizeof folder, "%s", found ? found : STARCLAW_HOME);
		SDL_free(beside);
		arenaFree(&arena);
	}
	return folder;
}

const char *userFolder(Arena *arena)
{
	/* SDL would take an empty value for the root folder. */
	const char *dataHome = getenv("XDG_DATA_HOME");
	if (dataHome && !*dataHome) {
		unsetenv("XDG_DATA_HOME");
	}
	char *path = SDL_GetPrefPath("", "starclaw");
	const char *folder = path ? arenaText(arena, path, strlen(path) - 1) : NULL;
	SDL_free(path);
	return folder;
}
