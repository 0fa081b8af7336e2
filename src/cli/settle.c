#include "cli/settle.h"

#include "content/mods.h"
#include "platform/system/log.h"
#include "session/bench.h"

enum { HEADLESS_TICKS = 216000, BENCH_TICKS = 3600 };

/* The paths that names turn out to mean. They last as long as the program. */
static Arena foundPaths;

/* Makes it the last FILE. */
static int findMission(Arguments *arguments)
{
	const char *problem = NULL, *home = arguments->data;
	if (arguments->file) {
		home = pathFolder(&foundPaths, modMainFile(&foundPaths, arguments->file, &problem));
	}
	if (arguments->file && !fileExists(missionFolder(&foundPaths, home))) {
		logMessage("give --mission or a FILE, not both, unless FILE is a mod with its own missions/");
		return EXIT_USAGE;
	}
	Nearest nearest = {.typed = arguments->mission};
	const char *found = missionFind(&foundPaths, home, &nearest);
	if (found) {
		arguments->file = arguments->files.items[arguments->files.count++] = found;
	} else {
		logMessage(nearest.best ? "no mission \"%s\"; did you mean \"%s\"?" : "no mission \"%s\" in %s", nearest.typed,
		           nearest.best ? nearest.best : missionFolder(&foundPaths, home));
	}
	return found ? KEEP_GOING : EXIT_USAGE;
}

int argumentsSettle(Arguments *arguments)
{
	if (arguments->link && (arguments->file || !argumentsWantPlayer(arguments))) {
		logMessage("a link goes by itself: it installs its mod, and opens the Mods menu");
		return EXIT_USAGE;
	}
	if (arguments->edit && arguments->files.count > 1) {
		logMessage("--edit takes one FILE");
		return EXIT_USAGE;
	}
	if (arguments->edit) {
		arguments->edited = arguments->file;
		arguments->file = NULL;
		arguments->files.count = 0;
	}
	if (arguments->mission && findMission(arguments) != KEEP_GOING) {
		return EXIT_USAGE;
	}
	if (arguments->pack && (arguments->files.count != 1 || !archiveIsPath(arguments->pack))) {
		logMessage("--pack takes one mod and the name of a zip, as in: shooter my-mod --pack my-mod.zip");
		return EXIT_USAGE;
	}
	if (arguments->phase && !arguments->wave) {
		logMessage("--phase needs --wave, to say which boss");
		return EXIT_USAGE;
	}
	if (arguments->ticks == UNSET && (arguments->bench || arguments->headless)) {
		int usual = arguments->bench ? BENCH_TICKS : HEADLESS_TICKS;
		arguments->ticks = arguments->replay ? MAX_REPLAY_TICKS : usual;
	}
	if (arguments->bench && arguments->ticks <= BENCH_WARM_UP_TICKS) {
		logMessage("--bench needs more --ticks than its %d of warm-up", BENCH_WARM_UP_TICKS);
		return EXIT_USAGE;
	}
	return KEEP_GOING;
}

const char *argumentsFindFile(const char *typed)
{
	const char *installed = fileExists(typed) || pathName(typed) != typed ? NULL : modFind(&foundPaths, typed);
	return installed ? installed : typed;
}
