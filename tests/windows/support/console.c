/* usage: console COMMAND
 * Has cmd run the command in a console of its own, and then writes what that shows to the file "screen", as UTF-8.
 * Ctrl-C is pressed there when the file "press-ctrl-c" appears. */
#include <windows.h>

#include <shellapi.h>
#include <stdio.h>

enum { CELLS = 1000, POLL_MS = 50 };

static void run(const wchar_t *format, const wchar_t *word, DWORD flags)
{
	wchar_t line[8 * MAX_PATH];
	swprintf(line, sizeof line / sizeof *line, format, word);
	PROCESS_INFORMATION child;
	if (CreateProcessW(NULL, line, NULL, NULL, !flags, flags, NULL, NULL, &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)},
	                   &child)) {
		while (WaitForSingleObject(child.hProcess, POLL_MS) == WAIT_TIMEOUT) {
			if (!flags && DeleteFileW(L"press-ctrl-c")) {
				SetConsoleCtrlHandler(NULL, TRUE);
				GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
			}
		}
	}
}

int main(void)
{
	int count = 0;
	wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
	if (count == 2) {
		run(L"%ls inside", GetCommandLineW(), CREATE_NO_WINDOW);
		return 0;
	}
	/* A job in a shell's background starts out deaf to Ctrl-C. */
	SetConsoleCtrlHandler(NULL, FALSE);
	run(L"cmd /v:on /c %ls", words[1], 0);
	wchar_t cells[CELLS + 1] = {0};
	char text[3 * CELLS + 1] = "";
	ReadConsoleOutputCharacterW(GetStdHandle(STD_OUTPUT_HANDLE), cells, CELLS, (COORD){0, 0}, &(DWORD){0});
	WideCharToMultiByte(CP_UTF8, 0, cells, -1, text, sizeof text, NULL, NULL);
	FILE *screen = fopen("screen", "wb");
	return !screen || fputs(text, screen) < 0 || fclose(screen) != 0;
}
