#include "platform/system/files.h"

bool terminalAttached(void)
{
	return false;
}
