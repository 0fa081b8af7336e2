/* Which files make up the data, and in what order: the data folder's, then the mode's, then the player's own,
 * and last the course's. Each is followed at once by those that its "include" names. */
#pragma once

#include "content/content.h"
#include "content/load/loader.h"

/* `chosen`, or the game's own if that is NULL. */
const char *dataFolder(Arena *arena, const char *chosen);
/* Reads and parses them into the content's `sources`. With no player's file, it reads the folder of `extra`, a mode,
 * unless that is UNSET. `bulletMl` gets the files that are known before any pattern is read. */
void dataFilesRead(Content *content, BulletMlFiles *bulletMl, const ContentRequest *request, int extra, Errors *errors);
