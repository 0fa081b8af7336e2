/* Music and sound effects. Until it is open, and where there is no sound card, every call does nothing. */
#pragma once

#include <stdbool.h>

typedef struct {
	const char *path;
	float volume;
	int gapTicks, voices;
} SoundSpec;

/* Warns once if there is no device. */
void audioOpen(void);
void audioClose(void);
/* Replaces all sounds, but reads no unchanged file again. The paths must last until the next call. */
void audioDefine(const SoundSpec *specs, int count);
/* Both from 0 to 1. */
void audioSetVolumes(float music, float effects);
/* Runs the fades, loads sounds ahead of need, and gets a lost device back. */
void audioTick(void);

/* `pan` runs from -1 on the left to 1 on the right. */
void audioPlay(int sound, float pan);
/* Fades over to that file, or to silence for NULL. The one that is playing plays on. */
void audioMusic(const char *path);
/* Empty during silence. */
const char *audioPlaying(void);
