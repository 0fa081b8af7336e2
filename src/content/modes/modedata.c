#include "content/modes/modedata.h"

#define DECLARE(id, kind, name) extern const ModeData name##Data;
#define DATA(id, kind, name) &name##Data,
#define KIND(id, kind, name) kind,

EACH_MODE(DECLARE)

const ModeData *const modeData[MODE_COUNT] = {EACH_MODE(DATA)};
const char *const missionKindNames[] = {EACH_MODE(KIND) NULL};

const char *modeKindsWhere(Arena *arena, bool (*test)(const ModeData *mode), const char *quote, const char *joiner)
{
	const char *list = "";
	for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
		if (test(modeData[mode])) {
			list = arenaPrint(arena, "%s%s%s%s%s", list, *list ? joiner : "", quote, missionKindNames[mode], quote);
		}
	}
	return list;
}

bool modeHasMap(const ModeData *mode)
{
	return mode->map != NULL;
}

bool modeHasWaves(const ModeData *mode)
{
	return mode->hasWaves;
}

const Setting *missionSetting(const Mission *mission, const Game *game)
{
	return *(const Setting *const *)fieldIn(modeData[mission->kind]->section, game);
}
