/* Runs the real screens in this process, tick by tick, fed by SDL events. There is one game at a time. */
#pragma once

#include "app/app.h"
#include "app/frames.h"
#include "app/notice.h"
#include "app/run.h"
#include "app/settings.h"
#include "game/boss/bosses.h"
#include "game/bullets.h"
#include "game/mission/mission.h"
#include "game/schedule.h"
#include "game/ship/player.h"
#include "screens/campaign/campaign.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "support/shell.h"

#include <SDL.h>

extern App *app;

/* What `shooter` alone would do, or `shooter FILE` for a file. */
Startup startupFor(const char *file);
/* Uses SDL's dummy display unless a test has started a real one. A NULL home is a new, empty one. */
void gameOpenWith(Startup startup, const char *home);
void gameOpen(const char *home);
/* A run of that wave file, given as JSON with ' for ". Returns the file's path. */
const char *gamePlay(const char *home, const char *text);
/* A new folder with a copy of the game's data, but an empty missions/. */
const char *copyOfData(void);
/* The desktop is a mock, which writes the last URL that it was asked to open in this file. */
const char *openedUrlFile(void);
void gameClose(void);
/* A cmocka teardown. */
int gameTearDown(void **state);
#define GAME_TEST(name) cmocka_unit_test_teardown(name, gameTearDown)

/* The main loop's steps, with no pacing. Only the last tick is drawn. */
void ticks(int count);
void tickUndrawn(void);
void frame(void);
void keyChange(const char *name, bool down);
/* Presses and releases, then ticks once. */
void tap(const char *name);
/* Presses and releases a key, written as in "Ctrl+Shift+Z", with no tick. */
void keyShortcut(const char *shortcut);
/* Drops a file or a text on the window, with no tick. */
void windowDrop(SDL_EventType type, const char *text);
/* Presses and releases at that pixel of the window, with no tick. */
void mouseClick(int button, SDL_Point at);
void typeText(const char *text);
void windowEvent(SDL_WindowEventID what);
/* Moves down to the menu row whose label starts so, by pressing that control. */
void goToWith(void (*press)(const char *), const char *down, const char *label);
void goTo(const char *label);
void choose(const char *label);
/* Ticks until that screen is on top and listening. */
void waitFor(const Delegate *screen);

Stage *gameStage(void);
/* How many runs the store holds for Resume. */
int interruptedRunCount(void);
SDL_Window *gameWindow(void);
#define assertScreen(screen) assert_ptr_equal(screenTop(app)->delegate, &(screen))
/* All the text of a fresh frame, a line each. */
const char *screenText(void);

/* One harmless enemy that stays for ever; and one that can be shot for points and then kills a ship that sits still. */
#define QUIET_WAVES                                                                                                    \
	"{'enemies': {'post': {'like': 'scout', 'fire': null}}, 'waves': [{'groups': [{'enemy': 'post', 'path': 'hold', 'x': 30}]}]}"
#define DEADLY_WAVES                                                                                                                                \
	"{'ship': {'lives': 1}, 'enemies': {'post': {'like': 'scout', 'fire': null}, 'brick': {'like': 'post', 'health': 1e6}}, 'waves': [{'groups': [" \
	"{'enemy': 'post', 'path': 'hold', 'y': 600}, {'enemy': 'brick', 'delay': 1, 'speed': 600}]}]}"
