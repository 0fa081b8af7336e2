/* Times the Mods menu and the editor, worked through the tests' driver. Frames are unpaced. Prints one JSON line.
 *   menus browse HOME | menus drop ZIP | menus edit FILE, and then a path for a screenshot if one is wanted */
#include "driver/driver.h"
#include "screens/editor/camera.h"
#include "screens/mods/shelf.h"
#include "session/report.h"

#include <stdio.h>

enum { WIDTH = 1280, HEIGHT = 720, REPEAT_TICKS = 4, REST_EVERY = 10, DRAG_TICKS = 60 };

/* Returns the milliseconds of the slowest. */
static double timeFrames(int count)
{
	double slowest = 0;
	for (int i = 0; i < count; i++) {
		double start = clockSeconds();
		ticks(1);
		slowest = fmax(slowest, (clockSeconds() - start) * 1000);
	}
	return slowest;
}

static double timeKey(const char *name, Uint16 modifiers, int frames)
{
	SDL_PushEvent(&(SDL_Event){
		.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_GetScancodeFromName(name), .mod = modifiers}}});
	keyChange(name, false);
	return timeFrames(frames);
}

/* Runs down the whole list, and rests on some mods for long enough to have them checked. */
static void browse(cJSON *line)
{
	goTo("Mods");
	reportRounded(line, "openMs", timeKey("Return", 0, REPEAT_TICKS), 2);
	int count = shelfOf(app)->mods.count;
	double slowest = 0;
	for (int i = 1; i < count; i++) {
		slowest = fmax(slowest, timeKey("Down", 0, i % REST_EVERY == 0 ? TICK_RATE / 2 : REPEAT_TICKS));
	}
	assert_ptr_equal(shelfOf(app)->seen, &shelfOf(app)->mods.items[count - 1]);
	reportRounded(line, "slowestMs", slowest, 2);
}

static void drop(cJSON *line, const char *zip)
{
	SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(zip)}});
	double slowest = timeFrames(TICK_RATE); /* NOLINT(clang-analyzer-unix.Malloc): the game frees the path. */
	assertScreen(modsScreen);
	while (!shelfOf(app)->seen->isChecked) {
		slowest = fmax(slowest, timeFrames(1));
	}
	reportRounded(line, "installMs", slowest, 2);
	tap("Return");
	goTo("Play");
	reportRounded(line, "playMs", timeKey("Return", 0, TICK_RATE), 2);
	assertScreen(titleScreen);
}

static SDL_Point pixelOf(const Editor *editor, Vec onField)
{
	Vec at = fieldToView(editor, onField);
	Box view = app->list->view;
	return (SDL_Point){(int)((at.x - view.x) * WIDTH / view.w), (int)((at.y - view.y) * HEIGHT / view.h)};
}

static void mouseButton(SDL_Point at, bool down)
{
	SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT,
	                                      .state = down, .x = at.x, .y = at.y}});
	ticks(2);
}

/* Drags the first group by a square of the grid each frame, so that each is an edit, and saves. */
static void edit(cJSON *line)
{
	Editor *editor = screenState(app, &editorScreen);
	editorChoose(editor, CHOSE_GROUP, 0);
	editorSeek(editor, 5 * TICK_RATE);
	ticks(2);
	Vec from = {editorGroup(editor)->x, editorGroup(editor)->y};
	SDL_Point at = pixelOf(editor, from);
	mouseButton(at, true);
	double sum = 0;
	for (int i = 1; i <= DRAG_TICKS; i++) {
		at = pixelOf(editor, (Vec){from.x + 10 * (float)i, from.y});
		SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y, .xrel = 1}});
		sum += timeFrames(1);
	}
	mouseButton(at, false);
	assertNear(editorGroup(editor)->x, from.x + 10 * DRAG_TICKS, 10);
	reportRounded(line, "dragMs", sum / DRAG_TICKS, 2);
	reportRounded(line, "saveMs", timeKey("S", KMOD_LCTRL, 2), 2);
	assert_false(projectIsDirty(editor->project));
}

int main(int argc, char **argv)
{
	const char *job = argc > 2 ? argv[1] : "";
	bool browses = strcmp(job, "browse") == 0, edits = strcmp(job, "edit") == 0;
	if (!browses && !edits && strcmp(job, "drop") != 0) {
		fputs("usage: menus browse HOME | menus drop ZIP | menus edit FILE, then perhaps SCREENSHOT.png\n", stderr);
		return 2;
	}
	Startup startup = startupFor(NULL);
	startup.window = (WindowSettings){WIDTH, HEIGHT, .renderer = RENDERER_CPU};
	startup.edits = edits;
	startup.edited = edits ? argv[2] : NULL;
	startup.screenshot = argv[3];
	setenv("SDL_VIDEODRIVER", "x11", false);
	gameOpenWith(startup, browses ? argv[2] : NULL);
	timeFrames(2 * TICK_RATE);
	cJSON *line = cJSON_CreateObject();
	if (browses) {
		browse(line);
	} else if (edits) {
		edit(line);
	} else {
		drop(line, argv[2]);
	}
	gameClose();
	reportPrint(line);
	return 0;
}
