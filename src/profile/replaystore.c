#include "profile/replaystore.h"

#include "base/text.h"
#include "platform/system/files.h"

#include <inttypes.h>
#include <string.h>

#define ENDING ".replay"

enum { PART_DIGITS = 20 };

static const char *recentName(Arena *arena, uint64_t run, uint64_t part)
{
	return arenaPrint(arena, "recent/%0*" PRIu64 "-%" PRIu64 ENDING, PART_DIGITS, part, run);
}

static StoredReplay describe(Arena *arena, const char *path, bool named)
{
	const char *name = pathName(path);
	uint64_t part = 0, run = 0;
	if (!named && textToWhole(name, '-', &part) && textToWhole(strchr(name, '-') + 1, '.', &run)) {
		return (StoredReplay){path, NULL, run};
	}
	return (StoredReplay){path, arenaText(arena, name, strlen(name) - strlen(ENDING))};
}

StoredReplays replayStoreList(const Store *store, Arena *arena)
{
	if (!store->folder) {
		return (StoredReplays){0};
	}
	Paths saved = folderList(arena, storePath(store, arena, "saved"), ENDING),
		  recent = folderList(arena, storePath(store, arena, "recent"), ENDING);
	StoredReplays replays = {arenaAllocate(arena, (size_t)(saved.count + recent.count) * sizeof(StoredReplay)), 0};
	for (int i = 0; i < saved.count; i++) {
		replays.items[replays.count++] = describe(arena, saved.items[i], true);
	}
	for (int i = recent.count - 1; i >= 0; i--) {
		replays.items[replays.count++] = describe(arena, recent.items[i], false);
	}
	return replays;
}

static void prune(Store *store, Scores *scores, Arena *arena)
{
	/* Without the whole table there is no telling which are high scores. */
	if (!scoresLoad(scores, store) || fileExists(storePath(store, arena, "scores.json.damaged"))) {
		return;
	}
	StoredReplays replays = replayStoreList(store, arena);
	int recent = 0;
	EACH (const StoredReplay, replay, replays) {
		if (!replay->name && ++recent > RECENT_REPLAYS && !scoresRank(scores, replay->run)) {
			fileDelete(replay->path);
		}
	}
}

bool replayStoreAdd(Store *store, Scores *scores, uint64_t run, uint64_t part, const Buffer *replay)
{
	Arena arena = {0};
	bool written = storeWrite(store, recentName(&arena, run, part), replay);
	/* A score that is unsaved has yet to push another out of its table. */
	if (written && !store->unsaved) {
		prune(store, scores, &arena);
	}
	arenaFree(&arena);
	return written;
}

const char *replayStoreSaveAs(Store *store, Arena *arena, const char *name, const Buffer *replay)
{
	char *plain = arenaPrint(arena, "%s", *name ? name : "replay");
	for (char *awkward = plain; (awkward = strpbrk(awkward, "/\\:*?\"<>|."));) {
		*awkward = '_';
	}
	const char *file = arenaPrint(arena, "saved/%s" ENDING, plain);
	for (int copy = 2; storeHas(store, file) || pathNamesDevice(file); copy++) {
		file = arenaPrint(arena, "saved/%s %d" ENDING, plain, copy);
	}
	return storeWrite(store, file, replay) ? storePath(store, arena, file) : NULL;
}

bool replayIsPath(const char *path)
{
	return pathHasEnding(path, ENDING);
}
