/* Finds what an address means, in the mod or in what it inherits. */
#pragma once

#include "editor/state.h"

/* UNSET if the part is no number. */
int addressIndex(const char *part);

/* As far as an address leads. */
typedef struct {
	File *file;
	const cJSON *node, *parent; /* they are one for a list's only item, written without brackets */
	int depth;                  /* how many of its parts were found */
	bool isInherited;
} Spot;

/* Within those files alone. If they lack its first part, the spot is the first file's root. */
Spot spotIn(const Files *files, const AddressParts *address);
/* Through `like` and the game's data too. */
Spot spotFind(Project *project, const AddressParts *address);

/* Whether the top-level key is a section of names, or a list that runs on from file to file. */
bool keyHoldsNames(const char *key);
bool keyJoins(const char *key);

/* For a list that may be null, missing, or one item without brackets. */
int listCount(const cJSON *list);
const cJSON *listItem(const cJSON *list, int index);
const cJSON *fileMember(const File *file, const char *key);
int joinedCount(const Files *files, const char *key);
