/* shooter.com, which a terminal runs when `shooter` is typed. A shell doesn't wait for a program that has windows, and
 * Explorer opens a console for one that hasn't. So this has none: it runs shooter.exe, and waits. */
#include <stdio.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

/* The game hears Ctrl-C too, and ends when it has saved. */
static BOOL WINAPI keepWaiting(DWORD event)
{
	/* After any other event this is ended as soon as it returns, and the game with it. */
	if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
		Sleep(INFINITE);
	}
	return TRUE;
}

int main(void)
{
	static wchar_t path[LONGEST_PATH];
	DWORD length = GetModuleFileNameW(NULL, path, LONGEST_PATH), status = 1;
	wcscpy(path + length - wcslen(L"com"), L"exe");
	STARTUPINFOW startup = {.cb = sizeof startup,
	                        .dwFlags = STARTF_USESTDHANDLES,
	                        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
	                        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
	                        .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
	/* A script that kills this kills the game too. What the game starts, such as Explorer, is left alone. */
	HANDLE job = CreateJobObjectW(NULL, NULL);
	JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
		.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
	SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
	SetConsoleCtrlHandler(keepWaiting, TRUE);
	PROCESS_INFORMATION game;
	if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &game)) {
		fputs("shooter: can't start shooter.exe, which must be beside shooter.com\n", stderr);
		return 1;
	}
	AssignProcessToJobObject(job, game.hProcess);
	WaitForSingleObject(game.hProcess, INFINITE);
	GetExitCodeProcess(game.hProcess, &status);
	return (int)status;
}
