/* The windowed game: its stack of screens, and what they share. main.c's loop drives it. */
#pragma once

#include "platform/system/clock.h"
#include "platform/video/window.h"
#include "screens/campaign.h"
#include "screens/controls.h"
#include "screens/practice.h"
#include "screens/reload.h"
#include "session/bench.h"

/* A screen. The bottom one shows a stage; menus open over it, and only the top one has the controls. */
typedef struct {
	void (*logic)(App *app);
	void (*draw)(App *app);
	void (*whileCovered)(App *app); /* optional, for the bottom screen */
} Delegate;

typedef struct {
	const Delegate *delegate;
	Menu menu;
	int age;
	bool justShown; /* during the quiet tick after it is opened or uncovered */
} Screen;

/* What the command line asked for. */
typedef struct {
	ContentRequest data;
	SessionPlan plan;
	WindowSettings window; /* a width of 0 leaves the size to the options */
	bool playsAtOnce, setsDifficulty, setsSeed, setsWave, mute, bench;
	int ticks; /* UNSET for no limit */
	const char *screenshot, *record, *replay;
} Startup;

/* Where content came from, as resolved paths; NULL for the game's own. */
typedef struct {
	const char *folder, *file;
} Origin;

struct App {
	Startup startup;
	Content *ownContent; /* what the command line asked for */
	Content *content;    /* in use: that, or for a while a mission's, a replay's or a resumed run's */
	Origin origin;
	Arena arena;
	Store store;
	Options options, savedOptions;
	bool optionsChanged; /* they are saved as the screen changes */
	Scores scores;
	WindowSettings window; /* these two start from the options, unless the command line says otherwise */
	int difficulty;
	Play play;
	Practice practice;
	CampaignState campaign;
	Arena resumeArena;
	ResumeFile interruptedRuns;
	Watch watch;       /* of the content in use */
	uint64_t ownStamp; /* of ownContent's files when it was loaded */
	bool showsOverlay;

	POOL(Screen, 8) screens;
	struct {
		int closes;
		const Delegate *opens[3];
	} change; /* waits for the end of the tick */
	Controls controls;
	Commands commands;
	bool interrupted;

	bool running, started, failed;
	Pacer pacer;
	Bench bench;
	DrawList list;
	float progress; /* through the present tick */
	double frameStart, frameSeconds, workSeconds;
	int presented;  /* frames that differed from the one before */
	int stillTicks; /* since the last of those, or any input */
	bool dozing;    /* this frame may be left out, if nothing has happened for a while */
	int fade, noticeAge, sinceSaveFailed;
	Buffer notice;
};

/* Takes over the content. NULL, with a message, if there can be no window. */
App *appOpen(Startup startup, Content *content);
/* Saves what needs saving, and returns whether all that was asked for went well. */
bool appClose(App *app);

/* The parts of the main loop, in order. */
int appAwaitTicks(App *app);
void appBeginTick(App *app);
void appEndTick(App *app);
/* False if there is no need to draw. */
bool appBeginFrame(App *app);
void appEndFrame(App *app);

static inline Screen *appScreen(App *app)
{
	return &app->screens.items[app->screens.count - 1];
}

void appPush(App *app, const Delegate *screen);
void appPop(App *app);
/* Fades to a new bottom screen, with `over` on it unless that is NULL. */
void appSwitch(App *app, const Delegate *bottom, const Delegate *over);
/* Takes the content over, and frees the one before unless it is ownContent. A run must be loaded next. */
void appUseContent(App *app, Content *content, Origin origin);
/* A mission is only ever a guest, so the game's own data is loaded beside it. False if that fails. */
bool appAdoptFirstContent(App *app, Content *content);
void appUseOwnContent(App *app);
/* Whether those paths are what the command line asked for, and that is in use. */
bool appIsOwnData(const App *app, const char *folder, const char *file);
/* Other data keeps its campaigns and practice records apart, in this folder of the store. NULL for the game's own. */
const char *appProgressFolder(App *app);
/* False, with a notice, if it doesn't load. */
bool appUseData(App *app, const char *folder, const char *file);
void appApplyChanges(App *app);
void appNotify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* Call after changing the options or `window`. */
void appOptionsChanged(App *app);
/* For drawing menus. */
Scene appScene(App *app);
