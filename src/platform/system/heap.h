/* How the C library's allocator is set up for a game that runs for hours. */
#pragma once

void heapPrepare(void);
/* Gives the heap's holes back to the system. Safe on any thread. */
void heapTrim(void);
