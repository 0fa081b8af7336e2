/* The whole page fills the screen, rather than SDL's canvas, so that SDL sees only a resize. */
#include "platform/video/display.h"

#include "platform/web/frameclock.h"

#include <emscripten.h>

EM_JS(void, pageSetFullscreen, (bool on), { Module.fullscreen.set(on); })
EM_JS(bool, pageIsFullscreen, (void), { return Module.fullscreen.isOn(); })
EM_JS(bool, pageIsForTouch, (void), { return matchMedia("(pointer: coarse)").matches; })

void displaySetFullscreen(SDL_Window *window, bool on)
{
	(void)window;
	pageSetFullscreen(on);
}

bool displayIsFullscreen(bool asked)
{
	return asked && pageIsFullscreen();
}

bool displayIsForTouch(void)
{
	return pageIsForTouch();
}

int displayRefreshRate(SDL_Window *window)
{
	(void)window;
	return frameClockRate();
}
