/* What the tests need of the system. tests/windows/support/ has Windows' way. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A new, empty folder among the system's temporary files. */
const char *makeTempRoot(void);

/* It runs in another process, and can count on nothing but its arguments. */
typedef bool ChildWork(const char *folder, int number);
typedef intptr_t Child;

/* Returns as the work begins. */
Child childStart(ChildWork *work, const char *folder, int number);
/* Waits for it, and returns what the work did. */
bool childSucceeds(Child child);
/* It gets no chance to tidy up. */
void childKill(Child child);
