/* Finding a mission's file, in the data or in a mod. content.h declares these. */
#include "content/datafiles.h"
#include "content/json/namedpath.h"

#include <string.h>

const char *missionFolder(Arena *arena, const char *folder)
{
	return spellingIn(arena, dataFolder(arena, folder), "missions");
}

const char *missionFind(Arena *arena, const char *folder, Nearest *name)
{
	const char *missions = missionFolder(arena, folder), *wanted = textFold(arena, name->typed);
	Paths paths = folderList(arena, missions, ".json");
	EACH (const char *, path, paths) {
		const char *stem = arenaText(arena, pathName(*path), strlen(pathName(*path)) - strlen(".json"));
		if (strcmp(textFold(arena, stem), wanted) == 0) {
			/* Another file may be spelt more exactly. If it is a tie, loading this path says so. */
			size_t length = 0;
			const char *typed = textTrim(name->typed, &length);
			return spellingIn(arena, missions, arenaPrint(arena, "%.*s.json", (int)length, typed));
		}
		nearestOffer(name, stem);
	}
	return NULL;
}

const char *missionInMod(Arena *arena, const Def *planet)
{
	const char *home = planet->source->isMod ? pathFolder(arena, planet->source->head->path) : NULL;
	return home ? missionFind(arena, home, &(Nearest){.typed = planet->name}) : NULL;
}

/* The game's own missions are flown without the player's files, unless those are a whole game. */
PlayerFiles missionFiles(Arena *arena, const ContentRequest *request, const Content *content, const Def *planet,
                         Nearest *name)
{
	*name = (Nearest){.typed = planet->name};
	const char *own = missionInMod(arena, planet), *path = own ? own : missionFind(arena, request->folder, name);
	PlayerFiles files = request->files;
	if (!path || !(own || content->wholeGame) || POOL_IS_FULL(files)) {
		return oneFile(path);
	}
	files.items[files.count++] = path;
	return files;
}
