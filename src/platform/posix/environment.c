#include "platform/system/environment.h"

#include <stdlib.h>

void environmentSet(const char *name, const char *value)
{
	if (value) {
		setenv(name, value, 1);
	} else {
		unsetenv(name);
	}
}
