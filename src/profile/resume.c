#include "profile/resume.h"

#include "content/mods.h"

#include <string.h>

#define TOTAL(member) .key = #member, .offset = offsetof(Interrupted, totals.member), WHOLE(0, 1000000000, 0)

static const Field modFields[] = {
	{KEY(ResumeMod, path), .kind = FIELD_PATH, .flags = REQUIRED},
	{KEY(ResumeMod, title), .kind = FIELD_VERBATIM, .flags = REQUIRED},
};

static const Type modType = {TYPE(ResumeMod, "mod", modFields, NULL)};

static const Field runFields[] = {
	{KEY(Interrupted, run), BIG, .flags = REQUIRED},
	{KEY(Interrupted, data), BIG},
	{KEY(Interrupted, start), OBJECT(storedSetupType), .flags = REQUIRED},
	{KEY(Interrupted, file), .kind = FIELD_PATH},
	{KEY(Interrupted, folder), .kind = FIELD_PATH},
	{KEY(Interrupted, mods), OBJECT(modType), .most = MAX_PLAYER_FILES},
	{.key = "mode", .offset = offsetof(Interrupted, course), CHOICE(courseNames)},
	{.key = "shipName", .offset = offsetof(Interrupted, ships[0]), .kind = FIELD_TEXT},
	{.key = "shipName2", .offset = offsetof(Interrupted, ships[1]), .kind = FIELD_TEXT},
	{KEY(Interrupted, ranked), FLAG},
	{KEY(Interrupted, speed), WHOLE(1, 100, 100)},
	{KEY(Interrupted, splits), BIG, .most = MAX_SPLITS},
	{TOTAL(ticks)},
	{TOTAL(kills)},
	{TOTAL(grazes)},
	{TOTAL(bestChain)},
	{TOTAL(bombs)},
	{TOTAL(deaths)},
};

static const Type runType = {TYPE(Interrupted, "run", runFields, NULL)};

static const Field fileFields[] = {
	STORED_FIELDS,
	{KEY(ResumeFile, runs), OBJECT(runType), .most = MAX_INTERRUPTED},
};

static const Type fileType = {TYPE(ResumeFile, "resume file", fileFields, NULL)};
static void replaceRun(void *stored, Arena *arena, const void *before, const void *after);

static void refile(void *stored, const ScoreTables *tables)
{
	EACH (const Interrupted, run, ((ResumeFile *)stored)->runs) {
		((Interrupted *)run)->data = scoreTablesHash(tables, run->data);
	}
}

static const Format format = {&fileType, 3, replaceRun, refile};

ResumeFile resumeLoad(Store *store, Arena *arena)
{
	ResumeFile file;
	storeLoad(store, &format, "resume.json", arena, &file);
	return file;
}

PlayerFiles resumeFiles(const Interrupted *run)
{
	PlayerFiles files = oneFile(run->mods.count > 0 ? NULL : run->file);
	EACH (const ResumeMod, mod, run->mods) {
		files.items[files.count++] = mod->path;
	}
	return files;
}

const char *resumeTitle(Arena *arena, const Interrupted *run)
{
	const char *titles = run->mods.count == 0 && run->file ? pathName(run->file) : "";
	EACH (const ResumeMod, mod, run->mods) {
		titles = modTitlesJoin(arena, titles, mod->title);
	}
	return titles;
}

bool resumeIsWorthless(const StageSetup *start, int wavesFlown)
{
	return setupScore(start) == 0 && wavesFlown == 0;
}

static void dropLeastWanted(Interrupted *runs, int count)
{
	int dropped = count - 1;
	for (int i = 1; i < count; i++) {
		dropped = runs[i].ranked ? dropped : i;
	}
	memmove(runs + dropped, runs + dropped + 1, (size_t)(count - 1 - dropped) * sizeof *runs);
}

/* A run that stands only in `before` is being forgotten. */
static void replaceRun(void *stored, Arena *arena, const void *before, const void *after)
{
	ResumeFile *file = stored;
	bool adds = ((const ResumeFile *)after)->runs.count > 0;
	const Interrupted *changed = ((const ResumeFile *)(adds ? after : before))->runs.items;
	Interrupted *runs = arenaAllocate(arena, (MAX_INTERRUPTED + 1) * sizeof *runs);
	int count = 0;
	if (adds) {
		runs[count++] = *changed;
	}
	EACH (const Interrupted, run, file->runs) {
		if (run->run != changed->run && !(adds && resumeIsWorthless(&run->start->setup, run->splits.count))) {
			runs[count++] = *run;
		}
	}
	if (count > MAX_INTERRUPTED) {
		dropLeastWanted(runs, count--);
	}
	file->runs.items = runs;
	file->runs.count = count;
}

void resumeRemember(Store *store, const Interrupted *run)
{
	storeChange(store, &format, "resume.json", NULL, &(ResumeFile){.runs = {run, 1}});
}

void resumeForget(Store *store, uint64_t run)
{
	Interrupted forgotten = {.run = run, .start = &(StoredSetup){.setup.wave = 1}};
	storeChange(store, &format, "resume.json", &(ResumeFile){.runs = {&forgotten, 1}}, &(ResumeFile){0});
}
