/* Every way of going from one screen to another. Screens open each other through this header alone, so that their own
 * headers include each other in no circle. A screen that only its own file opens is not listed. */
#pragma once

#include "app/hooks.h"
#include "app/stack.h"

/* What appOpen needs to run these screens. */
extern const AppHooks screenHooks;

/* These go at the bottom of the stack. */
extern const Delegate playScreen, demoScreen, viewerScreen, starMapScreen, editorScreen;
/* These open over them with screenPush. They are grouped by folder. */
extern const Delegate titleScreen, helpScreen, optionsScreen, bindingsScreen, scoresScreen, errorScreen;
extern const Delegate pauseScreen, reviewScreen, gameOverScreen, endingScreen, nameScreen, resultsScreen;
extern const Delegate wavePickerScreen, attackPickerScreen, sectorPickerScreen, missionPickerScreen,
	practicePauseScreen, practiceOverScreen;
extern const Delegate replaysScreen;
extern const Delegate modsScreen, modScreen, combineScreen;
extern const Delegate extrasScreen, musicRoomScreen, storyScreen;
extern const Delegate slotsScreen, briefingScreen, debriefingScreen, hangarScreen, statisticsScreen, missionPauseScreen,
	missionOverScreen, transcriptScreen, summaryScreen;

/* Each ends any run, goes back to the app's own content, and switches to its screen. */
void titleShow(App *app);
void wavePickerShow(App *app);
/* `picker` opens over it, unless that is NULL. */
void wavePickerShowWith(App *app, const Delegate *picker);
void campaignShow(App *app);
/* The mod at that path is selected, unless it is NULL. */
void modsShow(App *app, const char *path);
/* Opens Practice over the title, whose row stays selected. */
void wavePickerPush(App *app);
/* Ends the run, and replaces the top menu with name entry or the results. */
void resultsShow(App *app);
/* Shows the ending that the run has reached, and then asks whether to fly on. */
void endingShow(App *app, bool beatLastBoss);
/* Winds the run back to just before its latest death, and shows that slowly. */
void reviewShow(App *app);
/* Switches to that replay. Returns false, with a message, if it can't be played. */
bool viewerOpen(App *app, const char *path);
/* Switches to the editor, on the mod at that path. One that doesn't exist yet is a new mod, to which editorOpenNew
 * can give a title and the game's own waves. Each returns false, with a notice, if it can't. */
bool editorOpen(App *app, const char *path);
bool editorOpenNew(App *app, const char *path, const char *title, bool copiesGame);
/* Asks for a title, and opens the editor on a new mod in the mods folder. */
void newModShow(App *app, bool copiesGame);
/* Installs the mod or link, or plays the replay, that was dropped on the window. It never interrupts a run. */
void dropOpen(App *app, Drop drop);
/* Starts app->shared afresh, for another game. */
void sharedStateRenew(App *app);
/* Each asks for a name, and saves the replay under it. */
void saveReplayOfRun(App *app);
void saveReplayOfFile(App *app, const char *path);
