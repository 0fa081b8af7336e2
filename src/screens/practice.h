/* Practice: practice.c has the tools for use in flight and its menus there; drills.c chooses a wave. */
#pragma once

#include "profile/practice.h"
#include "screens/play.h"

typedef struct {
	StageSetup choice; /* a wave of 0 until the menu is first opened */
	Arena arena;
	PracticeFile records;
	/* A state is kept as the inputs that lead to it, so the run stays one replay whatever is loaded. */
	Buffer savedInputs, retryInputs;
	bool hasSavedState, assisted, rewinding;
	bool cleared; /* by this attempt, which may go back and clear it again */
} Practice;

/* For a drill that has just been loaded. */
void practiceReset(App *app);
void practiceStart(App *app, StageSetup setup);
/* Hands the replay that is being watched to the player. */
void practiceTakeOver(App *app);
/* Retries or loads the state if its key was pressed, and returns whether the run has moved. */
bool practiceJumpByKey(App *app);
/* Returns whether it used up the tick. */
bool practiceLogic(App *app);
void practiceDraw(App *app);
/* One line about the attempts at that wave. It lasts until the next call. */
const char *practiceRecord(App *app, StageSetup setup);
void practiceFree(Practice *practice);
