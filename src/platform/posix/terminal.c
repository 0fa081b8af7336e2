#include "platform/system/files.h"

#include <unistd.h>

bool terminalAttached(void)
{
	return isatty(STDERR_FILENO);
}
