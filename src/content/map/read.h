/* Turns a mission's rows of symbols into its Map, and what stands on it into the mission's entities. */
#pragma once

#include "content/mission.h"

/* NULL after an error. */
Map *mapRead(Loader *loader, Mission *mission, const Setting *setting, int mostCells);
/* Reports an error at that cell's place in the file. */
void mapFail(Loader *loader, Cell cell, const char *problem);
