/* Which files make up the data, and in what order: the data folder's, then the mode's, then the player's own. Each is
 * followed at once by those that its "include" names. */
#pragma once

#include "content/content.h"

/* Reads and parses them into the content's `sources`. With no player's file, it reads the folder of `extra`, a mode,
 * unless that is UNSET. */
void dataFilesRead(Content *content, const ContentRequest *request, int extra, Errors *errors);
