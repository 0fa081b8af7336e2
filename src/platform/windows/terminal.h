/* Private to platform/windows/: standard output and error, for a program that is given no console of its own. */
#pragma once

/* Each goes to the file or pipe that it was given, or else to the console that started the game. Bytes are UTF-8, and
 * lines end as on other systems. */
void terminalOpen(void);
/* Delivers all that was written. Returns what went to standard error with nobody there to read it. */
const char *terminalClose(void);
