#include "platform/assets.h"

#include "platform/files.h"

#include <SDL_image.h>
#include <SDL_mixer.h>

static SDL_RWops *openAsset(const char *path, const char **problem)
{
	SDL_RWops *file = fileIsPlain(path) ? SDL_RWFromFile(path, "rb") : NULL;
	*problem = file ? NULL : "it can't be opened as a file";
	return file;
}

const char *imageCheck(const char *path, bool thorough, int *width, int *height)
{
	enum { PNG_SIZE_AT = 16 };
	const char *problem = NULL;
	SDL_RWops *file = openAsset(path, &problem);
	if (!file) {
		return problem;
	}
	bool isPng = IMG_isPNG(file);
	SDL_RWseek(file, PNG_SIZE_AT, RW_SEEK_SET);
	Uint32 across = SDL_ReadBE32(file), down = SDL_ReadBE32(file);
	SDL_RWclose(file);
	if (!isPng || across == 0 || down == 0) {
		return "it is not a PNG image";
	}
	if (across > MAX_IMAGE_SIDE || down > MAX_IMAGE_SIDE) {
		return "it is over the limit of 4096 pixels a side";
	}
	*width = (int)across;
	*height = (int)down;
	if (thorough) {
		SDL_Surface *surface = IMG_Load(path);
		problem = surface ? NULL : "the image is damaged or cut short";
		SDL_FreeSurface(surface);
	}
	return problem;
}

/* SDL_mixer decodes nothing without an open device, so borrow a silent one if the game has none. */
static bool soundDecodes(const char *path)
{
	bool borrowed = !Mix_QuerySpec(NULL, NULL, NULL);
	if (borrowed) {
		SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
		Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 64);
	}
	Mix_Music *music = Mix_LoadMUS(path);
	bool decodes = music != NULL;
	Mix_FreeMusic(music);
	if (borrowed) {
		Mix_CloseAudio();
		SDL_QuitSubSystem(SDL_INIT_AUDIO);
		SDL_ResetHint(SDL_HINT_AUDIODRIVER);
	}
	return decodes;
}

const char *soundCheck(const char *path, bool thorough)
{
	const char *problem = NULL;
	SDL_RWops *file = openAsset(path, &problem);
	if (!file) {
		return problem;
	}
	char magic[5] = "";
	SDL_RWread(file, magic, 1, 4);
	SDL_RWclose(file);
	if (SDL_strcmp(magic, "OggS") != 0 && SDL_strcmp(magic, "RIFF") != 0) {
		return "it is not an OGG or WAV file";
	}
	return !thorough || soundDecodes(path) ? NULL : "the sound is damaged or cut short";
}
