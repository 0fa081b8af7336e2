/* Stamps for live reload, which asks about hundreds of files several times a second. */
#pragma once

#include <stdint.h>

/* Call it before each round of questions. */
void watchingRefresh(void);
/* The same as fileStamp, but a change since that call may be missed. */
uint64_t watchingStamp(const char *path);
