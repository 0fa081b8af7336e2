/* The run that is on the screen: the player's, a replay, or the demo behind the menus.
 * runs.c starts and ends runs and stores what they leave; play.c is the screen that flies one. */
#pragma once

#include "profile/resume.h"
#include "session/session.h"
#include "view/stageview.h"

typedef struct App App;

enum { SLOWDOWN_FROZEN = 4 };

typedef enum {
	RUN_SHOWN,     /* a demo or a replay: nothing is stored */
	RUN_ARCADE,    /* leaves a replay, and can be resumed */
	RUN_MISSION,   /* a mission flown by itself; leaves a replay */
	RUN_CAMPAIGN,  /* the same, and its result goes into the save */
	RUN_DRILL,     /* practice of one wave */
	RUN_REHEARSAL, /* practice of a mission */
	RUN_TAKEOVER,  /* practice from a moment of a replay */
} RunKind;

typedef struct {
	Session session;
	StageView view;
	RunKind kind;
	bool ranked;    /* it may enter a score table */
	bool fromStart; /* it began at wave 1, though perhaps before a resume */
	bool edited;    /* it was restarted by a reload or the overlay */
	bool ended;     /* all that it leaves has been stored */
	uint64_t run, part;
	int slowestSpeed;
	int earlierTicks; /* played before a reload; they count towards --ticks */
	POOL(uint64_t, MAX_SPLITS) splits;
	RunTotals earlier; /* from before it was resumed */

	int slowdown;        /* each step halves the speed, up to SLOWDOWN_FROZEN */
	int holdTicks;       /* time stands still, to let the player get ready */
	float owed;          /* the part of a tick that is due, at reduced speed */
	Input held, latched; /* taps wait in the latter for the next tick */

	int deathsSeen, sinceDeath;
	bool reachedEnding;
	bool reviewing; /* the stage stands in the past */
} Play;

static inline bool playIsPractice(const Play *play)
{
	return play->kind >= RUN_DRILL;
}

/* Sets up a RUN_SHOWN on the content in use, and changes no screen. */
void runLoad(App *app, SessionPlan plan);
/* Ends any run in progress, and starts flying this one. Only an arcade run `fromStart` can be ranked. */
void runStart(App *app, SessionPlan plan, RunKind kind, bool fromStart);
/* A new seed and the chosen difficulty, unless the command line fixes them. */
uint64_t runSeed(const App *app);
DifficultyId runDifficulty(const App *app);
/* An arcade run with those. */
void runStartArcade(App *app, SessionPlan plan, bool fromStart);
/* Only gives a notice if its data no longer loads. */
void runResume(App *app, const Interrupted *stored);
void runAgain(App *app);
/* Starts that wave, unranked: the present one as it began, any other with the kit that suits it. */
void runRestartWave(App *app, int wave);
void runContinue(App *app);

RunTotals runTotals(const Play *play);
/* Stores where a Resume would start. */
void runRemember(App *app);
/* Puts the score in its table, if it belongs in one. The run can go on, and be recorded again. */
void runRecordScore(App *app);
void runStoreReplay(App *app);
/* Stores the score and the replay. A run that isn't `finished` stays ready to resume. */
void runEnd(App *app, bool finished);

float playSpeed(const App *app);
Scene playScene(App *app, float speed);
/* Moves along the timeline, and drops the effects of the time that was left. */
void playSeek(App *app, int tick);
/* Runs the ticks that are due at that speed, with what the player is pressing. */
void playAdvance(App *app, float speed);
void playDrawRun(App *app, float speed, const char *label);
