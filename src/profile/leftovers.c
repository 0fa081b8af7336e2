#include "profile/leftovers.h"

#include "platform/system/files.h"

void leftoversClear(const Store *store)
{
	static const char *const folders[] = {".", "recent", "saved", "mods"};
	Arena arena = {0};
	for (int i = 0; i < COUNT_OF(folders) && store->folder; i++) {
		folderClearDrafts(storePath(store, &arena, folders[i]));
	}
	arenaFree(&arena);
}
