#include "platform/audio.h"

#include "base/memory.h"
#include "base/vec.h"
#include "platform/log.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 512, CHANNELS = 48, FADE_TICKS = 24, LONGEST_PATH = 4096 };

/* The mixer has no limiter, so full volume leaves room for a whole boss fight. */
#define MUSIC_HEADROOM 0.78F
#define EFFECTS_HEADROOM 0.88F
#define WIDEST_PAN 0.6F

typedef struct {
	SoundSpec spec;
	Mix_Chunk *chunk;
	bool loaded;
	int quietUntil;
} Effect;

static struct {
	bool open;
	LIST(Effect) effects;
	int tick, preloaded, fade;
	float musicVolume, effectsVolume;
	Mix_Music *music;
	char playing[LONGEST_PATH], wanted[LONGEST_PATH];
} audio;

void audioOpen(void)
{
	audio.open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
	             Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL, 0) == 0;
	if (audio.open) {
		Mix_AllocateChannels(CHANNELS);
	} else {
		logMessage("warning: playing without sound: %s", SDL_GetError());
	}
}

void audioClose(void)
{
	audioDefine(NULL, 0);
	if (audio.open) {
		Mix_FreeMusic(audio.music);
		Mix_CloseAudio();
		Mix_Quit();
	}
	SDL_zero(audio);
}

void audioDefine(const SoundSpec *specs, int count)
{
	EACH (Effect, effect, audio.effects) {
		Mix_FreeChunk(effect->chunk);
	}
	free(audio.effects.items);
	audio.effects.items = count ? allocate((size_t)count * sizeof(Effect)) : NULL;
	audio.effects.count = count;
	audio.preloaded = 0;
	for (int i = 0; i < count; i++) {
		audio.effects.items[i].spec = specs[i];
	}
}

void audioSetVolumes(float music, float effects)
{
	audio.musicVolume = music * MUSIC_HEADROOM;
	audio.effectsVolume = effects * EFFECTS_HEADROOM;
}

static Mix_Chunk *chunkOf(Effect *effect)
{
	if (!effect->loaded && effect->spec.path) {
		effect->chunk = Mix_LoadWAV(effect->spec.path);
	}
	effect->loaded = true;
	return effect->chunk;
}

/* The mixer's own fades block whoever starts the next piece, so the volume is stepped here. */
static void fadeMusic(void)
{
	bool changing = SDL_strcmp(audio.playing, audio.wanted) != 0;
	audio.fade = clampInt(audio.fade + (changing ? -1 : 1), 0, FADE_TICKS);
	if (changing && (audio.fade == 0 || !audio.music)) {
		Mix_FreeMusic(audio.music);
		SDL_strlcpy(audio.playing, audio.wanted, sizeof audio.playing);
		audio.music = *audio.playing ? Mix_LoadMUS(audio.playing) : NULL;
		audio.fade = FADE_TICKS;
	}
	Mix_VolumeMusic((int)(MIX_MAX_VOLUME * audio.musicVolume * fraction(audio.fade, FADE_TICKS)));
	if (audio.music && !Mix_PlayingMusic()) {
		Mix_PlayMusic(audio.music, -1);
	}
}

void audioTick(void)
{
	if (!audio.open) {
		return;
	}
	audio.tick++;
	fadeMusic();
	if (audio.preloaded < audio.effects.count) {
		chunkOf(&audio.effects.items[audio.preloaded++]);
	}
}

/* A free channel, or the oldest of the sound's own if it has all the voices that it may. */
static int channelFor(int sound, int voices)
{
	int idle = -1, sounding = 0;
	for (int channel = 0; channel < CHANNELS; channel++) {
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
	Effect *effect = audio.open ? &audio.effects.items[sound] : NULL;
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
