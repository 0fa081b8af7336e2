#include "profile/resume.h"

static const Field runFields[] = {
	{KEY(Interrupted, run), BIG, .flags = REQUIRED},
	{KEY(Interrupted, data), BIG},
	{KEY(Interrupted, start), OBJECT(storedSetupType), .flags = REQUIRED},
	{KEY(Interrupted, file), .kind = FIELD_PATH},
	{KEY(Interrupted, folder), .kind = FIELD_PATH},
	{KEY(Interrupted, ranked), FLAG},
	{KEY(Interrupted, speed), WHOLE(1, 100, 100)},
	{KEY(Interrupted, splits), BIG, .most = MAX_SPLITS},
};

static const Type runType = {TYPE(Interrupted, "run", runFields, NULL)};

static const Field fileFields[] = {
	STORED_FIELDS,
	{KEY(ResumeFile, runs), OBJECT(runType), .most = MAX_INTERRUPTED},
};

static const Type fileType = {TYPE(ResumeFile, "resume file", fileFields, NULL)};
static const Format format = {&fileType, 1};

ResumeFile resumeLoad(Store *store, Arena *arena)
{
	ResumeFile file;
	storeLoad(store, &format, "resume.json", arena, &file);
	return file;
}

/* A run with no start is being forgotten. */
static void replaceRun(void *object, Arena *arena, const void *context)
{
	ResumeFile *file = object;
	const Interrupted *changed = context;
	Interrupted *runs = arenaAllocate(arena, MAX_INTERRUPTED * sizeof *runs);
	int count = 0;
	if (changed->start) {
		runs[count++] = *changed;
	}
	EACH (const Interrupted, run, file->runs) {
		bool slight = !run->ranked || run->start->setup.wave == 1;
		if (run->run != changed->run && !(slight && changed->start) && count < MAX_INTERRUPTED) {
			runs[count++] = *run;
		}
	}
	file->runs.items = runs;
	file->runs.count = count;
}

void resumeRemember(Store *store, const Interrupted *run)
{
	ResumeFile file;
	Arena arena = {0};
	storeUpdate(store, &format, "resume.json", &arena, &file, replaceRun, run);
	arenaFree(&arena);
}

void resumeForget(Store *store, uint64_t run)
{
	resumeRemember(store, &(Interrupted){.run = run});
}
