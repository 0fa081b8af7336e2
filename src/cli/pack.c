/* --pack: a zip of exactly the files that a mod needs. */
#include "base/random.h"
#include "cli/commands.h"
#include "content/bulletml/files.h"
#include "content/mods.h"
#include "platform/system/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What a mod is found to need, by loading it and each of its missions. */
typedef struct {
	Arena *arena;
	const char *main, *folder; /* resolved */
	Buffer files;              /* PackedFiles */
	uint64_t hash;             /* of the data of all those loads */
} Needs;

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
	bool isMain = path && strcmp(path, needs->main) == 0;
	bool isOwn =
		path && pathIsInside(path, needs->folder) && (!pathIsInside(path, game) || pathIsInside(needs->folder, game));
	for (int i = 0; (isMain || isOwn) && i < fileCount(needs); i++) {
		if (strcmp(filesOf(needs)[i].path, path) == 0) {
			return;
		}
	}
	if (isMain || isOwn) {
		const char *inside = isMain ? MOD_FILE : path + strlen(needs->folder);
		bufferAppend(&needs->files, &(PackedFile){inside + (*inside == '/'), path}, sizeof(PackedFile));
	}
}

/* Loads the files and, unless they are a mission, each mission of the mod's own. Prints the errors of a failure. */
static bool gather(Needs *needs, const Arguments *arguments, PlayerFiles files)
{
	ContentRequest request = argumentsData(arguments);
	request.files = files;
	Errors errors = {0};
	Content *content = contentLoad(&request, &errors);
	fputs(content ? "" : bufferText(&errors.text), stderr);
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
			loads = gather(needs, arguments, missionFiles(needs->arena, &request, content, *planet, &(Nearest){0}));
		}
	}
	contentFree(content);
	return loads;
}

static bool findNeeds(Needs *needs, const Arguments *arguments, const char *mod)
{
	const char *problem = NULL, *main = modMainFile(needs->arena, mod, &problem);
	needs->main = pathResolve(needs->arena, main);
	needs->folder = pathResolve(needs->arena, pathFolder(needs->arena, main));
	problem = problem || (needs->main && needs->folder) ? problem : "it must be a file, a folder or a zip";
	return logUnlessFine(problem, "pack", arguments->file) && gather(needs, arguments, oneFile(mod));
}

static int compareNames(const void *a, const void *b)
{
	return strcmp(((const PackedFile *)a)->name, ((const PackedFile *)b)->name);
}

/* It is tried under another name first, so that a zip that doesn't work never replaces one that does. */
static bool worksAlone(const Needs *needs, const Arguments *arguments, const Buffer *zip)
{
	Arena *arena = needs->arena;
	const char *trial =
		arenaPrint(arena, "%s/.trial-%.200s", pathFolder(arena, arguments->pack), pathName(arguments->pack));
	if (!logUnlessFine(fileReplace(trial, zip->bytes, zip->size), "write", arguments->pack)) {
		return false;
	}
	Needs packed = {arena};
	bool works =
		findNeeds(&packed, arguments, trial) && packed.hash == needs->hash && fileCount(&packed) == fileCount(needs);
	remove(trial);
	bufferFree(&packed.files);
	return logUnlessFine(works ? NULL
	                           : "it doesn't load the same from a zip; keep its files inside its folder, with no links",
	                     "pack", arguments->file);
}

int commandPack(const Arguments *arguments, const Content *content)
{
	if (bulletMlIsPath(arguments->file)) {
		logMessage("--pack takes a mod, and %s is BulletML; name it in a mod's patterns", arguments->file);
		return EXIT_USAGE;
	}
	Arena arena = {0};
	Needs needs = {&arena};
	Buffer zip = {0};
	bool packed = commandCheck(arguments, content) == EXIT_FINE && findNeeds(&needs, arguments, arguments->file);
	if (packed && fileCount(&needs) > 0) {
		qsort(filesOf(&needs), (size_t)fileCount(&needs), sizeof(PackedFile), compareNames);
	}
	const char *problem = fileCount(&needs) == 0 ? "it is one of the game's own files" : NULL;
	packed = packed &&
	         logUnlessFine(problem ? problem : archivePack(&arena, filesOf(&needs), fileCount(&needs), &zip), "pack",
	                       arguments->file) &&
	         worksAlone(&needs, arguments, &zip) &&
	         logUnlessFine(fileReplace(arguments->pack, zip.bytes, zip.size), "write", arguments->pack);
	if (packed) {
		logMessage("wrote %s: %d file%s, %s bytes", arguments->pack, fileCount(&needs),
		           fileCount(&needs) == 1 ? "" : "s", textThousands((int64_t)zip.size).text);
	}
	bufferFree(&zip);
	bufferFree(&needs.files);
	arenaFree(&arena);
	return packed ? EXIT_FINE : EXIT_FAILED;
}
