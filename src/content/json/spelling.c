#include "content/json/spelling.h"

#include "base/text.h"

#include <string.h>

/* Links that lead back to their own folder could double the spellings at every step. */
enum { MOST_SPELLINGS = 8 };

typedef POOL(const char *, MOST_SPELLINGS) Spellings;

typedef struct Listing {
	struct Listing *older;
	const char *folder;
	Paths paths;
	const char **folded; /* the name of each */
} Listing;

static const Listing *listingOf(Arena *arena, Listings *listings, const char *folder)
{
	Listing *listing = listings->newest;
	while (listing && strcmp(listing->folder, folder) != 0) {
		listing = listing->older;
	}
	if (!listing) {
		listing = arenaAllocate(arena, sizeof *listing);
		*listing = (Listing){listings->newest, folder, folderList(arena, folder, "")};
		listing->folded = arenaAllocate(arena, (size_t)listing->paths.count * sizeof(char *));
		for (int i = 0; i < listing->paths.count; i++) {
			listing->folded[i] = textFold(arena, pathName(listing->paths.items[i]));
		}
		listings->newest = listing;
	}
	return listing;
}

static Spellings stepInto(Arena *arena, Listings *listings, Spellings folders, const char *name)
{
	const char *folded = textFold(arena, name);
	Spellings found = {0};
	for (int i = 0; i < folders.count; i++) {
		const Listing *listing = listingOf(arena, listings, folders.items[i]);
		for (int j = 0; j < listing->paths.count && !POOL_IS_FULL(found); j++) {
			if (strcmp(listing->folded[j], folded) == 0) {
				found.items[found.count++] = listing->paths.items[j];
			}
		}
	}
	return found;
}

static const char *withoutLastSlash(Arena *arena, const char *folder)
{
	return folder[0] && folder[1] && textEndsWith(folder, "/") ? arenaText(arena, folder, strlen(folder) - 1) : folder;
}

static Spellings stepOut(Arena *arena, Spellings folders)
{
	Spellings found = {0};
	for (int i = 0; i < folders.count; i++) {
		const char *parent = withoutLastSlash(arena, pathFolder(arena, folders.items[i]));
		if (found.count == 0 || strcmp(found.items[found.count - 1], parent) != 0) {
			found.items[found.count++] = parent;
		}
	}
	return found;
}

static const char *joined(Arena *arena, const char *folder, const char *relative)
{
	return arenaPrint(arena, "%s/%s", withoutLastSlash(arena, folder), relative);
}

Paths spellingsOf(Arena *arena, Listings *listings, const char *folder, const char *relative)
{
	const char *exact = joined(arena, folder, relative);
	bool isExact = fileExists(exact);
	Spellings found = {1, {isExact ? exact : withoutLastSlash(arena, folder)}};
	for (const char *next = relative; !isExact && *next && found.count > 0; next += *next == '/') {
		const char *name = arenaText(arena, next, strcspn(next, "/"));
		next += strlen(name);
		if (strcmp(name, "..") == 0) {
			found = stepOut(arena, found);
		} else if (*name && strcmp(name, ".") != 0) {
			found = stepInto(arena, listings, found, name);
		}
	}
	return (Paths){arenaCopy(arena, found.items, sizeof found.items), found.count};
}

const char *spellingsClash(Arena *arena, Paths spellings)
{
	return arenaPrint(arena, "it could mean \"%s\" or \"%s\"; spell it exactly as one of them, or rename one",
	                  pathShorten(spellings.items[0]), pathShorten(spellings.items[1]));
}

const char *spellingIn(Arena *arena, const char *folder, const char *relative)
{
	Paths spellings = spellingsOf(arena, &(Listings){0}, folder, relative);
	return spellings.count == 1 ? spellings.items[0] : joined(arena, folder, relative);
}
