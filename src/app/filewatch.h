/* Notices when the files of some content change on disk. A stamp is a hash of the files' fileStamp values, so it
 * differs after any of them is saved. reload.c decides what to do about a change. */
#pragma once

#include "content/content.h"

enum { TICKS_A_LOOK = 6 };

/* Zeroed, it watches nothing. */
typedef struct {
	uint64_t loaded, seen;         /* The stamp of all the files when they were last loaded, and at the last look. */
	uint64_t assets, loadedAssets; /* The stamp of the pictures and sounds alone, at the last look and when loaded. */
	int64_t loadedAt;
	int ticks, looks;
	Errors errors; /* They are kept while the files are broken. */
	Buffer files;
	Memo changed; /* The paths that have been seen to change, in this content or an earlier one. */
} FileWatch;

/* Drops the errors. The content must last until the watch is started again. */
void fileWatchStart(FileWatch *watch, const Content *content);
/* Brings `seen` and `assets` up to date. The files take turns, so a change may show some looks late; then all are
 * asked. */
void fileWatchLook(FileWatch *watch);
void fileWatchFree(FileWatch *watch);
/* What `loaded` would be for that content. */
uint64_t fileWatchStamp(const Content *content);
