/* --copy-data: an installed game's data is read-only, so a modder edits a copy. */
#include "cli/commands.h"
#include "platform/system/files.h"
#include "platform/system/log.h"
#include "platform/system/trees.h"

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
	/* treeCopy would also make the folders above it, which are more likely mistyped than wanted. */
	bool copied = logUnlessFine(problem, "copy the data to", to) && logUnlessFine(folderMake(to), "make", to) &&
	              logUnlessFine(treeCopy(from, to), "copy the data to", to);
	if (copied) {
		logMessage("copied the data to %s; edit it there, and play it with --data", to);
	}
	arenaFree(&arena);
	return copied ? EXIT_FINE : EXIT_FAILED;
}
