#include "platform/system/log.h"

#include <unistd.h>

bool terminalAttached(void)
{
	return isatty(STDERR_FILENO);
}
