/* The run that is on the screen: the player's, or the demo behind the title. */
#pragma once

#include "session/session.h"
#include "view/hud.h"

typedef struct App App;

enum { SLOWDOWN_FROZEN = 4 };

typedef struct {
	Session session;
	StageView view;
	bool ranked;    /* it may enter a score table */
	bool fromStart; /* what "again" means */
	uint64_t run;
	int slowestSpeed;
	int earlierTicks; /* played before a reload; they count towards --ticks */
	int slowdown;     /* each step halves the speed, up to SLOWDOWN_FROZEN */
	POOL(uint64_t, MAX_SPLITS) splits;
	float owed;     /* the part of a tick that is due, at reduced speed */
	Input latched;  /* taps wait here for the next tick */
	int wreckTicks; /* since the game was over */
	bool reachedEnding;
} Play;

/* Sets up the stage and its view, and changes no screen. */
void playLoad(App *app, SessionPlan plan, bool quiet);
/* Ends any run in progress, and starts one at the chosen difficulty. Only one `fromStart` can be ranked. */
void playStart(App *app, SessionPlan plan, bool fromStart);
void playStartArcade(App *app);
void playAgain(App *app);
/* Starts that wave, unranked: the present one as it began, any other with the kit that suits it. */
void playRestartWave(App *app, int wave);
float playSpeed(const App *app);
void playContinue(App *app);
/* Puts the run's score in its table, if it belongs in one. The run can go on, and be recorded again. */
void playRecordScore(App *app);
void playEnd(App *app);
Scene playScene(App *app, float speed);
