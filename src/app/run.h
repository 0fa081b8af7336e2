/* The run that is on the screen: the player's, a replay, or the demo behind the menus. There is always exactly one,
 * which the app owns. This module starts it and moves it through time; runstore.h stores what it leaves. */
#pragma once

#include "app/state.h"
#include "profile/progress.h"
#include "profile/resume.h"
#include "session/session.h"
#include "view/stageview.h"

enum { SLOWDOWN_FROZEN = 4 };

/* All that differs between the arcade, a mission, practice and so on. It is chosen as a run starts, and each is defined
 * beside the screens that start it. */
typedef struct RunKind {
	const struct Delegate *pauseMenu, *overMenu;
	bool isShown;      /* It is only watched, so nothing is stored. */
	bool isArcade;     /* It notes the score at each wave, can be resumed, and has the story's ending. */
	bool isPractice;   /* It has the practice tools, and leaves no replay unless the player saves one. */
	bool keepsRecords; /* It ends with its wave or sector, and counts in that one's practice record. */
	bool spansSector, isMission;
	bool repeatsAttack; /* It starts again when the attack that it began with ends. */
	/* The kind that it becomes when a reload or the overlay starts one of its waves. A campaign's mission has none. */
	const struct RunKind *waveKind;
	/* Starts it again from the beginning. A kind with no `waveKind` must have this. */
	void (*restart)(App *app);
	/* Goes back to the screen that it was started from. */
	void (*leave)(App *app);
	/* If set, it stores the result as the run ends. */
	void (*settle)(App *app);
} RunKind;

/* The demo and replays. */
extern const RunKind shownRun;

/* A second player's way into the run, which screens/play/join.c leads. */
typedef struct {
	int ship;
	int ticksToChoose;  /* Above 0 while the ship is being chosen. */
	bool isDue;         /* The stage's next tick takes the join. */
	bool needsHandover; /* Time is to stand still after that tick, since the first player's hands may have to move. */
	int ticksTogether;  /* How long two have been flying on the same controls. */
} Joining;

/* What screens/play/records.c has last seen of the run, and what has happened since. */
typedef struct {
	const Sector *sector;
	const char *tune;
	const Boss *boss;
	const Phase *attack;  /* NULL unless a named one is being fought. */
	AttackCounts history; /* of that attack, in this kind of run */
	bool hasCaptured, hasBeatenBoss;
} Met;

typedef struct Run {
	Session session;
	StageView view;
	const RunKind *kind;
	bool ranked;                       /* It may enter a score table. */
	bool fromStart;                    /* It began at wave 1, though perhaps before a resume. */
	bool edited;                       /* It was restarted by a reload or the overlay. */
	bool ended;                        /* All that it leaves has been stored. */
	bool skipsHints;                   /* The player knows the controls, so the HUD doesn't teach them. */
	uint64_t id, part;                 /* A resumed run keeps its id, and is a new part with a replay of its own. */
	int slowestSpeed;                  /* The lowest game speed that the options had during it, in percent. */
	int earlierTicks;                  /* Ticks played before a reload, which count towards --ticks. */
	POOL(uint64_t, MAX_SPLITS) splits; /* The score as each wave ended. */
	RunTotals earlier;                 /* The totals from before it was resumed. */

	int slowdown;         /* Each step halves the speed, up to SLOWDOWN_FROZEN. */
	int holdTicks;        /* Time stands still for this long, to let the player get ready. */
	float owed;           /* The part of a tick that is due, at reduced speed. */
	Inputs held, latched; /* A tap between two slow ticks waits in `latched` for the next. */
	bool skipsLine;       /* The next tick tells the rules that the player has done with a line. */
	Joining joining;

	int deathsSeen, sinceDeath;
	Met met;
	bool reachedEnding, beatLastBoss;
	bool reviewing; /* The stage has been wound back to show a death again. */
} Run;

/* runShow and runBegin replace the run with one on the content in use, and don't change the screen. runShow starts one
 * that is only watched. */
void runShow(App *app, SessionPlan plan);
/* Only a run that is `fromStart` can be ranked. Screens call playStart, which also ends the run before. */
void runBegin(App *app, SessionPlan plan, const RunKind *kind, bool fromStart);
/* Makes whoever pressed last the first player. */
void runResetSeats(App *app);
/* Goes on as a new run, with a score, a replay and a place among the interrupted runs of its own. */
void runRenumber(Run *run);
/* Gives the setup the players and ships of the run, which may have begun on other content, and kits for its wave. */
void runKeepShips(const App *app, StageSetup *setup);
/* A new seed and the chosen difficulty, unless the command line fixes them. */
uint64_t runSeed(const App *app);
DifficultyId runDifficulty(const App *app);

/* The stage's ticks for each of the app's, which is 1 at full speed. */
float runSpeed(const App *app);
/* Runs the ticks that are due at that speed, with what the player is pressing. */
void runAdvance(App *app, float speed);
/* Moves along the timeline, and drops the effects of the time that was left. */
void runSeek(App *app, int tick);
/* For drawing the stage between two ticks, as it moves at that speed. */
Scene runScene(App *app, float speed);
/* They include what came before a resume. */
RunTotals runTotals(const Run *run);
