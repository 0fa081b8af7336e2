#include "platform/audio/mixer.h"

#include "platform/system/environment.h"
#include "platform/system/log.h"
#include "platform/system/traits.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { TICKS_BETWEEN_TRIES = 60 };

static struct {
	const char *driver; /* NULL unless the game has had a device */
	bool started, open, borrowed, warned;
	int ticksToTry;
	SDL_Thread *opener; /* while it runs, no other thread may call SDL_mixer */
	SDL_atomic_t removed, openerDone;
} mixer;

/* A borrowed device has the same buffer, since the decoders give up on some files if it is shorter. */
static bool openDevice(void)
{
	return Mix_OpenAudioDevice(MIXER_RATE, AUDIO_S16SYS, 2, systemTraits.soundBuffer, NULL, 0) == 0 &&
	       Mix_AllocateChannels(MIXER_CHANNELS) > 0;
}

/* Runs on SDL's audio thread. */
static int watchForRemoval(void *unused, SDL_Event *event)
{
	(void)unused;
	if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
		SDL_AtomicSet(&mixer.removed, true);
	}
	return 0;
}

void mixerOpen(void)
{
	mixer.started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
	SDL_AddEventWatch(watchForRemoval, NULL);
	mixer.open = mixer.started && openDevice();
	if (mixer.open) {
		mixer.driver = SDL_GetCurrentAudioDriver();
	} else {
		logMessage("warning: playing without sound: %s", SDL_GetError());
	}
}

void mixerClose(void)
{
	mixerSettle();
	SDL_DelEventWatch(watchForRemoval, NULL);
	if (mixer.started) {
		Mix_CloseAudio();
		Mix_Quit();
		SDL_QuitSubSystem(SDL_INIT_AUDIO);
	}
	SDL_zero(mixer);
}

bool mixerIsOpen(void)
{
	return mixer.open;
}

/* A server can be slow to answer, so this has a thread. The driver is restarted because its connection died too.
 * No other driver is tried, since that could take the sound card from a server that is starting. */
static int reopen(void *unused)
{
	(void)unused;
	Mix_CloseAudio();
	SDL_AtomicSet(&mixer.removed, false);
	bool open = SDL_AudioInit(mixer.driver) == 0 && openDevice();
	SDL_AtomicSet(&mixer.openerDone, true);
	return open;
}

void mixerSettle(void)
{
	if (mixer.opener) {
		int open = false;
		SDL_WaitThread(mixer.opener, &open);
		mixer.opener = NULL;
		mixer.open = open;
	}
}

void mixerTick(void (*onLoss)(void))
{
	if (SDL_AtomicSet(&mixer.openerDone, false)) {
		mixerSettle();
	}
	if (mixer.open && SDL_AtomicGet(&mixer.removed)) {
		if (!mixer.warned) {
			logMessage("warning: the sound device is gone; playing without sound until it is back");
		}
		mixer.warned = true;
		onLoss();
		mixer.open = false;
	}
	if (mixer.driver && !mixer.open && !mixer.opener && --mixer.ticksToTry <= 0) {
		mixer.ticksToTry = TICKS_BETWEEN_TRIES;
		mixer.opener = SDL_CreateThread(reopen, "sound device", NULL);
	}
}

/* The environment is the only way to choose the driver that every version of SDL obeys. */
static void startSilently(void)
{
	const char *name = "SDL_AUDIODRIVER", *given = SDL_getenv(name);
	char *kept = given ? SDL_strdup(given) : NULL;
	environmentSet(name, systemTraits.noSound);
	SDL_InitSubSystem(SDL_INIT_AUDIO);
	environmentSet(name, kept);
	SDL_free(kept);
}

void mixerBorrow(void)
{
	mixerSettle();
	if (mixer.open || mixer.borrowed) {
		return;
	}
	if (mixer.started) {
		Mix_CloseAudio();
		SDL_AudioInit(systemTraits.noSound);
	} else {
		startSilently();
	}
	openDevice();
	mixer.borrowed = true;
}

void mixerGiveBack(void)
{
	if (!mixer.borrowed) {
		return;
	}
	mixer.borrowed = false;
	Mix_CloseAudio();
	if (!mixer.started) {
		SDL_QuitSubSystem(SDL_INIT_AUDIO);
	}
}
