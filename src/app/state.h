/* The state of the windowed game, which every screen is handed. It only points to its parts, so a file includes the
 * headers of those that it uses. app.c allocates the parts with it, and frees them as the window closes. */
#pragma once

#include "content/content.h"

typedef struct App {
	struct Startup *startup;
	const struct AppHooks *hooks;
	Content *content; /* The content in use, which activecontent.h owns and replaces. */
	struct ActiveContent *active;
	struct Store *store;
	struct Scores *scores;
	struct Options *options;
	struct Settings *settings;
	struct ScreenStack *screens;
	struct Controls *controls;
	struct Commands *commands; /* What the player asked for in this tick. */
	struct Run *run;
	struct Notice *notice;
	struct Frames *frames;
	struct DrawList *list;      /* The frame that is being drawn. */
	struct SharedState *shared; /* It belongs to the screens, and app/ never looks inside. */

	Arena arena;      /* For paths and the like, which last until the window closes. */
	float progress;   /* How far through the present tick the frame is drawn, from 0 to 1. */
	bool interrupted; /* In this tick the window lost the focus, or a pad was unplugged. */
	bool running;     /* Clear it to quit. */
	bool failed;      /* Something that the command line asked for went wrong, so the exit status will say so. */
} App;
