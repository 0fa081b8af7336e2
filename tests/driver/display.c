#include "driver/display.h"

#include "base/vec.h"
#include "platform/system/files.h"

#include <SDL_image.h>
#include <signal.h>

static Process server, compositor;
static const char *displaySetting, *screenFile;
static SDL_Point screenSize;

static void stopServer(void)
{
	/* Weston can spin for ever once its X server has gone. */
	if (compositor.id) {
		kill(compositor.id, SIGKILL);
	}
	kill(server.id, SIGTERM);
}

void keepWaiting(int *waits, const char *forWhat)
{
	assertThat(++*waits < 3000, "waited in vain for %s", forWhat);
	SDL_Delay(20);
}

/* The server keeps its pixels in a file in that folder, unless it is NULL. */
static void startServer(const char *size, const char *folder)
{
	server = shellStart((Launch){"Xvfb", .seconds = 600},
	                    WORDS("-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", scratch("%sx24", size),
	                          folder ? "-fbdir" : NULL, folder));
	atexit(stopServer);
	for (int waits = 0; !fileExists(server.outPath) || !strchr(readText(server.outPath), '\n');) {
		keepWaiting(&waits, "Xvfb");
	}
	displaySetting = scratch("DISPLAY=:%ld", strtol(readText(server.outPath), NULL, 10));
	setenv("DISPLAY", strchr(displaySetting, ':'), true);
	setenv("SDL_VIDEODRIVER", "x11", true);
	/* Given a display, D-Bus forks to start a bus. AddressSanitizer's allocator, unlike the C library's, can deadlock
	 * in that child if another thread was allocating, as the game's loader is. */
	setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
}

void displayStart(const char *size)
{
	startServer(size, NULL);
}

void displayStartDense(int width, int height)
{
	const char *folder = tempFolder(), *socket = scratch("%s/wayland", folder);
	screenSize = (SDL_Point){2 * width, 2 * height};
	screenFile = scratch("%s/Xvfb_screen0", folder);
	startServer(scratch("%dx%d", screenSize.x, screenSize.y), folder);
	compositor = shellStart(
		(Launch){"weston", .environment = WORDS(displaySetting, scratch("XDG_RUNTIME_DIR=%s", folder)), .seconds = 600},
		WORDS("--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config", "--scale=2",
	          scratch("--width=%d", width), scratch("--height=%d", height), "--socket=wayland"));
	for (int waits = 0; !fileExists(socket);) {
		keepWaiting(&waits, "weston");
	}
	setenv("XDG_RUNTIME_DIR", folder, true);
	setenv("WAYLAND_DISPLAY", "wayland", true);
	setenv("SDL_VIDEODRIVER", "wayland", true);
}

/* The file ends with the pixels, of four bytes each. */
int displayGreenAt(int x, int y)
{
	SDL_RWops *file = SDL_RWFromFile(screenFile, "rb");
	assert_non_null(file);
	SDL_RWseek(file, 4 * ((y - screenSize.y) * screenSize.x + x) + 1, RW_SEEK_END);
	int green = SDL_ReadU8(file);
	SDL_RWclose(file);
	return green;
}

Launch displayLaunch(const char *home)
{
	static const char *environment[4];
	environment[0] = displaySetting;
	environment[1] = "SDL_VIDEODRIVER=x11";
	/* Xlib, D-Bus and Mesa keep memory to the end. The screens' tests check the game's own on the dummy display. */
	environment[2] = "LSAN_OPTIONS=detect_leaks=0";
	return (Launch){.home = home, .environment = environment, .seconds = 120};
}

const char *displayRun(const char *program, const char *const *arguments)
{
	Launch launch = displayLaunch(NULL);
	launch.program = program;
	Outcome outcome = shellRun(launch, arguments);
	assertThat(outcome.status == 0, "%s failed: %s", program, outcome.err);
	return outcome.out;
}

SDL_Surface *pictureLoad(const char *path)
{
	SDL_Surface *loaded = IMG_Load(path),
				*rgb = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB24, 0) : NULL;
	SDL_FreeSurface(loaded);
	assertThat(rgb, "can't read %s", path);
	return rgb;
}

static const Uint8 *pixelAt(const SDL_Surface *picture, int x, int y)
{
	return (const Uint8 *)picture->pixels + y * picture->pitch + x * 3;
}

int pictureGrey(const SDL_Surface *picture, int x, int y)
{
	const Uint8 *rgb = pixelAt(picture, x, y);
	return (rgb[0] * 30 + rgb[1] * 59 + rgb[2] * 11) / 100;
}

static bool isAmongNeighbours(const Uint8 *rgb, const SDL_Surface *picture, int x, int y, int tolerance)
{
	for (int channel = 0; channel < 3; channel++) {
		int least = 255, most = 0;
		for (int cell = 0; cell < 9; cell++) {
			int value = pixelAt(picture, clampInt(x + cell % 3 - 1, 0, picture->w - 1),
			                    clampInt(y + cell / 3 - 1, 0, picture->h - 1))[channel];
			least = minInt(least, value);
			most = maxInt(most, value);
		}
		if (rgb[channel] < least - tolerance || rgb[channel] > most + tolerance) {
			return false;
		}
	}
	return true;
}

double pictureMismatchBeyondEdges(const SDL_Surface *a, const SDL_Surface *b, int tolerance)
{
	int different = 0;
	assert_true(a->w == b->w && a->h == b->h);
	for (int i = 0; i < a->w * a->h; i++) {
		int x = i % a->w, y = i / a->w;
		different += !isAmongNeighbours(pixelAt(a, x, y), b, x, y, tolerance) ||
		             !isAmongNeighbours(pixelAt(b, x, y), a, x, y, tolerance);
	}
	return (double)different / (a->w * a->h);
}

double pictureMismatch(const SDL_Surface *a, const SDL_Surface *b, int tolerance)
{
	int times = b->w / a->w, different = 0;
	assert_true(times > 0 && b->w == a->w * times && b->h == a->h * times);
	for (int i = 0; i < a->w * a->h; i++) {
		int x = i % a->w, y = i / a->w;
		bool differs = false;
		for (int channel = 0; channel < 3; channel++) {
			int sum = 0;
			for (int cell = 0; cell < times * times; cell++) {
				sum += pixelAt(b, x * times + cell % times, y * times + cell / times)[channel];
			}
			differs |= abs(sum / (times * times) - pixelAt(a, x, y)[channel]) > tolerance;
		}
		different += differs;
	}
	return (double)different / (a->w * a->h);
}
