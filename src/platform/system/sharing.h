/* How files and links get into the game and out of it, which differs between a desktop and a web page. Whatever comes
 * in arrives as a drop: see devicesTakeDrop. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

/* On a desktop the player can open the game's folders. A page has none to show, so it chooses and downloads files. */
bool sharingHasFolders(void);
/* Only where there are folders: opens one in the file manager. Returns the problem, or NULL. */
const char *folderShow(const char *path);
/* Only where there are no folders: asks the player for files, or for one folder. */
void sharingChoose(bool wantsFolder);
/* Downloads the file, or else shows the folder that it is in. Returns the problem, or NULL. */
const char *sharingHandOver(const char *path);

/* Puts a link on the clipboard: the fragment, after the page's address or else "starclaw:". */
void sharingCopyLink(const char *fragment);
/* Has the link that the player copied arrive. */
void sharingPasteLink(void);
