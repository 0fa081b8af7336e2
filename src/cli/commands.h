/* What the program does when it isn't opening the game's window. Each returns the exit status. */
#pragma once

#include "cli/arguments.h"

/* NULL, once the errors have been shown. */
Content *commandLoad(const Arguments *arguments);
int commandCheck(const Arguments *arguments, const Content *content);
/* A run with no window, sound or stored files. */
int commandHeadless(const Arguments *arguments, const Content *content, SessionPlan plan);
