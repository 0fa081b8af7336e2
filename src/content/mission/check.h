/* The parts of reading a mission that its tables call on. */
#pragma once

#include "content/mission.h"

/* Compiles one line of a script: the text that is at the end of the loader's trail. */
void lineCompile(Loader *loader, const char *text, Line *line);
/* Reads the map, ties scripts to objectives, and makes sure that every objective can be met. */
void missionCheck(Loader *loader, void *object);
/* Makes sure that the tiles, enemies and scripts are such as the mission's mode can play. */
void missionCheckFit(Loader *loader, const Mission *mission);
