/* usage: doubleclick PROGRAM [DROPPED FILE]
 * Starts a program as Explorer does, with no console and no standard streams, and ends with its exit status. */
#include <windows.h>

#include <shellapi.h>
#include <stdio.h>

int main(void)
{
	int count = 0;
	wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count), line[4 * MAX_PATH];
	swprintf(line, sizeof line / sizeof *line, count > 2 ? L"\"%ls\" \"%ls\"" : L"\"%ls\"", words[1], words[count - 1]);
	FreeConsole();
	PROCESS_INFORMATION game;
	STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
	DWORD status = 127;
	if (CreateProcessW(NULL, line, NULL, NULL, FALSE, 0, NULL, L"C:\\windows", &startup, &game)) {
		WaitForSingleObject(game.hProcess, INFINITE);
		GetExitCodeProcess(game.hProcess, &status);
	}
	return (int)status;
}
