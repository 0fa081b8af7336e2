/* Finds and checks the images and sounds that the data names. */
#include "content/load/loader.h"

#include "base/random.h"
#include "content/assets/limits.h"
#include "content/json/namedpath.h"

#include <string.h>

enum { BUCKETS = 1024 };

/* Decoding is slow, and many paths may lead to one file. */
static bool recallAsset(const Buffer *checked, const char *path, Asset *asset)
{
	const Asset *known = (const void *)checked->bytes;
	for (size_t i = 0; i < checked->size / sizeof *known; i++) {
		if (strcmp(known[i].path, path) == 0) {
			*asset = known[i];
			return true;
		}
	}
	return false;
}

static const char *checkOnce(Loader *loader, FieldKind kind, const char *path, bool thorough, Asset *asset)
{
	Buffer *passed = thorough ? loader->assets.passed : NULL;
	uint64_t key = passed ? hashInt(fileIdentity(path), kind) : 0;
	for (size_t at = 0; passed && thorough && at < passed->size; at += sizeof key) {
		thorough = memcmp(passed->bytes + at, &key, sizeof key) != 0;
	}
	const char *problem = assetCheck(loader, kind, path, thorough, asset);
	if (passed && thorough && !problem) {
		bufferAppend(passed, &key, sizeof key);
	}
	return problem;
}

/* Returns the problem, if there is one. */
static const char *checkAsset(Loader *loader, FieldKind kind, const char *typed, Asset *asset)
{
	const char *problem = NULL,
			   *path = namedPathFind(loader->arena, &loader->listings, loader->source, gameFolder(), typed, &problem);
	Buffer *checked = kind == FIELD_IMAGE   ? &loader->goodImages
	                  : kind == FIELD_MUSIC ? &loader->goodMusic
	                                        : &loader->goodSounds;
	if (!path || recallAsset(checked, path, asset)) {
		return path ? NULL : problem;
	}
	bool thorough = !pathIsInside(path, gameFolder()) || fileTime(path) >= loader->assets.trustedUntil;
	/* The game's own files are trusted as what they are, but a player's file may name its music as an effect. */
	thorough |= kind == FIELD_SOUND && loader->source->isMod;
	problem = checkOnce(loader, kind, path, thorough, asset);
	if (problem) {
		return arenaPrint(loader->arena, "%s", problem);
	}
	asset->path = path;
	bufferAppend(checked, asset, sizeof *asset);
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
