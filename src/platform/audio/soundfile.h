/* Private to platform/: loads sound files, for checks and for play alike. The mixer must be open.
 * Each returns NULL, or why the file can't be played; that text lasts until the next call. */
#pragma once

#include <SDL_mixer.h>

const char *soundFileMusic(const char *path, Mix_Music **music);
/* `seconds` is how much was decoded, even of an effect that is refused. It is infinite if decoding had to be stopped.
 */
const char *soundFileEffect(const char *path, Mix_Chunk **chunk, double *seconds);
