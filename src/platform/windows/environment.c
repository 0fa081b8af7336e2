#include "platform/system/environment.h"

#include <SDL.h>

void environmentSet(const char *name, const char *value)
{
	SDL_setenv(name, value ? value : "", 1);
}

/* Nothing changes it here. */
void environmentKeepLocale(void)
{
}
