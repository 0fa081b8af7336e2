/* Tells a mission from a wave file, and reads the keys that only a mission has. */
#pragma once

#include "content/mission.h"

/* Whether the file is a mission, before it has been checked. */
bool missionIsIn(const cJSON *root);
/* The mode that a file's "kind" names, before the file has been checked. */
ModeId missionKindIn(const cJSON *root);
/* Takes the mission's own keys out of the file, leaving the sections that any file can have. Returns them for
 * missionRead, or NULL if the file is no mission. */
cJSON *missionDetach(cJSON *root);
/* Reads those keys, once the rest of the game has been read, and deletes them. */
const Mission *missionRead(Loader *loader, const Source *source, cJSON *keys);
