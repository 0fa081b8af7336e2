#include "platform/system/environment.h"

#include <locale.h>
#include <stdlib.h>

void environmentSet(const char *name, const char *value)
{
	if (value) {
		setenv(name, value, 1);
	} else {
		unsetenv(name);
	}
}

void environmentKeepLocale(void)
{
	uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}
