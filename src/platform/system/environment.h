/* Private to platform/: the environment's variables, as SDL reads them. */
#pragma once

/* NULL removes it. */
void environmentSet(const char *name, const char *value);
