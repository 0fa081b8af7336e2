/* The window among others: in a virtual machine, on a second monitor, under a compositor. */
#include "driver/display.h"
#include "driver/driver.h"

static int monitor;
static SDL_Point askedPosition;

/* NOLINTBEGIN: the linker chooses these names. */
bool __real_fileExists(const char *path);

/* A virtual machine has a graphics device, though its OpenGL is emulated. */
bool __wrap_fileExists(const char *path)
{
	return strcmp(path, "/dev/dri") == 0 || __real_fileExists(path);
}

/* Xvfb has only one monitor. */
int __wrap_SDL_GetWindowDisplayIndex(SDL_Window *window)
{
	return window ? monitor : -1;
}

void __wrap_SDL_SetWindowPosition(SDL_Window *window, int x, int y)
{
	askedPosition = window ? (SDL_Point){x, y} : askedPosition;
}
/* NOLINTEND */

TEST(playStartsUnpausedWhereOpenGlIsEmulated)
{
	setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
	Startup startup = startupFor(writeText(tempFolder(), "waves.json", json(QUIET_WAVES)));
	startup.window.renderer = RENDERER_AUTO;
	gameOpenWith(startup, NULL);
	assert_string_equal(windowRendererName(), "cpu");
	ticks(5);
	assertScreen(playScreen);
}

TEST(aNewSizeKeepsTheWindowOnItsMonitor)
{
	gameOpen(NULL);
	monitor = 1;
	app->settings->window.width = 800;
	settingsChanged(app);
	monitor = 0;
	assert_int_equal(askedPosition.x, SDL_WINDOWPOS_CENTERED_DISPLAY(1));
	assert_int_equal(askedPosition.y, SDL_WINDOWPOS_CENTERED_DISPLAY(1));
}

TEST(theCompositorIsLeftAlone)
{
	gameOpen(NULL);
	const char *properties = displayRun("xprop", WORDS("-name", "Starclaw"));
	assertHolds(properties, "_NET_WM_PID");
	assert_null(strstr(properties, "_NET_WM_BYPASS_COMPOSITOR"));
}

int main(void)
{
	displayStart("1366x768");
	const struct CMUnitTest tests[] = {
		GAME_TEST(playStartsUnpausedWhereOpenGlIsEmulated),
		GAME_TEST(aNewSizeKeepsTheWindowOnItsMonitor),
		GAME_TEST(theCompositorIsLeftAlone),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
