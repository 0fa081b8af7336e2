#include "profile/progress.h"

#include <string.h>

#define NAME .kind = FIELD_VERBATIM, .flags = REQUIRED
#define COUNT(name, member) .key = (name), .offset = offsetof(AttackRecord, member), WHOLE(0, 1000000000, 0)

static const char *const featNames[] = {"sector", "guardian", "tune", "ending", "lastBossEnding", NULL};

static const Field featFields[] = {
	{KEY(Feat, kind), CHOICE(featNames), .flags = REQUIRED},
	{KEY(Feat, name), NAME},
};

static const Type featType = {TYPE(Feat, "feat", featFields, NULL)};

static const Field attackFields[] = {
	{KEY(AttackRecord, boss), NAME},
	{KEY(AttackRecord, name), NAME},
	{KEY(AttackRecord, difficulty), CHOICE(difficultyNames), .flags = REQUIRED},
	{COUNT("attempts", play.attempts)},
	{COUNT("captures", play.captures)},
	{COUNT("practiceAttempts", practice.attempts)},
	{COUNT("practiceCaptures", practice.captures)},
};

static const Type attackType = {TYPE(AttackRecord, "attack", attackFields, NULL)};

static const Field fileFields[] = {
	STORED_FIELDS,
	{KEY(ProgressFile, feats), OBJECT(featType), .most = 1000000},
	{KEY(ProgressFile, attacks), OBJECT(attackType), .most = 1000000},
};

static const Type fileType = {TYPE(ProgressFile, "progress file", fileFields, NULL)};

bool progressHas(const ProgressFile *file, FeatKind kind, const char *name)
{
	EACH (const Feat, feat, file->feats) {
		if (feat->kind == (int)kind && strcmp(feat->name, name) == 0) {
			return true;
		}
	}
	return false;
}

AttackRecord *progressFindAttack(const ProgressFile *file, const AttackRecord *wanted)
{
	EACH (AttackRecord, record, file->attacks) {
		if (record->difficulty == wanted->difficulty && strcmp(record->name, wanted->name) == 0 &&
		    strcmp(record->boss, wanted->boss) == 0) {
			return record;
		}
	}
	return NULL;
}

static void addCounts(AttackCounts *total, AttackCounts more)
{
	total->attempts += more.attempts;
	total->captures += more.captures;
}

static void addGains(void *stored, Arena *arena, const void *before, const void *after)
{
	(void)before;
	ProgressFile *file = stored;
	const ProgressFile *gains = after;
	LIST_GROW(arena, file->feats, gains->feats.count);
	EACH (const Feat, feat, gains->feats) {
		if (!progressHas(file, (FeatKind)feat->kind, feat->name)) {
			file->feats.items[file->feats.count++] = *feat;
		}
	}
	LIST_GROW(arena, file->attacks, gains->attacks.count);
	EACH (const AttackRecord, gain, gains->attacks) {
		AttackRecord *record = progressFindAttack(file, gain);
		if (record) {
			addCounts(&record->play, gain->play);
			addCounts(&record->practice, gain->practice);
		} else {
			file->attacks.items[file->attacks.count++] = *gain;
		}
	}
}

static const Format format = {&fileType, 1, addGains};

ProgressFile progressLoad(Store *store, Arena *arena)
{
	ProgressFile file;
	storeLoad(store, &format, storeProgressName(store, arena, "progress.json"), arena, &file);
	return file;
}

void progressAdd(Store *store, const ProgressFile *gains)
{
	Arena arena = {0};
	storeChange(store, &format, storeProgressName(store, &arena, "progress.json"), NULL, gains);
	arenaFree(&arena);
}
