/* Opening and closing the windowed game. Between the two, main.c's loop drives it through frames.h. */
#pragma once

#include "app/hooks.h"
#include "app/startup.h"

/* Takes over the content. Returns NULL, after a message, if the window or the first screen can't be opened. */
App *appOpen(Startup startup, Content *content, const AppHooks *hooks);
/* Stores what would be lost if the program were ended without warning. The game can go on. */
void appSaveSoFar(App *app);
/* Saves what needs saving, frees the app, and returns whether all that was asked for went well. */
bool appClose(App *app);
