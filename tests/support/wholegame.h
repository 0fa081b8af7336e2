/* A small mod that is a whole game, with a campaign of one mission. */
#pragma once

#include "support/shell.h"

/* Its mod.json ends with `more`, as JSON with ' for ". Returns its folder. */
const char *writeWholeGame(const char *more);
