/* The baseline for launching: an empty SDL window, drawn the way the CPU renderer draws. */
#include <SDL.h>

int main(void)
{
	SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
	SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("Empty", 0, 0, 1280, 720, 0) : NULL;
	SDL_Surface *surface = window ? SDL_GetWindowSurface(window) : NULL;
	return !surface || SDL_FillRect(surface, NULL, 0) != 0 ||
	       SDL_UpdateWindowSurfaceRects(window, &surface->clip_rect, 1) != 0;
}
