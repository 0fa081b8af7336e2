/* Files and folders. A function that returns `const char *problem` gives NULL on success, else the reason.
 * Those that only look or read also take paths that lead into a zip: see archive.h. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* The folder that holds data/, gfx/ and the rest: the program's own, the installed one, or else the checkout's. */
const char *gameFolder(void);
/* Where a player's own files are kept, made if need be. NULL if there can be none. */
const char *userFolder(Arena *arena);

/* Gives a path that came from the system the forward slashes that all others have. */
void pathAdopt(char *path);
const char *pathFolder(Arena *arena, const char *path);
const char *pathName(const char *path);
/* `ending` is such as ".zip", and matches in any letter case. */
bool pathHasEnding(const char *path, const char *ending);
/* Whether Windows takes its name, such as con.txt, for a device. A name that the game makes up avoids these on every
 * system, since the file may be sent to a friend. */
bool pathNamesDevice(const char *path);
/* Absolute and with links followed. NULL if nothing is there. */
const char *pathResolve(Arena *arena, const char *path);
/* The same for where a file would be written, which need not exist yet. Never NULL. */
const char *pathTarget(Arena *arena, const char *path);
/* A quick pathResolve for a name in a resolved folder. NULL if it can't tell, as for a link or what is in a zip. */
const char *pathOfPlainFile(Arena *arena, const char *folder, const char *name);
/* Both must be resolved. */
bool pathIsInside(const char *path, const char *folder);
/* Relative to the working folder if it lies inside. */
const char *pathShorten(const char *path);

/* Changes whenever the file is written or replaced; 0 if it is missing. */
uint64_t fileStamp(const char *path);
/* A hash of the path and its stamp, which says whether what was read from it is still good. NULL gives 0. */
uint64_t fileIdentity(const char *path);
/* When it was last written, in seconds since 1970. */
int64_t fileTime(const char *path);
bool fileExists(const char *path);
/* Not a folder, a pipe or a device. */
bool fileIsPlain(const char *path);
/* A zip counts as one, unless it is unusable. */
bool fileIsFolder(const char *path);
bool fileIsEmpty(const char *path);
/* Whether it leads into a zip, where a file can be read only by fileRead, and can't be written. */
bool fileIsInZip(const char *path);
/* Whether both exist and are the same file, by whatever link or spelling. */
bool filesAreOne(const char *a, const char *b);
const char *fileRead(const char *path, size_t limit, Buffer *out);
/* For a library that reads it, and then closes it. It can't be in a zip. Gives -1 and sets errno on failure. */
int fileOpenDescriptor(const char *path);
/* Writes a whole draft, then renames it into place: a crash or a full disk leaves the old file as it was. It keeps
 * that file's permissions. */
const char *fileReplace(const char *path, const void *bytes, size_t size);
/* What would stop fileReplace, as far as can be told without writing. */
const char *fileCheckWritable(const char *path);

/* Over any file that is at `to`. */
const char *fileRename(const char *from, const char *to);
void fileDelete(const char *path);

/* A hidden, unused path in the folder, at which to write a file or a folder before renaming it into place. */
const char *draftPath(Arena *arena, const char *folder, const char *ending);
/* Deletes what ended processes have left at such paths. Making a new one does this too. */
void folderClearDrafts(const char *folder);

typedef LIST(const char *) Paths;

const char *folderMake(const char *path);
/* The paths in a folder that end so, sorted, less hidden ones such as the ._waves.json that macOS leaves. An empty
 * ending gives all that is there, even . and .. */
Paths folderList(Arena *arena, const char *folder, const char *ending);

enum { LOCK_FAILED = -1 };

/* Keeps other copies of the game out until it is released or this one dies. */
int lockTake(const char *path, bool wait);
void lockRelease(int lock);
