/* A real display server for the tests that need one, and reading the pictures that the game saves. */
#pragma once

#include "support/shell.h"

#include <SDL.h>

/* Starts an Xvfb of that size, such as "1366x768". It stops when the test program ends. */
void displayStart(const char *size);
/* Starts one that is filled by a Wayland compositor with a scale of 2, which games in this process then use. */
void displayStartDense(int width, int height);
/* The green of that pixel of the dense display, as a player would see it now. */
int displayGreenAt(int x, int y);
/* For programs that should use it. */
Launch displayLaunch(const char *home);
/* Runs a helper program on it, which must succeed, and returns what it printed. */
const char *displayRun(const char *program, const char *const *arguments);

/* Sleeps a little, and fails the test once it has done so for a minute. */
void keepWaiting(int *waits, const char *forWhat);

/* As RGB24. Free it with SDL_FreeSurface. */
SDL_Surface *pictureLoad(const char *path);
/* From 0 to 255. */
int pictureGrey(const SDL_Surface *picture, int x, int y);
/* The share of pixels whose colour differs by more than `tolerance`. `b` may be a whole multiple larger. */
double pictureMismatch(const SDL_Surface *a, const SDL_Surface *b, int tolerance);
/* The same for two of one size, but an edge may be a pixel out. */
double pictureMismatchBeyondEdges(const SDL_Surface *a, const SDL_Surface *b, int tolerance);
