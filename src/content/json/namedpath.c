#include "content/json/namedpath.h"

#include "base/random.h"

#include <string.h>

#define NOT_FOUND "there is no such file beside this one or in the game's folder"
#define OUTSIDE "a path must be relative, and stay inside this file's folder or the game's"

typedef POOL(const char *, 3) Folders;

/* NULL if it is missing. */
static const char *resolveFolder(Arena *arena, Listings *listings, const char *folder)
{
	size_t slot = (size_t)(hashText(0, folder) % COUNT_OF(listings->folders));
	if (!listings->folders[slot].given || strcmp(listings->folders[slot].given, folder) != 0) {
		listings->folders[slot].given = folder;
		listings->folders[slot].resolved = pathResolve(arena, folder);
	}
	return listings->folders[slot].resolved;
}

/* NULL if it is missing. Resolving asks the system about every folder on the way, so it is done as seldom as can be. */
static const char *resolve(Arena *arena, Listings *listings, const char *path)
{
	const char *folder = resolveFolder(arena, listings, pathFolder(arena, path));
	const char *plain = folder ? pathOfPlainFile(arena, folder, pathName(path)) : NULL;
	if (plain || !folder) {
		return plain;
	}
	Memo *memo = listings->resolved;
	uint64_t stamp = fileStamp(path), key = hashText(stamp, path);
	const char *known = stamp ? memoFind(memo, key) : NULL;
	if (known && fileStamp(known) == stamp) {
		return arenaText(arena, known, strlen(known));
	}
	const char *resolved = stamp ? pathResolve(arena, path) : NULL;
	if (resolved) {
		memoKeep(memo, key, resolved, strlen(resolved) + 1);
	}
	return resolved;
}

/* NULL if it is missing, or leads out of all the folders. */
static const char *confine(Arena *arena, Listings *listings, const Folders *folders, const char *path,
                           const char **problem)
{
	const char *resolved = resolve(arena, listings, path);
	for (int i = 0; resolved && i < folders->count; i++) {
		if (pathIsInside(resolved, folders->items[i])) {
			return resolved;
		}
		*problem = OUTSIDE;
	}
	return NULL;
}

/* The exact spelling is tried in every folder before any other. */
const char *namedPathFind(Arena *arena, Listings *listings, const Source *source, const char *shared, const char *typed,
                          const char **problem)
{
	const char *offered[] = {source->folder, source->outerFolder, shared}, *path = NULL;
	Folders folders = {0};
	for (int i = 0; i < COUNT_OF(offered); i++) {
		if (offered[i]) {
			folders.items[folders.count++] = offered[i];
		}
	}
	*problem = *typed == '/' ? OUTSIDE : NOT_FOUND;
	for (int i = 0; i < folders.count && !path; i++) {
		path = confine(arena, listings, &folders, arenaPrint(arena, "%s/%s", folders.items[i], typed), problem);
	}
	for (int i = 0; i < folders.count && !path; i++) {
		Paths spellings = spellingsOf(arena, listings, folders.items[i], typed);
		Paths inside = {spellings.items, 0};
		EACH (const char *, spelling, spellings) {
			const char *resolved = confine(arena, listings, &folders, *spelling, problem);
			if (resolved) {
				inside.items[inside.count++] = *spelling;
				path = resolved;
			}
		}
		if (inside.count > 1) {
			*problem = spellingsClash(arena, inside);
			return NULL;
		}
	}
	return path;
}
