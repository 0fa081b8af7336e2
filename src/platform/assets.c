#include "platform/assets.h"

#include "platform/audio/mixer.h"
#include "platform/audio/soundfile.h"
#include "platform/system/arrivals.h"
#include "platform/system/files.h"
#include "platform/video/imagefile.h"

static const char *checkIsFile(const char *path)
{
	return fileIsPlain(path) ? NULL : "it can't be opened as a file";
}

const char *imageCheck(const char *path, bool thorough, int *width, int *height)
{
	if (fileIsAwaited(path)) {
		fileAwaitedSize(path, width, height);
		return NULL;
	}
	SDL_Point size = {0};
	SDL_Surface *pixels = NULL;
	const char *problem = imageFileRead(path, &size, thorough ? &pixels : NULL);
	SDL_FreeSurface(pixels);
	*width = size.x;
	*height = size.y;
	return problem;
}

const char *musicCheck(const char *path, bool thorough)
{
	const char *problem = checkIsFile(path);
	if (thorough && !problem && !fileIsAwaited(path)) {
		Mix_Music *music = NULL;
		mixerBorrow();
		problem = soundFileMusic(path, &music);
		Mix_FreeMusic(music);
	}
	return problem;
}

const char *effectCheck(const char *path, bool thorough, double *seconds)
{
	const char *problem = checkIsFile(path);
	*seconds = 0;
	if (thorough && !problem && !fileIsAwaited(path)) {
		Mix_Chunk *chunk = NULL;
		mixerBorrow();
		problem = soundFileEffect(path, &chunk, seconds);
		Mix_FreeChunk(chunk);
	}
	return problem;
}

void soundChecksEnd(void)
{
	mixerGiveBack();
}
