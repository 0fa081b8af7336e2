/* One mod being edited, with the files that it includes. Their text is the only state, and an edit changes no more of
 * it than it must.
 *
 * An address is a JSON pointer into the mod as a whole, such as "/waves/2/groups/0/x" or "/enemies/scout/health". Keys
 * match as the loader matches them, waves count on across included files, and a list of one that is written without
 * brackets is still item 0. */
#pragma once

#include "content/content.h"

typedef struct Project Project;

typedef struct {
	const char *path;       /* a file or a folder; one that isn't there is a new mod */
	const char *dataFolder; /* NULL for the game's own */
	AssetPolicy assets;
	bool copiesGame;   /* a new mod starts with the game's waves, and not with one small wave */
	const char *title; /* of a new mod; NULL to go by its path */
} ProjectRequest;

/* NULL, with the reason in `errors`, for what can't be edited. A mod with mistakes does open. A file of the game's own
 * data, or no path at all, starts a copy of the game in the player's mods folder. Work that was never saved is brought
 * back. */
Project *projectOpen(const ProjectRequest *request, Errors *errors);
/* Unsaved work is kept for the next opening, unless projectDiscard came first. */
void projectClose(Project *project);
/* The mod's first file. */
const char *projectPath(const Project *project);

/* The value as written, whether it is the mod's own or comes through `like` or from the game's data. NULL if there is
 * none. It lasts until projectRevision changes. */
const cJSON *projectValue(Project *project, const char *address);
/* Its text, comments and all, or NULL. */
const char *projectText(Project *project, Arena *arena, const char *address);
bool projectIsOwn(Project *project, const char *address);
/* The items of a list: 0 if there is none, and 1 for a value without brackets. */
int projectCount(Project *project, const char *address);
/* Goes up with every change to the text. */
int projectRevision(const Project *project);

/* An edit that can't be made changes nothing, returns false, and leaves a message. One to something inherited first
 * copies the key concerned into the mod. */

/* Adds the key, and the objects that lead to it, if need be. */
bool projectSet(Project *project, const char *address, const char *json);
bool projectSetNumber(Project *project, const char *address, double number);
bool projectSetString(Project *project, const char *address, const char *text);
/* The new item gets the address, whose last part may be the list's length, or "-" for the same. */
bool projectInsert(Project *project, const char *address, const char *json);
/* An item or a key. What the key had replaced is inherited again. */
bool projectRemove(Project *project, const char *address);
/* An item, within its list or to another. `to` is its address afterwards. */
bool projectMove(Project *project, const char *from, const char *to);
/* The copy of an item comes straight after it. */
bool projectDuplicate(Project *project, const char *address);

/* The edits since the last call become one step to undo. */
void projectEndStep(Project *project);
/* Takes those edits back instead, as for a drag that is given up. */
void projectCancelStep(Project *project);
bool projectCanUndo(const Project *project);
bool projectCanRedo(const Project *project);
bool projectUndo(Project *project);
bool projectRedo(Project *project);

bool projectIsDirty(const Project *project);
/* False, with a message, if anything is left unsaved. */
bool projectSave(Project *project);
/* Goes back to what is saved, as a step that can be undone. */
void projectDiscard(Project *project);

/* Call it every tick. It takes in changes made to the files, keeps unsaved work safe, and loads the text if that has
 * changed, as it has at first. Returns the new content, which the caller frees, or NULL if there is none. */
Content *projectTick(Project *project);
/* Keeps unsaved work safe at once. projectTick does so only once a second, so call this before its ticks stop. */
void projectKeepWork(Project *project);
/* Has the next tick load the text though it hasn't changed, as when a picture has. */
void projectReload(Project *project);
/* A content of the caller's own from the text as it stands, or NULL. */
Content *projectLoad(Project *project, Errors *errors);
/* From projectTick's last load. With a count of 0, any text is warnings. */
const Errors *projectErrors(const Project *project);
/* What the player should be told, once, or NULL. It lasts until the next call. */
const char *projectTakeMessage(Project *project);

/* JSON for a number, to at most four decimals, and for a string. */
const char *jsonNumber(Arena *arena, double number);
const char *jsonString(Arena *arena, const char *text);
/* The address of a key, which may hold any character, in the object at `address`. */
const char *addressOfKey(Arena *arena, const char *address, const char *key);

typedef POOL(const char *, MAX_NESTING / 2) AddressParts;

/* One that isn't well formed has no parts. */
AddressParts addressParse(Arena *arena, const char *text);
