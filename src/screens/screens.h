/* Every screen, each in the file of its name. */
#pragma once

#include "screens/app.h"

extern const Delegate playScreen, demoScreen;
extern const Delegate titleScreen, helpScreen, optionsScreen, bindingsScreen, scoresScreen;
extern const Delegate pauseScreen, gameOverScreen, endingScreen, nameScreen, resultsScreen, errorScreen;

void overlayLogic(App *app);
void overlayDraw(App *app, const Scene *scene);

void titleShow(App *app);
/* Ends the run, and shows name entry or the results. */
void resultsShow(App *app);
/* Opens on the table that the last run was played for. */
void scoresShow(App *app);
/* The first rows of a table, with that run's picked out. */
void scoresDrawTable(App *app, Box box, ScoreTable table, uint64_t run);
