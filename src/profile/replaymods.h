/* Which of a replay's files came from which mod, and where those mods are on the machine that plays it. */
#pragma once

#include "profile/replay.h"

/* Fills in `mod`, `partOf` and `folder`. There is a file for each of the content's sources. */
void replayModsName(Arena *arena, const Content *content, ReplayFile *files);
/* Looks for each mod among `given`, the installed ones and the files beside the replay, and moves the paths of its
 * texts into the one that it finds. It lists the others in the replay's `missingMods`. */
void replayModsFind(Replay *replay, SourceText *texts, PlayerFiles given);
/* Their titles, as in "Moths + Hard mode", or "" for none. */
const char *replayModsTitle(Arena *arena, const ReplayHeader *header);
