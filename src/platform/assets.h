/* Checks of image and sound files, for use before there is a window or a sound device. They use the decoders of play.
 * Each returns NULL for a good file, else the reason. Without `thorough`, nothing is decoded. */
#pragma once

#include <stdbool.h>

enum { MAX_IMAGE_SIDE = 4096, MAX_EFFECT_SECONDS = 60 };

const char *imageCheck(const char *path, bool thorough, int *width, int *height);
const char *musicCheck(const char *path, bool thorough);
/* `seconds` is how much was decoded, even of an effect that is refused. It is infinite if decoding had to be stopped.
 */
const char *effectCheck(const char *path, bool thorough, double *seconds);
/* Call it after the last of a series. They share a silent device, which is slow to close. */
void soundChecksEnd(void);
