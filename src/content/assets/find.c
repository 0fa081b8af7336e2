/* Finds and checks the images and sounds that the data names. */
#include "content/load/loader.h"

#include "base/random.h"
#include "content/assets/limits.h"
#include "content/json/namedpath.h"

#include <string.h>

enum { BUCKETS = 1024 };

/* Returns the problem, if there is one. */
static const char *checkAsset(Loader *loader, FieldKind kind, const char *typed, Asset *asset)
{
	const char *problem = NULL,
			   *path = namedPathFind(loader->arena, &loader->listings, loader->source, gameFolder(), typed, &problem);
	if (!path) {
		return problem;
	}
	/* Many paths may lead to one file, which counts only once towards the limits. */
	uint64_t key = hashInt(hashText(0, path), kind);
	const Asset *good = memoFind(&loader->goodAssets, key);
	if (good) {
		*asset = *good;
		return NULL;
	}
	int64_t trustedUntil = loader->assets.trustedUntil;
	bool thorough = !pathIsInside(path, gameFolder()) || (trustedUntil < INT64_MAX && fileTime(path) >= trustedUntil);
	/* The game's own files are trusted as what they are, but a player's file may name its music as an effect. */
	thorough |= kind == FIELD_SOUND && loader->source->isMod;
	problem = assetCheck(loader, kind, path, thorough, asset);
	if (problem) {
		return arenaPrint(loader->arena, "%s", problem);
	}
	asset->path = path;
	memoKeep(&loader->goodAssets, key, asset, sizeof *asset);
	bufferAppend(&loader->assetPaths, &path, sizeof path);
	return NULL;
}

/* Each path of a file is looked for once, however often it is named. NULL if there are too many. */
static NamedPath *lookUp(Loader *loader, FieldKind kind, const char *typed)
{
	if (!loader->namedPaths) {
		loader->namedPaths = arenaAllocate(loader->arena, BUCKETS * sizeof(NamedPath *));
	}
	NamedPath **slot = &loader->namedPaths[hashText(0, typed) % BUCKETS];
	while (*slot &&
	       ((*slot)->source != loader->source || (*slot)->kind != kind || strcmp((*slot)->typed, typed) != 0)) {
		slot = &(*slot)->next;
	}
	if (!*slot && loader->namedPathCount < MAX_PATHS) {
		loader->namedPathCount++;
		*slot = arenaCopy(loader->arena, &(NamedPath){loader->source, kind, typed}, sizeof **slot);
		(*slot)->problem = checkAsset(loader, kind, typed, &(*slot)->asset);
		if ((*slot)->asset.path && loader->source->isMod) {
			bufferAppend(&loader->modAssetPaths, (const void *)&(*slot)->asset.path, sizeof(char *));
		}
	}
	return *slot;
}

bool pathIsPortable(Loader *loader, const char *typed)
{
	/* In "gfx\turret.png" the \t has already become a tab. */
	if (loader->strict && strpbrk(typed, "\\\b\f\n\r\t")) {
		loaderError(loader, "a backslash in a path; write it with /, as in \"gfx/ship.png\"");
		return false;
	}
	return true;
}

NamedPath *assetRead(Loader *loader, FieldKind kind, const char *typed, Asset *asset)
{
	if (!pathIsPortable(loader, typed)) {
		return NULL;
	}
	NamedPath *named = lookUp(loader, kind, typed);
	if (!named && !loader->strict) {
		*asset = (Asset){0};
		return &loader->leftOut;
	}
	if (!named) {
		loaderError(loader, "the data names more images and sounds than the limit of %d", MAX_PATHS);
		return NULL;
	}
	*asset = named->asset;
	if (named->problem && !loader->assets.optional) {
		loaderError(loader, "can't use the %s \"%s\": %s", kind == FIELD_IMAGE ? "image" : "sound", typed,
		            named->problem);
		return NULL;
	}
	return named;
}
