/* The tools of practice, for use in flight: retry, rewind, slow motion, a saved state, and the record of each wave. The
 * one Practice is in app->shared, since it lasts from the wave picker through every attempt. */
#pragma once

#include "app/state.h"
#include "game/state.h"
#include "profile/practice.h"
#include "view/ui/menu.h"

typedef struct Practice {
	StageSetup choice; /* What the wave picker has chosen. Its wave is 0 until that is first opened. */
	StageSetup attack; /* The last that the attack picker showed. */
	Arena arena;       /* It holds the records. */
	PracticeFile records;
	/* A state is kept as the inputs that lead to it, so the run stays one replay whatever is loaded. */
	Buffer savedInputs, retryInputs;
	int sinceAttack; /* The ticks since the attack that is being practised ended. */
	bool hasSavedState, rewinding;
	bool assisted; /* This attempt has used a tool, so it can't set a best. */
	bool cleared;  /* This attempt has cleared the wave, which counts once even if it goes back and does so again. */
} Practice;

typedef struct {
	char text[200];
} RecordLine;

/* For a run that has just started: forgets the saved state, and makes a retry come back to its start. */
void practiceReset(App *app);
/* The same, and counts the first attempt at the wave. */
void practiceBeginWave(App *app);
/* For a run that is part-way through: makes a retry come back to this moment. */
void practiceBeginHere(App *app);

/* Makes the attempt one for two, which can set no best. */
void practiceNoteJoin(App *app);
/* A second player who had joined joins again at once. */
void practiceRetry(App *app);
void practiceStepBack(App *app);
void practiceSaveState(App *app);
void practiceLoadState(App *app);
/* Retries or loads the state if its key was pressed, and returns whether the run has moved. */
bool practiceJumpByKey(App *app);

/* The play screen calls these. The first returns whether it has used up the tick. */
bool practiceLogic(App *app);
void practiceDraw(App *app);
/* A start at that wave with the wave picker's ships, lives and difficulty, and the kits that suit it. */
StageSetup practiceChoiceAt(const App *app, int wave);
/* The row of a picker that changes that difficulty. Returns whether it has. */
bool practiceDifficultyRow(App *app, Menu *menu);
/* The run's setup, but for as many players as it has by now. */
StageSetup practiceSetup(const App *app);
/* Sums up the attempts at that wave, or at the sector that it begins. */
RecordLine practiceRecord(App *app, StageSetup setup, bool isOfSector);
/* Whether the attack that the stage began with has ended. */
bool practiceAttackIsOver(const Stage *stage);
/* On all the players together. */
int practiceHits(const Stage *stage);
void practiceFree(Practice *practice);
