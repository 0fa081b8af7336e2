#include "platform/video/display.h"

void displaySetFullscreen(SDL_Window *window, bool on)
{
	SDL_SetWindowFullscreen(window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool displayIsFullscreen(bool asked)
{
	return asked;
}

bool displayIsForTouch(void)
{
	return false;
}

int displayRefreshRate(SDL_Window *window)
{
	SDL_DisplayMode mode = {0};
	SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
	return mode.refresh_rate;
}
