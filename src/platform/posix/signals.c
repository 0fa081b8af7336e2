#include "platform/system/signals.h"

#include <SDL.h>
#include <signal.h>

static volatile sig_atomic_t caught;

static void note(int number)
{
	if (!caught) {
		caught = number;
	}
}

static void catchSignal(int number)
{
	/* One that is ignored, as under nohup, stays so. */
	struct sigaction before;
	if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
		sigaction(number, &(struct sigaction){.sa_handler = note, .sa_flags = SA_RESTART}, NULL);
	}
}

void signalsKeepFromSdl(void)
{
	SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
}

void signalsCatchClosedPipe(void)
{
	catchSignal(SIGPIPE);
}

void signalsCatchAll(void)
{
	signalsCatchClosedPipe();
	catchSignal(SIGINT);
	catchSignal(SIGTERM);
	catchSignal(SIGHUP);
}

static void quitOnHangUp(int number)
{
	(void)number;
	raise(SIGTERM);
}

void signalsQuitOnHangUp(void)
{
	signal(SIGHUP, quitOnHangUp);
}

bool signalsCaught(void)
{
	return caught != 0;
}

void signalsObey(void)
{
	if (caught) {
		signal(caught, SIG_DFL);
		raise(caught);
	}
}
