/* The last part of parsing: finding the files that names mean, and checking the options' values against each other. */
#pragma once

#include "cli/arguments.h"

/* The path of a FILE. What is in the working folder comes before an installed mod of the same name. */
const char *argumentsFindFile(const char *typed);
/* Call it once the command is chosen. Returns KEEP_GOING, or EXIT_USAGE with a message. */
int argumentsSettle(Arguments *arguments);
