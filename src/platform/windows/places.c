/* Where the game's files and the player's are. */
#include "platform/system/disk.h"
#include "platform/windows/wide.h"

#include <SDL.h>

/* Takes a folder from SDL, which ends it with a backslash. */
static const char *adopted(Arena *arena, char *folder)
{
	if (folder) {
		pathAdopt(folder);
	}
	const char *resolved = folder ? diskResolve(arena, folder) : NULL;
	SDL_free(folder);
	return resolved;
}

const char *gameFolder(void)
{
	static Arena arena;
	static const char *folder;
	folder = folder ? folder : adopted(&arena, SDL_GetBasePath());
	return folder ? folder : ".";
}

const char *userFolder(Arena *arena)
{
	return adopted(arena, SDL_GetPrefPath("", "starclaw"));
}
