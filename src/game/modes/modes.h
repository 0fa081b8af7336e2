/* Chooses the tables for a run. Only this knows every mode. */
#pragma once

#include "game/mode.h"

const Mode *modeOf(const Content *content);
const Director *directorOf(const Content *content);
