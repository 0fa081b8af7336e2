/* Asking Windows about all of the game's own files could take longer than a frame. So their stamps are kept until it
 * says that something in the game's folder has changed. */
#include "platform/system/watching.h"

#include "base/random.h"
#include "platform/system/files.h"
#include "platform/windows/wide.h"

#include <string.h>

enum { SLOTS = 4096, TRIES = 8 };

static HANDLE changes;
static struct {
	uint64_t key, stamp;
} kept[SLOTS];

void watchingRefresh(void)
{
	if (!changes) {
		Arena arena = {0};
		changes = FindFirstChangeNotificationW(backslashed(&arena, gameFolder()), TRUE,
		                                       FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
		                                           FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE);
		arenaFree(&arena);
	}
	/* Some network drives report no changes, and then nothing is kept for longer than a round. */
	if (changes == INVALID_HANDLE_VALUE || WaitForSingleObject(changes, 0) != WAIT_TIMEOUT) {
		FindNextChangeNotification(changes);
		memset(kept, 0, sizeof kept);
	}
}

uint64_t watchingStamp(const char *path)
{
	uint64_t key = hashText(0, path) | 1;
	for (uint64_t i = 0; i < TRIES && pathIsInside(path, gameFolder()); i++) {
		size_t slot = (key / 2 + i) % SLOTS;
		if (!kept[slot].key) {
			kept[slot].key = key;
			kept[slot].stamp = fileStamp(path);
		}
		if (kept[slot].key == key) {
			return kept[slot].stamp;
		}
	}
	return fileStamp(path);
}
