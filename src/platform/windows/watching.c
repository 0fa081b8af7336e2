/* Asking Windows about all of the game's own files could take longer than a frame, so they take turns. */
#include "platform/system/watching.h"

#include "base/random.h"
#include "platform/system/files.h"

enum { TURNS = 8, SLOTS = 4096, TRIES = 8 };

static unsigned turn;
static struct {
	uint64_t key, stamp;
} kept[SLOTS];

void watchingNextRound(void)
{
	turn = (turn + 1) % TURNS;
}

uint64_t watchingStamp(const char *path)
{
	uint64_t key = hashText(0, path) | 1;
	for (uint64_t i = 0; i < TRIES && pathIsInside(path, gameFolder()); i++) {
		size_t slot = (key / 2 + i) % SLOTS;
		if (!kept[slot].key || (kept[slot].key == key && slot % TURNS == turn)) {
			kept[slot].key = key;
			kept[slot].stamp = fileStamp(path);
		}
		if (kept[slot].key == key) {
			return kept[slot].stamp;
		}
	}
	return fileStamp(path);
}
