/* The high scores: scores.json. There is a table for each difficulty, number of players and hash of the game data. */
#pragma once

#include "base/text.h"
#include "profile/options.h"

enum { TABLE_SIZE = 10, MAX_SPLITS = 400 };

/* The label of a score that was made with the game's own data. */
#define OWN_DATA_LABEL "Starclaw"

typedef struct {
	Def def;
	uint64_t run;      /* names the run, and its replay */
	uint64_t data;     /* the content's hash */
	const char *label; /* what to call that data */
	int difficulty, players;
	const char *name;
	const char *ship, *ship2; /* their titles, or NULL */
	uint64_t score, time;
	int wave, continues, resumes;
	int speed;                   /* the slowest game speed used, in percent */
	LIST(const uint64_t) splits; /* the score as each wave ended */
	int course;
	int ticks; /* that a finished rush took, or else 0 */
} HighScore;

typedef struct {
	Stored stored;
	LIST(HighScore) entries; /* table by table, best first */
} ScoreFile;

typedef struct Scores {
	Arena arena;
	ScoreFile file;
} Scores;

typedef LIST(const HighScore) ScoreTable;

/* Returns false only if the file exists and had to be left unread. */
bool scoresLoad(Scores *scores, Store *store);
/* Adds the entry, or replaces a lower one for the same run, keeping what other running copies have added. */
void scoresSubmit(Scores *scores, Store *store, const HighScore *entry);
void scoresFree(Scores *scores);

/* Valid until the next load or submit. */
ScoreTable scoresTable(const Scores *scores, uint64_t data, int difficulty, int players);
/* NULL if that run is in no table. */
const HighScore *scoresEntry(const Scores *scores, uint64_t run);
/* From 1, or 0 if that run is in no table. */
int scoresRank(const Scores *scores, uint64_t run);
/* What stands beside a score that had help, such as "C1 R2 70%". */
Digits scoreMarks(int continues, int resumes, int speed);
