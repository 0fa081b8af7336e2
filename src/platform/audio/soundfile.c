#include "platform/audio/soundfile.h"

#include "base/memory.h"
#include "platform/assets.h"
#include "platform/audio/mixer.h"
#include "platform/system/archive.h"
#include "platform/system/disk.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TOO_LONG "it is over the limit of 60 seconds for an effect"

/* What SDL may allocate for one effect. The longest needs a few copies of itself while it is converted. */
enum { DECODING_BYTES = 64 << 20, WAV_DECODING_BYTES = 384 << 20 };

typedef enum { UNKNOWN, WAV, COMPRESSED } Format;

/* SDL_mixer decodes an effect whole, and neither a file's size nor its header bounds the result. So SDL's allocator is
 * rationed meanwhile, and a decoder that is refused memory stops, whatever the format. */
static _Thread_local struct {
	bool on, spent;
	size_t left;
} ration;

static struct {
	SDL_malloc_func malloc;
	SDL_calloc_func calloc;
	SDL_realloc_func realloc;
	SDL_free_func free;
} plain;

static bool mayAllocate(size_t size)
{
	if (!ration.on) {
		return true;
	}
	bool fits = size <= ration.left;
	ration.left -= fits ? size : 0;
	ration.spent |= !fits;
	return fits;
}

static void *rationedMalloc(size_t size)
{
	return mayAllocate(size) ? plain.malloc(size) : NULL;
}

static void *rationedCalloc(size_t count, size_t size)
{
	return mayAllocate(count * size) ? plain.calloc(count, size) : NULL;
}

static void *rationedRealloc(void *memory, size_t size)
{
	return mayAllocate(size) ? plain.realloc(memory, size) : NULL;
}

static void startRation(size_t bytes)
{
	if (!plain.malloc) {
		SDL_GetMemoryFunctions(&plain.malloc, &plain.calloc, &plain.realloc, &plain.free);
		SDL_SetMemoryFunctions(rationedMalloc, rationedCalloc, rationedRealloc, plain.free);
	}
	ration.on = true;
	ration.spent = false;
	ration.left = bytes;
}

static int closeUnpacked(SDL_RWops *stream)
{
	free(stream->hidden.mem.base);
	SDL_FreeRW(stream);
	return 0;
}

/* A file in a zip is unpacked whole, since decoders seek. Music keeps it for as long as it is loaded. */
static SDL_RWops *openSound(const char *path)
{
	if (!fileIsInZip(path)) {
		FILE *file = diskOpen(path, DISK_READ);
		if (!file) {
			SDL_SetError("%s", strerror(errno));
		}
		return file ? SDL_RWFromFP(file, SDL_TRUE) : NULL;
	}
	Buffer bytes = {0};
	const char *problem = fileRead(path, MAX_ZIP_FILE_BYTES, &bytes);
	SDL_RWops *stream = problem ? NULL : SDL_RWFromConstMem(bytes.bytes, (int)bytes.size);
	if (stream) {
		stream->close = closeUnpacked;
	} else {
		SDL_SetError("%s", problem ? problem : "it is empty");
		bufferFree(&bytes);
	}
	return stream;
}

static Format formatOf(const char *path)
{
	static const char *const compressed[] = {"OggS", "fLaC", "ID3", "\xff"};
	char magic[12] = "";
	SDL_RWops *file = openSound(path);
	if (file) {
		SDL_RWread(file, magic, 1, sizeof magic);
		SDL_RWclose(file);
	}
	for (int i = 0; i < COUNT_OF(compressed); i++) {
		if (SDL_memcmp(magic, compressed[i], SDL_strlen(compressed[i])) == 0) {
			return COMPRESSED;
		}
	}
	return SDL_memcmp(magic, "RIFF", 4) == 0 && SDL_memcmp(magic + 8, "WAVE", 4) == 0 ? WAV : UNKNOWN;
}

/* Why the load that has just failed did so, with the decoder's own words. */
static const char *refusal(Format format, const char *use)
{
	static char text[256];
	SDL_snprintf(text, sizeof text,
	             format == WAV ? "this WAV file can't be played as %s (%s)"
	             : format == COMPRESSED
	                 ? "it is damaged, or in a codec that can't be played as %s (%s)"
	                 : "it is not an OGG, Opus, FLAC, MP3 or WAV file, nor otherwise playable as %s (%s)",
	             use, Mix_GetError());
	return text;
}

const char *soundFileMusic(const char *path, Mix_Music **music)
{
	Format format = formatOf(path);
	/* Mix_LoadMUS would go by the file's name. */
	SDL_RWops *file = openSound(path);
	*music = file ? Mix_LoadMUS_RW(file, true) : NULL;
	return *music ? NULL : refusal(format, "music");
}

/* 0 if it can't be read. SDL_mixer overflows when it converts hours of a WAV with a very low rate, so this comes first.
 */
static double wavSeconds(const char *path)
{
	SDL_AudioSpec spec;
	Uint8 *samples = NULL;
	Uint32 size = 0;
	if (!SDL_LoadWAV_RW(openSound(path), true, &spec, &samples, &size)) {
		return 0;
	}
	SDL_FreeWAV(samples);
	return size * 8.0 / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
}

/* Mix_LoadWAV would leave a file of an unknown format open. */
static Mix_Chunk *decode(const char *path)
{
	SDL_RWops *file = openSound(path);
	if (!file) {
		return NULL;
	}
	Mix_Chunk *chunk = Mix_LoadWAV_RW(file, false);
	SDL_RWclose(file);
	return chunk;
}

const char *soundFileEffect(const char *path, Mix_Chunk **chunk, double *seconds)
{
	Format format = formatOf(path);
	startRation(format == WAV ? WAV_DECODING_BYTES : DECODING_BYTES);
	*seconds = format == WAV ? wavSeconds(path) : 0;
	*chunk = *seconds <= MAX_EFFECT_SECONDS && !ration.spent ? decode(path) : NULL;
	ration.on = false;
	if (ration.spent) {
		*seconds = INFINITY;
	} else if (*chunk) {
		*seconds = (double)(*chunk)->alen / MIXER_BYTES_A_SECOND;
	}
	const char *problem = *seconds > MAX_EFFECT_SECONDS ? TOO_LONG
	                      : !*chunk                     ? refusal(format, "an effect")
	                      : (*chunk)->alen == 0         ? "it holds no sound"
	                                                    : NULL;
	if (problem) {
		Mix_FreeChunk(*chunk);
		*chunk = NULL;
	}
	return problem;
}
