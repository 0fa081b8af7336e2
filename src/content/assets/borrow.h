/* Fills in the sprites and sounds that the code uses by name. Data from an earlier version lacks the newer ones, and
 * borrows them from the game's own data/. */
#pragma once

#include "content/content.h"

/* Takes those that the data defines, of the mode's and the common ones. Returns whether that was all of them. */
bool builtinsFind(Loader *loader, Content *content, ModeId mode);
/* Takes the rest from the content's `lender`, which may be NULL. One that is still missing is an error, but in a
 * replay's data it becomes a silent sound or a sprite with no picture. */
void builtinsBorrow(Loader *loader, Content *content, ModeId mode);
/* Reports a definition that the game can't do without. */
void builtinReportMissing(Loader *loader, const Content *content, Section section, const char *name);
