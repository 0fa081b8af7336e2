#include "platform/video/window.h"

#include "platform/system/files.h"
#include "platform/system/signals.h"
#include "platform/system/traits.h"
#include "platform/video/canvas.h"
#include "platform/video/display.h"
#include "platform/video/imagefile.h"

enum { TITLE_BAR = 48, SMALLEST_SIDE = 160 };

static struct {
	SDL_Window *handle;
	const Renderer *renderer;
	WindowSettings settings;
} window;

static SDL_Point fittedSize(WindowSettings settings)
{
	SDL_Rect screen;
	float shrink = 1;
	if (!settings.exactSize &&
	    SDL_GetDisplayUsableBounds(window.handle ? SDL_GetWindowDisplayIndex(window.handle) : 0, &screen) == 0) {
		shrink = minFloat(fraction(screen.w, settings.width), fraction(screen.h - TITLE_BAR, settings.height));
	}
	return (SDL_Point){(int)((float)settings.width * shrink), (int)((float)settings.height * shrink)};
}

static void closeRenderer(void)
{
	if (window.renderer) {
		canvasForget();
		window.renderer->close();
	}
	if (window.handle) {
		SDL_DestroyWindow(window.handle);
	}
	window.renderer = NULL;
	window.handle = NULL;
}

static bool openWith(const Renderer *renderer)
{
	SDL_Point size = fittedSize(window.settings);
	Uint32 flags = SDL_WINDOW_RESIZABLE | (window.settings.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
	flags |= renderer == &cpuRenderer && systemTraits.cpuHasPoints ? 0 : SDL_WINDOW_ALLOW_HIGHDPI;
	/* Naming OpenGL now saves SDL making the window twice. */
	flags |= renderer == &gpuRenderer ? SDL_WINDOW_OPENGL : 0;
	window.handle = SDL_CreateWindow("Starclaw", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, flags);
	window.renderer = window.handle ? renderer : NULL;
	return window.handle && renderer->open(window.handle);
}

/* Loading OpenGL only to find it emulated is slow and large, so look for a device first. */
static bool mayHaveGpu(void)
{
	return SDL_strcmp(SDL_GetPlatform(), "Linux") != 0 || fileExists("/dev/dri") || fileExists("/dev/nvidiactl") ||
	       fileExists("/dev/dxg");
}

static bool openRenderer(RendererChoice choice)
{
	if (choice == RENDERER_GPU) {
		return openWith(&gpuRenderer);
	}
	if (choice == RENDERER_AUTO && mayHaveGpu() && openWith(&gpuRenderer) && !gpuIsEmulated()) {
		return true;
	}
	closeRenderer();
	/* Or SDL would push the window's pixels through the same emulated OpenGL. */
	SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? "0" : NULL);
	return openWith(&cpuRenderer);
}

static void decorate(void)
{
	Buffer path = {0};
	bufferPrint(&path, "%s/gfx/ui/icon.png", gameFolder());
	SDL_Surface *icon = NULL;
	imageFileRead(path.bytes, &(SDL_Point){0}, &icon);
	SDL_SetWindowIcon(window.handle, icon);
	SDL_FreeSurface(icon);
	bufferFree(&path);
	SDL_SetWindowMinimumSize(window.handle, SMALLEST_SIDE, SMALLEST_SIDE);
}

void windowPrepare(void)
{
	SDL_InitSubSystem(SDL_INIT_VIDEO);
}

const char *windowOpen(WindowSettings settings)
{
	settings.fullscreen = displayIsFullscreen(settings.fullscreen);
	window.settings = settings;
	if (settings.hidden) {
		window.renderer = &cpuRenderer;
		cpuRenderer.open(NULL);
		return NULL;
	}
	if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
		return SDL_GetError();
	}
	const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_getenv("SDL_VIDEODRIVER");
	if ((SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0) && !(asked && *asked)) {
		return "there is no display; use --headless to run without one";
	}
	SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
	if (!openRenderer(settings.renderer)) {
		return SDL_GetError();
	}
	/* Finding a renderer may have replaced the window, and the first one's going would pause the game. */
	SDL_FlushEvent(SDL_WINDOWEVENT);
	signalsQuitOnHangUp();
	decorate();
	windowApply(settings);
	SDL_StopTextInput();
	return NULL;
}

