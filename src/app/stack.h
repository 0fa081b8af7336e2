/* The stack of open screens. The bottom one shows a stage or a map, and menus open over it. Only the top one has the
 * controls, and only it and the bottom one are drawn. Changes wait for the end of the tick, so a screen's logic can
 * close its own screen and carry on. The stack owns each screen's state. */
#pragma once

#include "app/state.h"
#include "view/ui/menu.h"
#include "view/ui/touchplan.h"

/* What a screen does. Only `logic` and `draw` are required. */
typedef struct Delegate {
	void (*logic)(App *app);
	void (*draw)(App *app);

	/* The size of the screen's own state, which starts zeroed and lasts while the screen is on the stack. */
	size_t stateSize;
	void (*open)(App *app, void *state);
	/* Frees what the state points to. A screen that is replaced before it opens is closed too. */
	void (*close)(void *state);
	bool (*hidesPointer)(const App *app);
	/* Says what fingers do on it. Without this they tap and swipe, and have a menu's two buttons. */
	void (*planTouch)(const App *app, TouchPlan *plan);
	bool choosesMusic; /* While it is on top, the demo leaves the music alone. */

	/* A bottom screen has this if it keeps moving while a menu covers it. */
	void (*whileCovered)(App *app);
	/* Tells a bottom screen that the program may end without closing it. */
	void (*keepWork)(void *state);
	/* Tells a bottom screen that a reload has replaced the content. The old content is freed next, so it must start a
	 * new run. */
	void (*reloaded)(App *app);
} Delegate;

typedef struct {
	const Delegate *delegate;
	void *state;
	Menu menu;
	int age;        /* The ticks that it has spent on top. */
	bool justShown; /* It has just been opened or uncovered, and its logic is running once with no commands. */
} Screen;

typedef struct {
	const Delegate *delegate;
	void *state;
} WaitingScreen;

enum { WAITING_BOTTOM, WAITING_OVER, WAITING_PUSHED, WAITING_COUNT };

typedef struct ScreenStack {
	Screen items[8];
	int count;
	int closes; /* How many screens close at the end of the tick, before the waiting ones open. */
	WaitingScreen waiting[WAITING_COUNT];
	int fade; /* The ticks left of the fade from black that follows a switch. */
} ScreenStack;

static inline Screen *screenTop(const App *app)
{
	return &app->screens->items[app->screens->count - 1];
}

/* The state of that screen, which must be open. A screen may read the state of one under it. */
void *screenState(const App *app, const Delegate *delegate);

/* Returns the new screen's state, for the caller to fill in. Of two pushes in one tick, only the later opens. */
void *screenPush(App *app, const Delegate *delegate);
void screenPop(App *app);
/* Closes every screen and fades to a new bottom one, with `over` on it unless that is NULL. Returns the
 * bottom one's state. */
void *screenSwitch(App *app, const Delegate *bottom, const Delegate *over);
/* Makes the changes that are waiting, and returns whether there were any. */
bool screenApplyChanges(App *app);
/* Closes every screen at once, as the window closes. */
void screenCloseAll(App *app);
