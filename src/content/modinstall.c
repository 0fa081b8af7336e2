#include "content/modinstall.h"

#include "base/text.h"
#include "content/link.h"
#include "content/lonefile.h"
#include "content/mods.h"
#include "platform/system/trees.h"

#include <ctype.h>
#include <string.h>

#define NO_FOLDER "there is no folder for mods"

enum { FIRST_BEYOND_ASCII = 0x80, LONGEST_LINKED_NAME = 40 };

/* The endings that an installed mod can have. A folder has none. */
static const char *const forms[] = {"", ".json", ".zip"};

static const char *numbered(Arena *arena, const char *folder, const char *name, int number)
{
	return arenaPrint(arena, number > 1 ? "%s/%s-%d" : "%s/%s", folder, name, number);
}

/* `stem` is a path without its ending. */
static bool isTaken(Arena *arena, const char *stem)
{
	bool taken = false;
	for (int i = 0; i < COUNT_OF(forms); i++) {
		taken |= fileExists(arenaPrint(arena, "%s%s", stem, forms[i]));
	}
	return taken;
}

static ModPlace moveIn(Arena *arena, const char *draft, const char *name, const char *form)
{
	for (int number = 1;; number++) {
		const char *stem = numbered(arena, modsFolder(arena), name, number),
				   *path = arenaPrint(arena, "%s%s", stem, form);
		if (!isTaken(arena, stem)) {
			return (ModPlace){path, treeMove(draft, path)};
		}
		if (treesMatch(draft, path)) {
			return (ModPlace){path, .wasThere = true};
		}
	}
}

/* A problem may lie in memory that the next call reuses, so the caller gets a copy, and no path. */
static ModPlace settled(Arena *arena, ModPlace place)
{
	return place.problem ? (ModPlace){.problem = arenaPrint(arena, "%s", place.problem)} : place;
}

static const char *formOf(const char *path)
{
	if (!fileIsPlain(path)) {
		return "";
	}
	return archiveIsPath(path) ? ".zip" : pathHasEnding(path, ".json") ? ".json" : NULL;
}

static ModPlace install(Arena *arena, const char *path, bool unpacks)
{
	const char *folder = modsFolder(arena), *form = formOf(path), *problem = NULL;
	if (!folder || !form) {
		return (ModPlace){.problem = folder ? "a mod is a .json file, a folder or a .zip" : NO_FOLDER};
	}
	const char *errors = modSummary(arena, path).errors, *name = modName(arena, path);
	if (errors) {
		return (ModPlace){.problem = arenaText(arena, errors, strcspn(errors, "\n"))};
	}
	folderMake(folder);
	/* A mod is written under a hidden name first, so that no half of one is ever listed. */
	const char *draft = draftPath(arena, folder, "");
	if (strcmp(form, ".json") == 0) {
		problem = loneFileCopy(arena, path, draft);
		form = fileIsPlain(draft) ? form : "";
	} else if (unpacks) {
		form = "";
		problem = treeCopy(pathFolder(arena, modMainFile(arena, path, &problem)), draft);
	} else {
		problem = treeCopy(path, draft);
	}
	name += strspn(name, ".");
	ModPlace place =
		settled(arena, problem ? (ModPlace){.problem = problem} : moveIn(arena, draft, *name ? name : "mod", form));
	treeDelete(draft);
	return place;
}

ModPlace modInstall(Arena *arena, const char *path)
{
	InstalledMods installed = modsInstalled(arena);
	EACH (const InstalledMod, mod, installed) {
		if (filesAreOne(mod->path, path)) {
			return (ModPlace){mod->path, .wasThere = true};
		}
	}
	return install(arena, path, false);
}

ModPlace modInstallUnpacked(Arena *arena, const char *path)
{
	return install(arena, path, true);
}

const char *modNameFor(Arena *arena, const char *title)
{
	char *name = arenaPrint(arena, "%s", textFold(arena, title)), *end = name;
	for (const char *at = name; *at; at++) {
		if ((unsigned char)*at >= FIRST_BEYOND_ASCII || isalnum((unsigned char)*at)) {
			*end++ = *at;
		} else if (end > name && end[-1] != '-') {
			*end++ = '-';
		}
	}
	end -= end > name && end[-1] == '-';
	*end = '\0';
	return *name ? name : "mod";
}

/* The ending keeps a stranger's mod from taking the name of an example, or of one of Windows' devices. */
static const char *nameForLinked(Arena *arena, const char *sent)
{
	Buffer safe = {0};
	textAppendSafely(&safe, sent, strlen(sent));
	const char *whole = textFold(arena, bufferText(&safe)), *end = whole;
	bufferFree(&safe);
	for (int i = 0; i < LONGEST_LINKED_NAME; i++) {
		textNext(&end);
	}
	const char *name = arenaText(arena, whole, (size_t)(end - whole));
	return arenaPrint(arena, "%s-link", modNameFor(arena, name));
}

/* As a zip it meets every check that zips do, and none of its own names reaches the disk. */
ModPlace modInstallLink(Arena *arena, const char *text)
{
	LinkedMod mod;
	Buffer zip = {0};
	const char *folder = modsFolder(arena), *problem = folder ? linkRead(arena, text, &mod) : NO_FOLDER;
	if (problem) {
		return (ModPlace){.problem = problem};
	}
	folderMake(folder);
	const char *draft = draftPath(arena, folder, ".zip");
	problem = archivePack(arena, mod.files.items, mod.files.count, &zip);
	problem = problem ? problem : fileReplace(draft, zip.bytes, zip.size);
	problem = problem ? problem : archiveProblem(arena, draft);
	problem = problem || !modSummary(arena, draft).errors ? problem : "its " MOD_FILE " can't be read as JSON";
	ModPlace place = settled(arena, problem ? (ModPlace){.problem = problem}
	                                        : moveIn(arena, draft, nameForLinked(arena, mod.name), ".zip"));
	treeDelete(draft);
	bufferFree(&zip);
	return place;
}

bool modIsUnwritten(const char *path)
{
	Arena arena = {0};
	bool isEmpty = !fileIsPlain(path);
	Paths inner = isEmpty ? folderList(&arena, path, "") : (Paths){0};
	EACH (const char *, entry, inner) {
		isEmpty &= *pathName(*entry) == '.';
	}
	arenaFree(&arena);
	return isEmpty && inner.count > 0;
}

ModPlace modMakeFolder(Arena *arena, const char *name)
{
	const char *folder = modsFolder(arena), *path = NULL;
	if (!folder) {
		return (ModPlace){.problem = NO_FOLDER};
	}
	for (int number = 1; !path || pathNamesDevice(path) || (isTaken(arena, path) && !modIsUnwritten(path)); number++) {
		path = numbered(arena, folder, name, number);
	}
	folderMake(folder);
	return settled(arena, (ModPlace){path, folderMake(path)});
}

const char *modsRemovedFolder(Arena *arena)
{
	const char *user = userFolder(arena);
	return user ? arenaPrint(arena, "%s/removed", user) : NULL;
}

ModPlace modRemove(Arena *arena, const char *path)
{
	const char *folder = modsRemovedFolder(arena), *name = modName(arena, path), *form = formOf(path), *stem = NULL;
	if (!folder) {
		return (ModPlace){.problem = NO_FOLDER};
	}
	for (int number = 1; !stem || isTaken(arena, stem); number++) {
		stem = numbered(arena, folder, name, number);
	}
	const char *moved = arenaPrint(arena, "%s%s", stem, form ? form : ""), *problem = folderMake(folder);
	return settled(arena, (ModPlace){moved, problem ? problem : treeMove(path, moved)});
}
