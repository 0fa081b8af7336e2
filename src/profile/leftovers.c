#include "profile/leftovers.h"

#include "platform/system/files.h"

void leftoversClear(const Store *store)
{
	/* Up to version 0.2.0, a draft was named after the file that it was to replace. */
	const char *const stored[] = {DRAFT_NAMES,   "options.json",        "scores.json", "practice.json",
	                              "resume.json", "campaign-[0-9].json", NULL};
	const char *const replays[] = {DRAFT_NAMES, "*.replay", NULL};
	if (!store->folder) {
		return;
	}
	Arena arena = {0};
	folderClearDrafts(store->folder, stored);
	folderClearDrafts(storePath(store, &arena, "recent"), replays);
	folderClearDrafts(storePath(store, &arena, "saved"), replays);
	arenaFree(&arena);
}
