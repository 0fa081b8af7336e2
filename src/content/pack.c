#include "content/pack.h"

#include "base/random.h"
#include "content/link.h"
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
	return BUFFER_COUNT(&needs->files, PackedFile);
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
	const char *trial = draftPath(arena, pathFolder(arena, out), ".zip");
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

/* They are sorted, so that the same mod always packs to the same bytes. */
static bool findFiles(Needs *needs)
{
	const char *mod = lastFile(&needs->request->files);
	if (!findNeeds(needs, mod) ||
	    !isFine(needs, fileCount(needs) == 0 ? "it is one of the game's own files" : NULL, "pack", mod)) {
		return false;
	}
	needs->result->files = fileCount(needs);
	qsort(filesOf(needs), (size_t)fileCount(needs), sizeof(PackedFile), compareNames);
	return true;
}

static bool makeZip(const Needs *needs, const char *out, Buffer *zip)
{
	const char *problem = archivePack(needs->arena, filesOf(needs), fileCount(needs), zip);
	return isFine(needs, problem, "pack", lastFile(&needs->request->files)) && worksAlone(needs, out, zip);
}

Packing modPack(Arena *arena, const ContentRequest *request, const char *out)
{
	Packing result = {0};
	Needs needs = {arena, request, &result};
	Buffer zip = {0};
	result.isWritten = findFiles(&needs) && makeZip(&needs, out, &zip) &&
	                   isFine(&needs, fileReplace(out, zip.bytes, zip.size), "write", out);
	result.bytes = zip.size;
	bufferFree(&zip);
	bufferFree(&needs.files);
	return result;
}

/* It stops reading at the limit, so a mod with music is refused at once. */
static bool makeFragment(const Needs *needs, Buffer *fragment)
{
	Arena *arena = needs->arena;
	LinkedMod mod = {modName(arena, lastFile(&needs->request->files))};
	bool fits = fileCount(needs) <= MAX_LINK_FILES;
	size_t room = MAX_LINK_BYTES;
	for (int i = 0; i < fileCount(needs) && fits; i++) {
		Buffer bytes = {0};
		fits = !fileRead(filesOf(needs)[i].path, room, &bytes);
		room -= fits ? bytes.size : 0;
		mod.files.items[mod.files.count++] = (PackedFile){
			filesOf(needs)[i].name, .bytes = arenaCopy(arena, bufferText(&bytes), bytes.size), .size = bytes.size};
		bufferFree(&bytes);
	}
	needs->result->problem = fits ? linkWrite(arena, &mod, fragment) : linkTooLarge(arena);
	return !needs->result->problem;
}

/* A link is installed as a zip, so it must work as one. */
Packing modPackLink(Arena *arena, const ContentRequest *request)
{
	Packing result = {0};
	Needs needs = {arena, request, &result};
	Buffer fragment = {0}, zip = {0};
	result.isWritten = findFiles(&needs) && makeFragment(&needs, &fragment) &&
	                   makeZip(&needs, arenaPrint(arena, "%s/link.zip", needs.folder), &zip);
	result.fragment = arenaPrint(arena, "%s", bufferText(&fragment));
	result.bytes = fragment.size;
	bufferFree(&zip);
	bufferFree(&fragment);
	bufferFree(&needs.files);
	return result;
}
