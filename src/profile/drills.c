#include "profile/drills.h"

#include <string.h>

#define COUNT WHOLE(0, 1000000000, 0)

static const Field drillFields[] = {
	{KEY(Drill, name), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(Drill, wave), COUNT},
	{KEY(Drill, phase), COUNT},
	{KEY(Drill, difficulty), CHOICE(difficultyNames)},
	{KEY(Drill, attempts), COUNT},
	{KEY(Drill, clears), COUNT},
	{KEY(Drill, bestScore), BIG},
	{KEY(Drill, fewestHits), WHOLE(UNSET, 1000000000, UNSET)},
	{KEY(Drill, bestTicks), COUNT},
};

static const Type drillType = {TYPE(Drill, "drill", drillFields, NULL)};

static const Field fileFields[] = {
	STORED_FIELDS,
	{KEY(DrillFile, drills), OBJECT(drillType), .most = 1000000},
};

static const Type fileType = {TYPE(DrillFile, "practice file", fileFields, NULL)};
static void addResult(void *stored, Arena *arena, const void *before, const void *after);
static const Format format = {&fileType, 1, addResult};

DrillFile drillsLoad(Store *store, Arena *arena)
{
	DrillFile file;
	storeLoad(store, &format, storeProgressName(store, arena, "practice.json"), arena, &file);
	return file;
}

static bool sameDrill(const Drill *a, const Drill *b)
{
	return a->wave == b->wave && a->phase == b->phase && a->difficulty == b->difficulty &&
	       strcmp(a->name, b->name) == 0;
}

Drill drillsFind(const DrillFile *file, Drill wanted)
{
	EACH (const Drill, drill, file->drills) {
		if (sameDrill(drill, &wanted)) {
			return *drill;
		}
	}
	return (Drill){.name = wanted.name, wanted.wave, wanted.phase, wanted.difficulty, .fewestHits = UNSET};
}

static void addResult(void *stored, Arena *arena, const void *before, const void *after)
{
	(void)before;
	DrillFile *file = stored;
	const Drill *result = ((const DrillFile *)after)->drills.items;
	Drill *drills = arenaAllocate(arena, (size_t)(file->drills.count + 1) * sizeof *drills), *record = drills;
	*record = drillsFind(file, *result);

	record->attempts += result->attempts;
	record->clears += result->clears;
	if (result->fewestHits != UNSET) {
		bool first = record->fewestHits == UNSET;
		record->fewestHits = first ? result->fewestHits : minInt(record->fewestHits, result->fewestHits);
		record->bestTicks = first ? result->bestTicks : minInt(record->bestTicks, result->bestTicks);
		record->bestScore = result->bestScore > record->bestScore ? result->bestScore : record->bestScore;
	}
	int count = 1;
	EACH (const Drill, drill, file->drills) {
		if (!sameDrill(drill, result)) {
			drills[count++] = *drill;
		}
	}
	file->drills.items = drills;
	file->drills.count = count;
}

DrillFile drillsAdd(Store *store, Arena *arena, const Drill *result)
{
	storeChange(store, &format, storeProgressName(store, arena, "practice.json"), NULL,
	            &(DrillFile){.drills = {(Drill *)result, 1}});
	return drillsLoad(store, arena);
}
