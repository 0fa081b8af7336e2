/* What comes before and after main. The linker sends the C library's call of main here. */
#include "platform/system/files.h"
#include "platform/system/log.h"
#include "platform/windows/terminal.h"
#include "platform/windows/wide.h"

#include <SDL.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHOWN_BYTES = 2000 };

int __real_main(int count, char **words);
int __wrap_main(void);

/* The C library's own are in the system's old code page, which lacks most of the world's letters. */
static char **commandLine(Arena *arena, int *count)
{
	wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
	char **words = arenaAllocate(arena, (size_t)(*count + 1) * sizeof *words);
	for (int i = 0; i < *count; i++) {
		words[i] = narrowText(arena, wide[i]);
		pathAdopt(words[i]);
	}
	LocalFree(wide);
	return words;
}

/* Mistakes in the data come without the program's name, and have been shown in a window already. */
static void showFailure(Arena *arena, const char *messages)
{
	Buffer shown = {0};
	for (const char *line = messages; (line = strstr(line, LOG_PREFIX)) && shown.size < MOST_SHOWN_BYTES;) {
		line += strlen(LOG_PREFIX);
		bufferPrint(&shown, "%.*s\n", (int)strcspn(line, "\n"), line);
	}
	if (shown.size) {
		shown.bytes[0] = (char)SDL_toupper(shown.bytes[0]);
		MessageBoxW(NULL, wideText(arena, shown.bytes), L"Starclaw", MB_ICONERROR | MB_SETFOREGROUND);
	}
	bufferFree(&shown);
}

static void deliverAtExit(void)
{
	terminalClose();
}

int __wrap_main(void)
{
	static Arena arena;
	terminalOpen();
	atexit(deliverAtExit);
	/* Windows would stretch and blur it. Sizes stay in pixels, since SDL's scaling leaves the CPU's picture small. */
	SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
	int count = 0, status = EXIT_FAILURE;
	char **words = commandLine(&arena, &count);
	/* Explorer runs a program in a zip by unpacking it alone. */
	if (fileExists(arenaPrint(&arena, "%s/gfx", gameFolder()))) {
		status = __real_main(count, words);
	} else {
		logMessage("the game's files are not beside shooter.exe; extract the whole zip, and run it from there");
	}
	const char *unread = terminalClose();
	if (status != EXIT_SUCCESS) {
		showFailure(&arena, unread);
	}
	return status;
}
