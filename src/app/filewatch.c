#include "app/filewatch.h"

#include "base/random.h"
#include "platform/system/files.h"
#include "platform/system/traits.h"

#include <time.h>

/* In looks. The game has hundreds of pictures and sounds of its own, which seldom change. */
enum { ALWAYS = 1, OFTEN = 3, SELDOM = 20 };

/* Stamps go by path, so a file that an editor replaces by renaming is seen too. */
typedef struct {
	const char *path;
	uint64_t stamp;
	int every;
	bool isAsset;
} Watched;

static Watched *fileAt(const FileWatch *watch, int index)
{
	return (Watched *)(void *)watch->files.bytes + index;
}

static void add(FileWatch *watch, const char *path, int every, bool isAsset)
{
	if (!systemTraits.gameFilesStay || !pathIsInside(path, gameFolder())) {
		every = memoFind(&watch->changed, hashText(0, path)) ? ALWAYS : every;
		bufferAppend(&watch->files, &(Watched){path, fileStamp(path), every, isAsset}, sizeof(Watched));
	}
}

static void addUp(FileWatch *watch)
{
	watch->seen = watch->assets = 0;
	for (int i = 0; i < BUFFER_COUNT(&watch->files, Watched); i++) {
		const Watched *file = fileAt(watch, i);
		watch->seen = hashInt(watch->seen, (int64_t)file->stamp);
		watch->assets = file->isAsset ? hashInt(watch->assets, (int64_t)file->stamp) : watch->assets;
	}
}

void fileWatchStart(FileWatch *watch, const Content *content)
{
	errorsFree(&watch->errors);
	bufferClear(&watch->files);
	EACH (const Source, source, content->sources) {
		add(watch, source->path, source->isMod ? ALWAYS : OFTEN, false);
	}
	EACH (const char *const, path, content->assets) {
		add(watch, *path, pathIsInside(*path, gameFolder()) ? SELDOM : OFTEN, true);
	}
	/* The example mods lie in the game's folder, and so may a player's. */
	EACH (const char *const, path, content->modAssets) {
		if (pathIsInside(*path, gameFolder())) {
			add(watch, *path, OFTEN, true);
		}
	}
	addUp(watch);
	watch->loaded = watch->seen;
	watch->loadedAssets = watch->assets;
	watch->loadedAt = time(NULL);
	watch->ticks = 0;
}

/* Returns whether any has changed. */
static bool ask(FileWatch *watch, bool all)
{
	bool hasNews = false;
	for (int i = 0; i < BUFFER_COUNT(&watch->files, Watched); i++) {
		Watched *file = fileAt(watch, i);
		uint64_t stamp = all || (i + watch->looks) % file->every == 0 ? fileStamp(file->path) : file->stamp;
		/* Whoever saves a file is likely to save it again. Many at once are an update, and no such sign. */
		if (stamp != file->stamp && !hasNews && !all && file->every != ALWAYS) {
			file->every = ALWAYS;
			memoKeep(&watch->changed, hashText(0, file->path), "", 1);
		}
		hasNews |= stamp != file->stamp;
		file->stamp = stamp;
	}
	return hasNews;
}

void fileWatchLook(FileWatch *watch)
{
	watch->looks = (watch->looks + 1) % (OFTEN * SELDOM);
	if (watch->seen != watch->loaded || ask(watch, false)) {
		ask(watch, true);
		addUp(watch);
	}
}

void fileWatchFree(FileWatch *watch)
{
	errorsFree(&watch->errors);
	bufferFree(&watch->files);
	memoFree(&watch->changed);
}

uint64_t fileWatchStamp(const Content *content)
{
	FileWatch watch = {0};
	fileWatchStart(&watch, content);
	fileWatchFree(&watch);
	return watch.loaded;
}
