/* The little that the app needs from the screens, since it knows none of them. screens/screens.c fills it in. */
#pragma once

#include "app/state.h"
#include "platform/input/devices.h"

typedef struct AppHooks {
	/* Makes the SharedState and switches to the first screen. Returns false, after a message, if it can't. */
	bool (*open)(App *app);
	/* Frees the SharedState. It is called even if `open` never was. */
	void (*close)(App *app);
	/* Follows a reload, when the bottom screen has no `reloaded` of its own. */
	void (*showTitle)(App *app);
	/* It is opened over any other screen while the data files have errors. */
	const struct Delegate *errorScreen;
	/* Takes a file, folder or link that was dropped on the window. */
	void (*drop)(App *app, Drop drop);
} AppHooks;
