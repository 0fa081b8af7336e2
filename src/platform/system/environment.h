/* Private to platform/: the environment's variables, as SDL reads them, and its locale. */
#pragma once

/* NULL removes it. */
void environmentSet(const char *name, const char *value);
/* Keeps this thread in the C locale. SDL changes the program's for a moment as it connects to X, and numbers that were
 * read just then would need a decimal comma. */
void environmentKeepLocale(void);
