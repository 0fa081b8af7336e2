/* Stamps for live reload, which asks about hundreds of pictures and sounds several times a second. */
#pragma once

#include <stdint.h>

/* Call it before each round of questions. */
void watchingNextRound(void);
/* The same as fileStamp, but a change to one of the game's own files may show a few rounds late. */
uint64_t watchingStamp(const char *path);
