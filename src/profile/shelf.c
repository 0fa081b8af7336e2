#include "profile/shelf.h"

#include "base/text.h"
#include "platform/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define ENDING ".replay"

enum { PART_DIGITS = 20 };

static const char *recentName(Arena *arena, uint64_t run, uint64_t part)
{
	return arenaPrint(arena, "recent/%0*" PRIu64 "-%" PRIu64 ENDING, PART_DIGITS, part, run);
}

static ShelvedReplay describe(Arena *arena, const char *path, bool named)
{
	const char *name = pathName(path);
	uint64_t part = 0, run = 0;
	if (!named && textToWhole(name, '-', &part) && textToWhole(strchr(name, '-') + 1, '.', &run)) {
		return (ShelvedReplay){path, NULL, run};
	}
	return (ShelvedReplay){path, arenaText(arena, name, strlen(name) - strlen(ENDING))};
}

Shelf shelfList(const Store *store, Arena *arena)
{
	if (!store->folder) {
		return (Shelf){0};
	}
	Paths saved = folderList(arena, storePath(store, arena, "saved"), ENDING),
		  recent = folderList(arena, storePath(store, arena, "recent"), ENDING);
	Shelf shelf = {arenaAllocate(arena, (size_t)(saved.count + recent.count) * sizeof(ShelvedReplay)), 0};
	for (int i = 0; i < saved.count; i++) {
		shelf.items[shelf.count++] = describe(arena, saved.items[i], true);
	}
	for (int i = recent.count - 1; i >= 0; i--) {
		shelf.items[shelf.count++] = describe(arena, recent.items[i], false);
	}
	return shelf;
}

static void prune(Store *store, Scores *scores, Arena *arena)
{
	/* Without the whole table there is no telling which are high scores. */
	if (!scoresLoad(scores, store) || fileExists(storePath(store, arena, "scores.json.damaged"))) {
		return;
	}
	Shelf shelf = shelfList(store, arena);
	int recent = 0;
	EACH (const ShelvedReplay, replay, shelf) {
		if (!replay->name && ++recent > RECENT_REPLAYS && !scoresRank(scores, replay->run)) {
			remove(replay->path);
		}
	}
}

bool shelfAdd(Store *store, Scores *scores, uint64_t run, uint64_t part, const Buffer *replay)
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

const char *shelfSaveAs(Store *store, Arena *arena, const char *name, const Buffer *replay)
{
	char *plain = arenaPrint(arena, "%s", *name ? name : "replay");
	for (char *awkward = plain; (awkward = strpbrk(awkward, "/\\:*?\"<>|."));) {
		*awkward = '_';
	}
	const char *file = arenaPrint(arena, "saved/%s" ENDING, plain);
	for (int copy = 2; storeHas(store, file); copy++) {
		file = arenaPrint(arena, "saved/%s %d" ENDING, plain, copy);
	}
	return storeWrite(store, file, replay) ? storePath(store, arena, file) : NULL;
}
