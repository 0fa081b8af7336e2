/* Preloaded, it ends a program as that shows its first frame, so the time that it ran is its time to launch. */
#include <SDL.h>
#include <stdlib.h>

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int numrects)
{
	_Exit(!window || !rects || numrects < 1);
}
