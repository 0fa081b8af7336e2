/* A file, or a folder with all that is in it. Hidden files are left out of copies and comparisons, and so are links
 * that lead out of the folder or to another folder. Each `const char *` is NULL on success, or else the reason. A
 * zip counts as a file, unless a slash follows its name. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_TREE_BYTES = 512 << 20, MAX_TREE_FILES = 10000 };

/* It differs once any of the files has changed. */
uint64_t treeStamp(const char *path);
/* Any failure shows when the file at `path` is written. */
void foldersMakeAbove(Arena *arena, const char *path);
/* It overwrites no file, and makes the folders that it needs. After a failure, part of the copy may be left. */
const char *treeCopy(const char *from, const char *to);
/* Nothing may be at `to`. */
const char *treeMove(const char *from, const char *to);
bool treesMatch(const char *a, const char *b);
/* It follows no link. */
void treeDelete(const char *path);
