/* Private to platform/: reads PNG and JPEG files, told apart by their content, and writes PNG. Safe on any thread. */
#pragma once

#include <SDL.h>

/* Returns NULL, or why the file can't be used. Only the header is read if `pixels` is NULL. Otherwise a good file
 * gives a new surface with straight alpha. */
const char *imageFileRead(const char *path, SDL_Point *size, SDL_Surface **pixels);
/* Saves RGB24 pixels as a PNG. Returns NULL, or why it couldn't. */
const char *imageFileWrite(const char *path, const SDL_Surface *pixels);
