/* Private to editor/: a project's parts, and what its files call in one another. */
#pragma once

#include "editor/document.h"
#include "editor/project.h"

typedef struct {
	const char *path;   /* where it is read from */
	const char *target; /* where it is written, which is elsewhere only for one of the game's own */
	Arena arena;        /* the document's */
	Document document;
	char *saved;                    /* what the disk held when the two were last brought together */
	char *beforeStep, *beforeEdit;  /* NULL unless the step or the edit in progress has changed it */
	uint64_t takenStamp, seenStamp; /* as of `saved`, and of the last look */
	bool isMissing;                 /* from the disk */
	bool isBlocked;                 /* the disk has text that can't be taken in */
} File;

/* Files that together make a mod or the game, in the order in which they are loaded. */
typedef POOL(File *, MAX_SOURCES) Files;

typedef struct {
	File *file;
	char *before, *after;
	bool startsStep;
} Change;

struct Project {
	Arena arena;
	Arena scratch; /* emptied at each tick */
	const char *dataFolder, *resolvedData;
	AssetPolicy assets;
	Memo assetMemo;
	Files known; /* every file that the mod has included, the first one first */
	Files own, game;
	LIST(Change) history;
	int done; /* the changes after these can be redone */
	int revision, loadedRevision, keptRevision;
	double nextLook, keptAt;
	bool failsToKeep; /* the recovery file, and the player has been told */
	cJSON *joined;    /* the lists that projectValue has made of several files' */
	Errors errors;
	Buffer message, toldMessage;
};

/* texts.c */
/* Frees the old text, and copies the new one unless it is NULL. */
void textKeep(char **slot, const char *text);
File *fileStart(Project *project, Files *files, const char *path, const char *text);
/* The known file with that path, which is read if it is new. NULL if it can't be. */
File *fileOpen(Project *project, const char *path);
/* Gives the reason if it can't be read as text. */
const char *fileReadText(Arena *arena, const char *path, const char **text);
void fileSetText(Project *project, File *file, const char *text);
bool fileIsEdited(const File *file);
void fileClose(File *file);
void includesFollow(Project *project);
/* Returns false, so that a failure can be told and returned at once. */
bool projectTell(Project *project, const char *format, ...) PRINTF_LIKE(2, 3);

/* history.c */
/* Changes the text as part of the step in progress. */
void stepChange(Project *project, File *file, const char *text);
void historyFree(Project *project);

/* edits.c */
/* The text of the game's first file with this list, and in it the items of all its files. */
const char *gameListText(Project *project, const char *key);

/* disk.c */
/* Takes in what has changed on the disk. A patient look waits until a change has stood for one look. */
void diskLook(Project *project, bool isPatient);

/* recovery.c */
void recoveryRestore(Project *project);
/* Writes the unsaved work to the player's folder, or clears it away if there is none. */
void recoveryKeep(Project *project);
/* Keeps a text that would otherwise be lost, and returns its path; or NULL. */
const char *recoverySetAside(Project *project, const char *name, const char *text);
