/* Checks of image and sound files, for use before there is a window or a sound device.
 * Each returns NULL for a good file, else the reason. `thorough` decodes all of it, not just its header. */
#pragma once

#include <stdbool.h>

enum { MAX_IMAGE_SIDE = 4096 };

const char *imageCheck(const char *path, bool thorough, int *width, int *height);
const char *soundCheck(const char *path, bool thorough);
