/* Notices when the files of some content change on disk. A stamp is a hash of the files' fileStamp values, so it
 * differs after any of them is saved. reload.c decides when to look, and what to do about a change. */
#pragma once

#include "content/content.h"

typedef struct {
	uint64_t loaded, seen;         /* The stamp of all the files when they were last loaded, and at the last look. */
	uint64_t assets, loadedAssets; /* The stamp of the pictures and sounds alone, at the last look and when loaded. */
	int64_t loadedAt;
	int ticks;
	Errors errors; /* They are kept while the files are broken, and whoever holds the watch frees them. */
} FileWatch;

FileWatch fileWatchStart(const Content *content);
uint64_t fileWatchStampAssets(const Content *content);
/* Adds the data files to the stamp of the assets. */
uint64_t fileWatchStampSources(const Content *content, uint64_t stamp);
