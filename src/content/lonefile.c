#include "content/lonefile.h"

#include "base/text.h"
#include "content/json/namedpath.h"
#include "content/mods.h"
#include "platform/system/trees.h"

#include <string.h>

typedef struct {
	Arena *arena;
	const char *home, *copy; /* The folder of the lone file, resolved; and the folder that it is copied to. */
	Listings listings;
	int copied;
	const char *problem;
} Gathering;

static void gatherFrom(Gathering *gathering, const char *path);

static void gatherFile(Gathering *gathering, const char *path)
{
	const char *copy = arenaPrint(gathering->arena, "%s/%s", gathering->copy, path + strlen(gathering->home));
	if (!gathering->problem && fileIsPlain(path) && !fileExists(copy)) {
		gathering->problem = treeCopy(path, copy);
		gathering->copied++;
		if (pathHasEnding(path, ".json")) {
			gatherFrom(gathering, path);
		}
	}
}

static void gatherNamed(Gathering *gathering, const Source *source, const char *typed)
{
	const char *problem = NULL,
			   *path = namedPathFind(gathering->arena, &gathering->listings, source, gathering->home, typed, &problem);
	if (path) {
		gatherFile(gathering, path);
	}
}

static void gatherIn(Gathering *gathering, const Source *source, const cJSON *parent)
{
	bool holdsPlanets = parent->string && textMeans(parent->string, "planets");
	for (const cJSON *node = parent->child; node; node = node->next) {
		if (holdsPlanets && node->string) {
			gatherNamed(gathering, source, arenaPrint(gathering->arena, "missions/%s.json", node->string));
		}
		if (cJSON_IsString(node) && strchr(node->valuestring, '.') && !(node->string && *node->string == '$')) {
			gatherNamed(gathering, source, node->valuestring);
		}
		gatherIn(gathering, source, node);
	}
}

static void gatherFrom(Gathering *gathering, const char *path)
{
	Source source = {0};
	Errors errors = {0};
	if (sourceRead(&source, gathering->arena, path, &errors) && sourceParse(&source, &errors)) {
		gatherIn(gathering, &source, source.root);
	}
	sourceFree(&source);
	errorsFree(&errors);
}

const char *loneFileCopy(Arena *arena, const char *path, const char *copy)
{
	Gathering gathering = {arena, pathResolve(arena, pathFolder(arena, path)), copy};
	gatherFrom(&gathering, path);
	return gathering.problem ? gathering.problem
	                         : treeCopy(path, gathering.copied > 0 ? arenaPrint(arena, "%s/" MOD_FILE, copy) : copy);
}
