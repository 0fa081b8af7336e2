#include "content/mods.h"

#include "base/text.h"
#include "content/json/namedpath.h"
#include "content/load/fields.h"

#include <string.h>

const char *modName(Arena *arena, const char *path)
{
	const char *resolved = *pathName(path) ? path : pathResolve(arena, path);
	if (resolved && textMeans(pathName(resolved), MOD_FILE) && fileExists(resolved)) {
		return modName(arena, pathFolder(arena, resolved));
	}
	const char *name = pathName(resolved ? resolved : path), *dot = strrchr(name, '.');
	bool isFile = pathHasEnding(name, ".json") || pathHasEnding(name, ".zip");
	return arenaText(arena, name, isFile ? (size_t)(dot - name) : strlen(name));
}

const char *modsFolder(Arena *arena)
{
	const char *user = userFolder(arena);
	return user ? arenaPrint(arena, "%s/mods", user) : NULL;
}

static void addMods(Arena *arena, InstalledMods *mods, Paths paths, bool isShipped)
{
	EACH (const char *, path, paths) {
		const char *name = pathName(*path);
		bool isMod = !fileIsPlain(*path) || pathHasEnding(name, ".json") || pathHasEnding(name, ".zip");
		if (isMod && *name != '.' && strcmp(name, "__MACOSX") != 0) {
			mods->items[mods->count++] = (InstalledMod){modName(arena, *path), *path, isShipped};
		}
	}
}

InstalledMods modsInstalled(Arena *arena)
{
	const char *folder = modsFolder(arena);
	Paths own = folder ? folderList(arena, folder, "") : (Paths){0};
	Paths shipped = folderList(arena, arenaPrint(arena, "%s/mods", gameFolder()), "");
	InstalledMods mods = {arenaAllocate(arena, (size_t)(own.count + shipped.count) * sizeof(InstalledMod)), 0};
	addMods(arena, &mods, own, false);
	addMods(arena, &mods, shipped, true);
	return mods;
}

const char *modFind(Arena *arena, const char *name)
{
	const char *wanted = textFold(arena, name);
	InstalledMods mods = modsInstalled(arena);
	EACH (const InstalledMod, mod, mods) {
		if (strcmp(textFold(arena, mod->name), wanted) == 0) {
			return mod->path;
		}
	}
	return NULL;
}

const char *modMainFile(Arena *arena, const char *path, const char **problem)
{
	*problem = archiveIsPath(path) && fileIsPlain(path) ? archiveProblem(arena, path) : NULL;
	if (*problem) {
		*problem = arenaPrint(arena, "can't use this zip: %s", *problem);
		return path;
	}
	if (!fileIsFolder(path)) {
		return path;
	}
	const char *file = spellingIn(arena, path, MOD_FILE);
	*problem = fileExists(file) ? NULL : "a mod's folder needs a " MOD_FILE ", and this has none";
	return file;
}

static const char *textOf(Arena *arena, const cJSON *about, const char *key)
{
	const char *text = cJSON_GetStringValue(jsonMember(about, key));
	size_t length = 0;
	text = textTrim(text ? text : "", &length);
	Buffer safe = {0};
	textAppendSafely(&safe, text, length < 4 * MAX_TEXT ? length : 4 * MAX_TEXT);
	text = arenaText(arena, bufferText(&safe), safe.size);
	bufferFree(&safe);
	return text;
}

ModSummary modSummary(Arena *arena, const char *path)
{
	Arena scratch = {0};
	Errors errors = {0};
	Source source = {0};
	const char *problem = NULL, *file = modMainFile(&scratch, path, &problem);
	if (problem) {
		errorInFile(&errors, path, "%s", problem);
	} else if (sourceRead(&source, &scratch, file, &errors)) {
		sourceParse(&source, &errors);
	}
	const cJSON *about = jsonMember(source.root, "about");
	ModSummary summary = {textOf(arena, about, "title"), textOf(arena, about, "author"),
	                      textOf(arena, about, "version"), textOf(arena, about, "description")};
	summary.title = *summary.title ? summary.title : modName(arena, path);
	const char *picture = textOf(&scratch, about, "picture");
	summary.picture = *picture ? namedPathFind(arena, &(Listings){0}, &source, gameFolder(), picture, &problem) : NULL;
	summary.errors = errors.count > 0 ? arenaText(arena, errors.text.bytes, errors.text.size) : NULL;
	sourceFree(&source);
	errorsFree(&errors);
	arenaFree(&scratch);
	return summary;
}

const char *modTitlesJoin(Arena *arena, const char *titles, const char *title)
{
	return arenaPrint(arena, "%s%s%s", titles, *titles ? " + " : "", title);
}

const char *modFindTitled(Arena *arena, const char *title)
{
	InstalledMods mods = modsInstalled(arena);
	EACH (const InstalledMod, mod, mods) {
		if (strcmp(modSummary(arena, mod->path).title, title) == 0) {
			return mod->path;
		}
	}
	return NULL;
}
