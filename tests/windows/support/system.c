#include "support/system.h"

#include "platform/system/clock.h"
#include "platform/system/disk.h"
#include "platform/windows/wide.h"
#include "support/shell.h"

#include <SDL.h>
#include <inttypes.h>

#define ORDER L"STARCLAW_TEST_CHILD"

static Arena arena;

/* The game's files are those of the checkout. */
char *__wrap_SDL_GetBasePath(void)
{
	return SDL_strdup(PROJECT_ROOT);
}

/* Its name has letters that no one code page holds. */
const char *makeTempRoot(void)
{
	wchar_t folder[MAX_PATH + 1];
	GetTempPathW(COUNT_OF(folder), folder);
	const char *root =
		scratch("%sZoë 猫 %d-%" PRIu64, narrowPath(&arena, folder), processNumber(), clockNanosecondsSince1970());
	assertThat(diskMakeFolder(root), "can't make %s", root);
	return root;
}

/* Windows can't fork, so a child is this program again, which finds its work in the environment before main starts. */
__attribute__((constructor)) static void obeyParent(void)
{
	wchar_t wide[2 * MAX_PATH];
	if (GetEnvironmentVariableW(ORDER, wide, COUNT_OF(wide))) {
		char *order = narrowText(&arena, wide);
		ChildWork *work = (ChildWork *)((intptr_t)childStart + strtoll(order, &order, 10));
		HANDLE ready = (HANDLE)strtoll(order, &order, 10);
		int number = strtol(order, &order, 10);
		SetEvent(ready);
		ExitProcess(work(order + 1, number) ? 0 : 1);
	}
}

Child childStart(ChildWork *work, const char *folder, int number)
{
	HANDLE ready = CreateEventW(&(SECURITY_ATTRIBUTES){sizeof(SECURITY_ATTRIBUTES), NULL, TRUE}, FALSE, FALSE, NULL);
	SetEnvironmentVariableW(ORDER, wideText(&arena, scratch("%lld %lld %d %s", (intptr_t)work - (intptr_t)childStart,
	                                                        (intptr_t)ready, number, folder)));
	wchar_t program[MAX_PATH];
	GetModuleFileNameW(NULL, program, COUNT_OF(program));
	PROCESS_INFORMATION child;
	STARTUPINFOW startup = {.cb = sizeof startup};
	/* On a busy machine, wine now and then fails to start a process. */
	for (int tries = 1;
	     !CreateProcessW(program, NULL, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL, &startup, &child); tries++) {
		assertThat(tries < 3, "can't start a child: error %lu", GetLastError());
	}
	WaitForMultipleObjects(2, (HANDLE[]){ready, child.hProcess}, FALSE, INFINITE);
	CloseHandle(ready);
	CloseHandle(child.hThread);
	return (Child)child.hProcess;
}

bool childSucceeds(Child child)
{
	DWORD status = 1;
	WaitForSingleObject((HANDLE)child, INFINITE);
	GetExitCodeProcess((HANDLE)child, &status);
	CloseHandle((HANDLE)child);
	return status == 0;
}

void childKill(Child child)
{
	TerminateProcess((HANDLE)child, 1);
	childSucceeds(child);
}
