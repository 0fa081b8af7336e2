#include "content/pack.h"

#include "base/random.h"
#include "content/mods.h"
#include "platform/system/archive.h"

#include <stdlib.h>
#include <string.h>

/* What a mod is found to need, by loading it and each of its missions. */
typedef struct {
	Arena *arena;
	const ContentRequest *request;
	Packing *result;
	const char *main, *folder; /* resolved */
	Buffer files;              /* PackedFiles */
	uint64_t hash;             /* of the data of all those loads */
} Needs;

static bool isFine(const Needs *needs, const char *problem, const char *verb, const char *path)
{
	if (problem) {
		needs->result->problem = arenaPrint(needs->arena, "can't %s %s: %s", verb, path, problem);
	}
	return !problem;
}

static int fileCount(const Needs *needs)
{
	return (int)(needs->files.size / sizeof(PackedFile));
}

static PackedFile *filesOf(const Needs *needs)
{
	return (PackedFile *)(void *)needs->files.bytes;
}

/* What a mod borrows from the game stays out, even if the game lies inside the mod's folder. */
static void need(Needs *needs, const char *given)
{
	const char *path = pathResolve(needs->arena, given), *game = gameFolder();
	if (!path) {
		return;
	}
	bool isMain = strcmp(path, needs->main) == 0;
	bool isOwn = pathIsInside(path, needs->folder) && (!pathIsInside(path, game) || pathIsInside(needs->folder, game));
	if (!isMain && !isOwn) {
		return;
	}
	for (int i = 0; i < fileCount(needs); i++) {
		if (strcmp(filesOf(needs)[i].path, path) == 0) {
			return;
		}
	}
	const char *inside = isMain ? MOD_FILE : path + strlen(needs->folder);
	bufferAppend(&needs->files, &(PackedFile){inside + (*inside == '/'), path}, sizeof(PackedFile));
}

/* Loads the files and, unless they are a mission, each mission of the mod's own. */
static bool gather(Needs *needs, PlayerFiles files)
{
	ContentRequest request = *needs->request;
	request.files = files;
	Errors errors = {0};
	Content *content = contentLoad(&request, &errors);
	needs->result->errors = content ? NULL : arenaPrint(needs->arena, "%s", bufferText(&errors.text));
	errorsFree(&errors);
	if (!content) {
		return false;
	}
	needs->hash = hashInt(needs->hash, (int64_t)content->hash);
	EACH (const Source, source, content->sources) {
		if ((source->namedBy ? source->namedBy : source)->isMod) {
			need(needs, source->path);
		}
	}
	EACH (const char *const, path, content->modAssets) {
		need(needs, *path);
	}
	bool loads = true;
	EACH (const Def *const, planet, content->defs[SECTION_PLANETS]) {
		if (loads && files.count == 1 && !content->mission && missionInMod(needs->arena, *planet)) {
			loads = gather(needs, missionFiles(needs->arena, &request, content, *planet, &(Nearest){0}));
		}
	}
	contentFree(content);
	return loads;
}

static bool findNeeds(Needs *needs, const char *mod)
{
	const char *problem = NULL, *main = modMainFile(needs->arena, mod, &problem);
	needs->main = pathResolve(needs->arena, main);
	needs->folder = pathResolve(needs->arena, pathFolder(needs->arena, main));
	problem = problem || (needs->main && needs->folder) ? problem : "it must be a file, a folder or a zip";
	return isFine(needs, problem, "pack", lastFile(&needs->request->files)) && gather(needs, oneFile(mod));
}

static int compareNames(const void *a, const void *b)
{
	return strcmp(((const PackedFile *)a)->name, ((const PackedFile *)b)->name);
}

/* It is tried under another name first, so that a zip that doesn't work never replaces one that does. */
static bool worksAlone(const Needs *needs, const char *out, const Buffer *zip)
{
	Arena *arena = needs->arena;
	const char *trial = arenaPrint(arena, "%s/.trial-%.200s", pathFolder(arena, out), pathName(out));
	if (!isFine(needs, fileReplace(trial, zip->bytes, zip->size), "write", out)) {
		return false;
	}
	Needs packed = {arena, needs->request, needs->result};
	bool works = findNeeds(&packed, trial) && packed.hash == needs->hash && fileCount(&packed) == fileCount(needs);
	fileDelete(trial);
	bufferFree(&packed.files);
	return isFine(needs,
	              works ? NULL : "it doesn't load the same from a zip; keep its files inside its folder, with no links",
	              "pack", lastFile(&needs->request->files));
}

Packing modPack(Arena *arena, const ContentRequest *request, const char *out)
{
	Packing result = {0};
	Needs needs = {arena, request, &result};
	Buffer zip = {0};
	const char *mod = lastFile(&request->files);
	bool isFound = findNeeds(&needs, mod);
	result.files = fileCount(&needs);
	if (isFound && result.files > 0) {
		qsort(filesOf(&needs), (size_t)result.files, sizeof(PackedFile), compareNames);
	}
	const char *problem = result.files == 0 ? "it is one of the game's own files" : NULL;
	result.isWritten =
		isFound &&
		isFine(&needs, problem ? problem : archivePack(arena, filesOf(&needs), result.files, &zip), "pack", mod) &&
		worksAlone(&needs, out, &zip) && isFine(&needs, fileReplace(out, zip.bytes, zip.size), "write", out);
	result.bytes = zip.size;
	bufferFree(&zip);
	bufferFree(&needs.files);
	return result;
}
