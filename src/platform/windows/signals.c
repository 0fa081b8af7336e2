/* Windows has events of the console and messages to the window where other systems have signals. */
#include "platform/system/signals.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static atomic_bool interrupted;
static bool notesClosedPipe;

/* Runs on a thread of its own. */
static BOOL WINAPI note(DWORD event)
{
	interrupted = true;
	/* After any other event, the program is ended as soon as this returns. */
	if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
		Sleep(INFINITE);
	}
	return TRUE;
}

static bool pipeIsClosed(void)
{
	return notesClosedPipe && ferror(stdout) && GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

/* Windows may end the program once this message is answered. The handlers of atexit save what is open. */
static int exitWithSession(void *unused, SDL_Event *event)
{
	(void)unused;
	if (event->type == SDL_SYSWMEVENT && event->syswm.msg->msg.win.msg == WM_ENDSESSION &&
	    event->syswm.msg->msg.win.wParam) {
		exit(EXIT_SUCCESS);
	}
	return 0;
}

void signalsKeepFromSdl(void)
{
	SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
}

void signalsCatchClosedPipe(void)
{
	notesClosedPipe = true;
}

void signalsCatchAll(void)
{
	signalsCatchClosedPipe();
	SetConsoleCtrlHandler(note, TRUE);
}

void signalsQuitOnHangUp(void)
{
	SetConsoleCtrlHandler(note, TRUE);
	SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
	SDL_AddEventWatch(exitWithSession, NULL);
}

bool signalsCaught(void)
{
	return interrupted || pipeIsClosed();
}

void signalsObey(void)
{
	if (signalsCaught()) {
		exit(interrupted ? (int)STATUS_CONTROL_C_EXIT : EXIT_FAILURE);
	}
}
