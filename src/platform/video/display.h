/* Private to platform/: what the window asks of the display that it is on. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

void displaySetFullscreen(SDL_Window *window, bool on);
/* `asked` is what was last asked for. A browser may refuse that, and lets the player undo it. */
bool displayIsFullscreen(bool asked);
/* Whether fingers are the usual way to work it. */
bool displayIsForTouch(void);
/* 0 if unknown. */
int displayRefreshRate(SDL_Window *window);
