/* The installed mods, as the Mods menu knows them. It reads no more of each than has been looked at, so that hundreds
 * cost little. The one Shelf is the state of modsScreen, which the screens over that share. */
#pragma once

#include "app/state.h"
#include "content/mods.h"

enum { PICTURE_WIDTH = 304, PICTURE_HEIGHT = 171 };

typedef struct {
	InstalledMod installed;
	Arena arena;        /* It holds the summary and the errors. */
	ModSummary summary; /* Its title is NULL until its row comes into view. */
	bool isChecked;
	Buffer pictures;     /* The paths of those that must be decoded before it is checked, each with its NUL. */
	size_t picturesDone; /* in bytes of that */
	const char *errors;  /* NULL if none have been found. */
	uint64_t stamp;      /* Of all its files, when it was last looked at. */
} ShelvedMod;

typedef struct {
	Arena arena;
	LIST(ShelvedMod) mods;
	const char *folder; /* May be NULL. */
	uint64_t stamp;
	Buffer wanted; /* The path of a mod to select, once it is listed. */
	Content *game; /* Only its files, which are parsed once for all the checks. NULL until one is near. */

	ShelvedMod *seen; /* The one on the card, or NULL. */
	int seenTicks;
	int picture;     /* The image of that one. */
	Vec pictureSize; /* Zero while there is none. */
} Shelf;

Shelf *shelfOf(const App *app);
/* Lists the mods again if their folders have changed, and returns whether it has. */
bool shelfRefresh(Shelf *shelf);
const ModSummary *shelfSummary(ShelvedMod *mod);
/* Call it each tick, with the mod on the card or NULL. Once the player rests on one, it is checked, and then watched.
 */
void shelfLookAt(App *app, ShelvedMod *mod);
/* Loads it, unless that has been done, and returns whether it has no errors. */
bool shelfCheck(const App *app, ShelvedMod *mod);
void shelfFree(Shelf *shelf);
