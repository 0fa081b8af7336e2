#include "platform/system/loop.h"

int loopRun(Loop loop)
{
	while (loop.frame(loop.context)) {
	}
	return loop.finish(loop.context);
}

double loopFrameTime(double now, int tickRate)
{
	(void)tickRate;
	return now;
}