void windowApply(WindowSettings settings)
{
	WindowSettings before = window.settings;
	window.settings = settings;
	if (!window.handle) {
		return;
	}
	if (settings.fullscreen != before.fullscreen) {
		displaySetFullscreen(window.handle, settings.fullscreen);
	}
	if (settings.width != before.width || settings.height != before.height) {
		SDL_Point size = fittedSize(settings);
		int centred = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((Uint32)SDL_GetWindowDisplayIndex(window.handle));
		SDL_SetWindowSize(window.handle, size.x, size.y);
		SDL_SetWindowPosition(window.handle, centred, centred);
	}
	if (window.renderer->setVsync && systemTraits.ownsWindow) {
		window.renderer->setVsync(settings.vsync);
	}
}

void windowClose(void)
{
	closeRenderer();
	SDL_Quit();
}

void windowShowPointer(bool shown)
{
	if (window.handle) {
		SDL_ShowCursor(shown);
	}
}

static SDL_Point pixelSize(void)
{
	SDL_Point size = {window.settings.width, window.settings.height};
	const SDL_Surface *surface =
		window.handle && window.renderer == &cpuRenderer ? SDL_GetWindowSurface(window.handle) : NULL;
	if (surface) {
		size = (SDL_Point){surface->w, surface->h};
	} else if (window.handle) {
		SDL_GetRendererOutputSize(SDL_GetRenderer(window.handle), &size.x, &size.y);
	}
	size = (SDL_Point){maxInt(size.x, 1), maxInt(size.y, 1)};
	return window.settings.rotation ? (SDL_Point){size.y, size.x} : size;
}

Vec windowSize(void)
{
	SDL_Point size = pixelSize();
	return (Vec){(float)size.x, (float)size.y};
}

/* The mouse is measured in these, which are fewer than the pixels on a dense display. */
static SDL_Point pointSize(void)
{
	SDL_Point size = {window.settings.width, window.settings.height};
	if (window.handle) {
		SDL_GetWindowSize(window.handle, &size.x, &size.y);
	}
	return size;
}

Vec windowShareAt(int x, int y)
{
	SDL_Point size = pointSize();
	return windowShareTurned((Vec){fraction(x, size.x), fraction(y, size.y)});
}

Vec windowShareTurned(Vec share)
{
	const Vec turned[] = {share, {share.y, 1 - share.x}, {1 - share.y, share.x}};
	return turned[window.settings.rotation];
}

Vec windowPointAt(Vec share)
{
	SDL_Point size = pointSize();
	const Vec turned[] = {share, {1 - share.y, share.x}, {share.y, 1 - share.x}};
	Vec at = turned[window.settings.rotation];
	return (Vec){at.x * (float)size.x, at.y * (float)size.y};
}

int windowRefreshRate(void)
{
	return window.handle ? displayRefreshRate(window.handle) : 0;
}

bool windowIsFullscreen(void)
{
	return window.settings.fullscreen = displayIsFullscreen(window.settings.fullscreen);
}

bool windowIsMinimised(void)
{
	return window.handle && SDL_GetWindowFlags(window.handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

const char *windowRendererName(void)
{
	return window.renderer->name;
}

int windowDrawCalls(void)
{
	return gpuDrawCalls();
}

bool windowPresent(const DrawList *list)
{
	return canvasPaint(window.renderer, list, pixelSize(), (int)window.settings.rotation, NULL);
}

const char *windowSave(const DrawList *list, const char *pngPath)
{
	SDL_Surface *frame = NULL;
	canvasPaint(window.renderer, list, pixelSize(), (int)window.settings.rotation, &frame);
	const char *problem = frame ? imageFileWrite(pngPath, frame) : SDL_GetError();
	SDL_FreeSurface(frame);
	return problem;
}

void windowRepaint(bool lostTextures)
{
	if (lostTextures && window.renderer == &gpuRenderer) {
		canvasForget();
		gpuRenderer.close();
		gpuRenderer.open(window.handle);
		windowApply(window.settings);
	}
	canvasInvalidate();
}
