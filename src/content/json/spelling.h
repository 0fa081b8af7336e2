/* Finds files as Windows and macOS would: in any letter case, and with accents composed or not. */
#pragma once

#include "base/memo.h"
#include "platform/system/files.h"

/* The folders that have been listed so far. Zeroed, it is empty; it lives in the arena that it is used with. */
typedef struct {
	struct Listing *newest;
	struct {
		const char *given, *resolved;
	} folders[61];  /* the latest that paths lay in, by hash */
	Memo *resolved; /* optional: where paths led, which may outlast a load */
} Listings;

/* What `relative` can mean inside `folder`: the exact path alone if it is there, or else those spelt otherwise. */
Paths spellingsOf(Arena *arena, Listings *listings, const char *folder, const char *relative);
/* The problem to report when there are two or more. */
const char *spellingsClash(Arena *arena, Paths spellings);
/* The one spelling that there is, or else the path as given. */
const char *spellingIn(Arena *arena, const char *folder, const char *relative);
