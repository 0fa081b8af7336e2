#include "app/filewatch.h"

#include "base/random.h"
#include "platform/system/files.h"
#include "platform/system/traits.h"
#include "platform/system/watching.h"

#include <time.h>

/* Stamps go by path, so a file that an editor replaces by renaming is seen too. */
static int64_t stampOf(const char *path, uint64_t (*ask)(const char *))
{
	return systemTraits.gameFilesStay && pathIsInside(path, gameFolder()) ? 0 : (int64_t)ask(path);
}

uint64_t fileWatchStampAssets(const Content *content)
{
	uint64_t stamp = 0;
	watchingNextRound();
	EACH (const char *const, path, content->assets) {
		stamp = hashInt(stamp, stampOf(*path, watchingStamp));
	}
	return stamp;
}

uint64_t fileWatchStampSources(const Content *content, uint64_t stamp)
{
	EACH (const Source, source, content->sources) {
		stamp = hashInt(stamp, stampOf(source->path, fileStamp));
	}
	return stamp;
}

FileWatch fileWatchStart(const Content *content)
{
	uint64_t assets = fileWatchStampAssets(content), stamp = fileWatchStampSources(content, assets);
	return (FileWatch){stamp, stamp, assets, assets, time(NULL)};
}
