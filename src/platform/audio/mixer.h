/* Private to platform/: the device that SDL_mixer plays on. Its format is always the same, so loaded effects outlast
 * it. */
#pragma once

#include <stdbool.h>

enum { MIXER_RATE = 44100, MIXER_BYTES_A_SECOND = MIXER_RATE * 4, MIXER_CHANNELS = 48 };

/* Warns if there is no device. */
void mixerOpen(void);
void mixerClose(void);
/* Whether SDL_mixer may be called. */
bool mixerIsOpen(void);
/* Call it every tick. It finds that the device is lost, calls `onLoss`, and then tries now and then to open it again.
 */
void mixerTick(void (*onLoss)(void));
/* Waits for such a try to end, after which chunks may be freed even if the mixer is not open. */
void mixerSettle(void);

/* SDL_mixer decodes nothing without a device, so this lends it a silent one unless the game's is open. */
void mixerBorrow(void);
/* Once for any number of borrowings, and before any other call here. */
void mixerGiveBack(void);
