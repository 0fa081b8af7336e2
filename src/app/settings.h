/* Keeps the window, the volumes and the stored file in step with the player's options. A screen edits app->options or
 * these settings, and then calls settingsChanged. */
#pragma once

#include "app/state.h"
#include "game/setup.h"
#include "platform/video/window.h"
#include "profile/options.h"

typedef struct Settings {
	/* The command line can override the window and the difficulty for one launch without changing the stored options,
	 * so the values in force are kept here. */
	WindowSettings window;
	int difficulty;
	int course;                    /* What the title would start. It isn't stored. */
	bool shipIsGiven[MAX_PLAYERS]; /* The command line's ship holds until another is chosen. */

	Options saved; /* The options as they were last loaded or saved, so that only the difference is written. */
	bool changed;
} Settings;

/* Reads the stored options, and lays the command line's choices over them. */
void settingsLoad(App *app);
/* Sets the volumes and the sticks' dead zone. */
void settingsApply(App *app);
/* Applies a change at once. It is saved when the screen next changes. */
void settingsChanged(App *app);
void settingsSave(App *app);

/* Where the content lists the ship of that name, or `otherwise`. */
int shipIndexNamed(const Content *content, const char *name, int otherwise);
/* That player's chosen ship, in the content in use. */
int settingsShip(const App *app, int player);
void settingsChooseShip(App *app, int player, int ship);
/* A start at that wave with the chosen ships. */
StageSetup settingsSetup(const App *app, int wave, int players);
