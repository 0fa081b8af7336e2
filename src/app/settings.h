/* Keeps the window, the volumes and the stored file in step with the player's options. A screen edits app->options or
 * these settings, and then calls settingsChanged. */
#pragma once

#include "app/state.h"
#include "platform/video/window.h"
#include "profile/options.h"

typedef struct Settings {
	/* The command line can override the window and the difficulty for one launch without changing the stored options,
	 * so the values in force are kept here. */
	WindowSettings window;
	int difficulty;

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
