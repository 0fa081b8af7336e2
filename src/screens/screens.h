/* Every screen, and what screens ask of one another. */
#pragma once

#include "screens/app.h"

/* Those at the bottom of the stack. */
extern const Delegate playScreen, demoScreen, viewerScreen, mapScreen;
extern const Delegate titleScreen, helpScreen, optionsScreen, bindingsScreen, scoresScreen, replaysScreen, drillsScreen;
extern const Delegate pauseScreen, reviewScreen, gameOverScreen, endingScreen, nameScreen, resultsScreen;
extern const Delegate practicePauseScreen, drillOverScreen, errorScreen;
extern const Delegate slotsScreen, briefingScreen, debriefingScreen, hangarScreen, statisticsScreen;
extern const Delegate missionPauseScreen, missionOverScreen, rehearsalsScreen;

/* Ends any run, and goes back to the game's own content. */
void titleShow(App *app);
/* Gives the demo another wave, already that many ticks in. */
void demoFly(App *app, StageSetup setup, int headStart);
void drillsShow(App *app);
/* Moves on to a planet that is still to be won, if there is one. */
void campaignSelectNext(App *app);
/* Catnip and hull, in a box 44 high. */
void campaignDrawPurse(App *app, Box box);
void hangarDrawLevels(App *app, Box box);
/* Ends the run, and shows name entry or the results. */
void resultsShow(App *app);
/* Opens on the table that the last run was played for. */
void scoresShow(App *app);
/* With that run's row picked out. */
void scoresDrawTable(App *app, Box box, ScoreTable table, uint64_t run);

/* False, with a message, if it can't be played. */
bool viewerOpen(App *app, const char *path);
/* Asks for a name for the present run's replay. */
void replaysSaveRun(App *app);
void replaysFree(void);
/* Of the latest death. */
void reviewShow(App *app);
float reviewSpeed(const App *app);

void pauseResumeRow(App *app, Menu *menu);
void resumeRow(App *app, Menu *menu);
void overlayLogic(App *app);
void overlayDraw(App *app, const Scene *scene);
