/* Ctrl-C and the other signals that would end the program before it has written its files. */
#pragma once

#include <stdbool.h>

/* SDL turns Ctrl-C into an event even when it only opens sound, and a command with no window never reads events. */
void signalsKeepFromSdl(void);
/* From now on, writing to a closed pipe is only noted. */
void signalsCatchClosedPipe(void);
/* The same for that, Ctrl-C, SIGTERM and a closed terminal. */
void signalsCatchAll(void);
/* SDL turns SIGTERM into an orderly quit, but a closed terminal would just kill the game. */
void signalsQuitOnHangUp(void);
bool signalsCaught(void);
/* Dies of the first signal that was noted, if any was, so that a shell stops its loop or script too. */
void signalsObey(void);
