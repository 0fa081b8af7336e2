/* A browser doesn't say how often it draws, so this follows the times that it gives its frames. */
#pragma once

void frameClockNote(double seconds);
/* Frames a second, lately. */
int frameClockRate(void);
