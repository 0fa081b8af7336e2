#include "platform/system/log.h"

bool terminalAttached(void)
{
	return false;
}
