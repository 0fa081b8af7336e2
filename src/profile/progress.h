/* What the player has met and won, and the history of each boss's attacks: progress.json. */
#pragma once

#include "profile/store.h"

typedef enum { FEAT_SECTOR, FEAT_GUARDIAN, FEAT_TUNE, FEAT_ENDING, FEAT_LAST_BOSS_ENDING } FeatKind;

typedef struct {
	Def def;
	int kind;
	const char *name; /* of the sector, the tune's file or the ending; empty for a guardian, since any will do */
} Feat;

typedef struct {
	int attempts, captures;
} AttackCounts;

typedef struct {
	Def def;
	const char *boss, *name;
	int difficulty;
	AttackCounts play, practice;
} AttackRecord;

typedef struct {
	Stored stored;
	LIST(Feat) feats;
	LIST(AttackRecord) attacks;
} ProgressFile;

ProgressFile progressLoad(Store *store, Arena *arena);
bool progressHas(const ProgressFile *file, FeatKind kind, const char *name);
/* The record with the same boss, name and difficulty, or NULL. */
AttackRecord *progressFindAttack(const ProgressFile *file, const AttackRecord *wanted);
/* Stores those of the feats that are new, and adds the attacks' counts to their records. */
void progressAdd(Store *store, const ProgressFile *gains);
