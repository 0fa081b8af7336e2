/* Makes a replay of an older release mean what it meant. This folder holds all that knows of older formats and rules;
 * tests/fixtures/ has files of each, as their releases wrote them. */
#pragma once

#include "content/content.h"

/* For the data that a replay of those rules carried, just loaded. */
void migrateContent(Content *content, int rules);
/* How many bytes of input a file of that version has for each tick, or 0 if it is laid out as today's. */
size_t migrateInputBytes(int version);
/* Appends the Inputs that such bytes stand for. */
void migrateInputs(const Content *content, const uint8_t *bytes, int ticks, Buffer *inputs);
