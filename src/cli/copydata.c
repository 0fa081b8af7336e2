/* --copy-data: an installed game's data is read-only, so a modder edits a copy. */
#include "cli/commands.h"
#include "platform/system/files.h"
#include "platform/system/log.h"

static bool copyFile(const char *from, const char *to)
{
	Buffer bytes = {0};
	bool copied = logUnlessFine(fileRead(from, MAX_FILE_BYTES, &bytes), "read", from) &&
	              logUnlessFine(fileReplace(to, bufferText(&bytes), bytes.size), "write", to);
	bufferFree(&bytes);
	return copied;
}

static bool copyFolder(Arena *arena, const char *from, const char *to)
{
	Paths paths = folderList(arena, from, "");
	bool copied = logUnlessFine(folderMake(to), "make", to);
	for (int i = 0; copied && i < paths.count; i++) {
		const char *path = paths.items[i], *copy = arenaPrint(arena, "%s/%s", to, pathName(path));
		copied = *pathName(path) == '.' || (fileIsPlain(path) ? copyFile(path, copy) : copyFolder(arena, path, copy));
	}
	return copied;
}

int commandCopyData(const Arguments *arguments)
{
	/* Every folder lists . and .. */
	enum { EMPTY = 2 };
	Arena arena = {0};
	const char *to = arguments->copyData, *from = arenaPrint(&arena, "%s/data", gameFolder());
	const char *problem = NULL;
	if (!fileExists(from)) {
		problem = "the game's own data is missing";
	} else if (fileExists(to) && folderList(&arena, to, "").count != EMPTY) {
		problem = "it exists already; name a new or empty folder";
	}
	bool copied = logUnlessFine(problem, "copy the data to", to) && copyFolder(&arena, from, to);
	if (copied) {
		logMessage("copied the data to %s; edit it there, and play it with --data", to);
	}
	arenaFree(&arena);
	return copied ? EXIT_FINE : EXIT_FAILED;
}
