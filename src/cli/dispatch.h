/* Carries out what the arguments ask for, on behalf of main.c. */
#pragma once

#include "app/state.h"
#include "cli/arguments.h"

/* Runs a command that needs no window, and returns the exit status. */
int dispatchCommand(const Arguments *arguments);
/* Loads the data and opens the windowed game. Returns KEEP_GOING once `app` is set, or else the exit status. */
int dispatchOpenApp(const Arguments *arguments, App **app);
/* The last step of any launch. It obeys a signal that was caught, and turns the status into a failure if the output
 * couldn't be written. */
int dispatchFinish(int status);
