#include "platform/audio/audio.h"

#include "base/memory.h"
#include "base/vec.h"
#include "platform/audio/mixer.h"
#include "platform/audio/soundfile.h"
#include "platform/system/arrivals.h"
#include "platform/system/files.h"
#include "platform/system/log.h"

#include <stdlib.h>

enum { FADE_TICKS = 24, LONGEST_PATH = 4096 };

/* The mixer has no limiter, so full volume leaves room for a whole boss fight. */
#define MUSIC_HEADROOM 0.78F
#define EFFECTS_HEADROOM 0.88F
#define WIDEST_PAN 0.6F

typedef struct {
	SoundSpec spec;
	uint64_t identity; /* of its file */
	Mix_Chunk *chunk;
	bool loaded;
	int quietUntil;
} Effect;

static struct {
	LIST(Effect) effects;
	int tick, preloaded, fade;
	float musicVolume, effectsVolume;
	Mix_Music *music;
	char playing[LONGEST_PATH], wanted[LONGEST_PATH];
} audio;

void audioOpen(void)
{
	mixerOpen();
}

/* The piece that is wanted starts anew at the next tick with a device. */
static void dropMusic(void)
{
	Mix_FreeMusic(audio.music);
	audio.music = NULL;
	*audio.playing = '\0';
}

void audioClose(void)
{
	audioDefine(NULL, 0);
	dropMusic();
	mixerClose();
	SDL_zero(audio);
}

/* Takes over the samples of the same file, from the old effect that owns them. */
static void inherit(Effect *effect)
{
	EACH (Effect, old, audio.effects) {
		if (old->chunk && old->chunk->allocated && old->identity == effect->identity) {
			effect->chunk = old->chunk;
			effect->loaded = true;
			old->chunk = NULL;
			return;
		}
	}
}

void audioDefine(const SoundSpec *specs, int count)
{
	mixerSettle();
	/* Effects can share samples, so none may play while any is freed. */
	if (mixerIsOpen()) {
		Mix_HaltChannel(-1);
	}
	Effect *effects = count ? allocate((size_t)count * sizeof(Effect)) : NULL;
	for (int i = 0; i < count; i++) {
		effects[i] = (Effect){specs[i], fileIdentity(specs[i].path)};
		inherit(&effects[i]);
	}
	EACH (Effect, effect, audio.effects) {
		Mix_FreeChunk(effect->chunk);
	}
	free(audio.effects.items);
	audio.effects.items = effects;
	audio.effects.count = count;
	audio.preloaded = 0;
}

void audioSetVolumes(float music, float effects)
{
	audio.musicVolume = music * MUSIC_HEADROOM;
	audio.effectsVolume = effects * EFFECTS_HEADROOM;
}

/* Effects that name one file share its samples. Each has its own chunk, by which its voices are counted. */
static Mix_Chunk *loadChunk(const char *path)
{
	EACH (const Effect, other, audio.effects) {
		if (other->loaded && other->spec.path && SDL_strcmp(other->spec.path, path) == 0) {
			return other->chunk ? Mix_QuickLoad_RAW(other->chunk->abuf, other->chunk->alen) : NULL;
		}
	}
	Mix_Chunk *chunk = NULL;
	double seconds = 0;
	logUnlessFine(soundFileEffect(path, &chunk, &seconds), "play", path);
	return chunk;
}

static Mix_Chunk *chunkOf(Effect *effect)
{
	if (!effect->loaded && effect->spec.path) {
		if (fileHurry(effect->spec.path)) {
			return NULL;
		}
		effect->chunk = loadChunk(effect->spec.path);
	}
	effect->loaded = true;
	return effect->chunk;
}

/* The mixer's own fades block whoever starts the next piece, so the volume is stepped here. */
static void fadeMusic(void)
{
	bool changing = SDL_strcmp(audio.playing, audio.wanted) != 0;
	audio.fade = clampInt(audio.fade + (changing ? -1 : 1), 0, FADE_TICKS);
	if (changing && !fileHurry(audio.wanted) && (audio.fade == 0 || !audio.music)) {
		dropMusic();
		SDL_strlcpy(audio.playing, audio.wanted, sizeof audio.playing);
		if (*audio.playing) {
			logUnlessFine(soundFileMusic(audio.playing, &audio.music), "play", audio.playing);
		}
		audio.fade = FADE_TICKS;
	}
	Mix_VolumeMusic((int)(MIX_MAX_VOLUME * audio.musicVolume * fraction(audio.fade, FADE_TICKS)));
	if (audio.music && !Mix_PlayingMusic()) {
		Mix_PlayMusic(audio.music, -1);
	}
}

void audioTick(void)
{
	mixerTick(dropMusic);
	if (!mixerIsOpen()) {
		return;
	}
	audio.tick++;
	fadeMusic();
	if (audio.preloaded < audio.effects.count) {
		Effect *next = &audio.effects.items[audio.preloaded];
		if (!next->spec.path || !fileIsAwaited(next->spec.path)) {
			chunkOf(next);
			audio.preloaded++;
		}
	}
}

/* A free channel, or the oldest of the sound's own if it has all the voices that it may. */
static int channelFor(int sound, int voices)
{
	int idle = -1, sounding = 0;
	for (int channel = 0; channel < MIXER_CHANNELS; channel++) {
		if (!Mix_Playing(channel)) {
			idle = channel;
		} else {
			sounding += Mix_GetChunk(channel) == audio.effects.items[sound].chunk;
		}
	}
	return sounding >= voices ? Mix_GroupOldest(sound) : idle;
}

void audioPlay(int sound, float pan)
{
	Effect *effect = mixerIsOpen() ? &audio.effects.items[sound] : NULL;
	if (!effect || audio.tick < effect->quietUntil || !chunkOf(effect)) {
		return;
	}
	int channel = channelFor(sound, effect->spec.voices);
	if (channel < 0) {
		return;
	}
	effect->quietUntil = audio.tick + maxInt(1, effect->spec.gapTicks);
	pan = clampFloat(pan, -1, 1) * WIDEST_PAN;
	Mix_HaltChannel(channel);
	Mix_GroupChannel(channel, sound);
	Mix_Volume(channel, (int)roundf(MIX_MAX_VOLUME * effect->spec.volume * audio.effectsVolume));
	Mix_SetPanning(channel, (Uint8)(255 * minFloat(1, 1 - pan)), (Uint8)(255 * minFloat(1, 1 + pan)));
	Mix_PlayChannel(channel, effect->chunk, 0);
}

void audioMusic(const char *path)
{
	SDL_strlcpy(audio.wanted, path ? path : "", sizeof audio.wanted);
}

const char *audioPlaying(void)
{
	return audio.playing;
}
