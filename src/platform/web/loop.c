/* The other side is packaging/web/page/loop.js. */
#include "platform/system/loop.h"

#include "platform/web/frameclock.h"

#include <emscripten.h>
#include <stdlib.h>

EM_JS(void, pageStartLoop, (void), { Module.onLoop(); })

static Loop running;

EMSCRIPTEN_KEEPALIVE bool loopFrame(double milliseconds)
{
	frameClockNote(milliseconds / 1000);
	return running.frame(running.context);
}

EMSCRIPTEN_KEEPALIVE void loopHidden(void)
{
	running.hidden(running.context);
}

EMSCRIPTEN_KEEPALIVE int loopFinish(void)
{
	return running.finish(running.context);
}

int loopRun(Loop loop)
{
	running = loop;
	pageStartLoop();
	emscripten_exit_with_live_runtime();
	return EXIT_SUCCESS;
}
