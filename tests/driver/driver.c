#include "driver/driver.h"

#include "platform/system/files.h"
#include <sys/stat.h>

App *app;

Startup startupFor(const char *file)
{
	return (Startup){.data = {.files = oneFile(file), .assets.trustedUntil = INT64_MAX},
	                 .plan.pilot = HUMAN,
	                 .window.renderer = RENDERER_CPU,
	                 .playsAtOnce = file != NULL,
	                 .mute = true,
	                 .ticks = UNSET};
}

const char *openedUrlFile(void)
{
	static const char *folder;
	if (!folder) {
		folder = tempFolder();
		chmod(writeText(folder, "xdg-open", scratch("#!/bin/sh\necho \"$1\" >'%s/url'\n", folder)), S_IRWXU);
		setenv("PATH", scratch("%s:%s", folder, getenv("PATH")), true);
	}
	return scratch("%s/url", folder);
}

void gameOpenWith(Startup startup, const char *home)
{
	openedUrlFile();
	setenv("XDG_DATA_HOME", home ? home : tempFolder(), true);
	setenv("SDL_VIDEODRIVER", "dummy", false);
	SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
	Errors errors = {0};
	Content *content = contentLoad(&startup.data, &errors);
	assertThat(content, "%s", bufferText(&errors.text));
	errorsFree(&errors);
	StageSetup asked = startup.plan.setup;
	startup.plan.setup = stageSetup(content, maxInt(1, asked.wave));
	startup.plan.setup.invincible = asked.invincible;
	startup.plan.setup.phase = asked.phase;
	startup.plan.setup.skipsEntrance = asked.skipsEntrance;
	startup.plan.setup.atLastBoss = asked.atLastBoss;
	app = appOpen(startup, content, &screenHooks);
	assertThat(app, "no window");
	frame();
}

void gameOpen(const char *home)
{
	gameOpenWith(startupFor(NULL), home);
}

const char *gamePlay(const char *home, const char *text)
{
	const char *file = writeText(tempFolder(), "waves.json", json("%s", text));
	gameOpenWith(startupFor(file), home);
	return file;
}

const char *copyOfData(void)
{
	return copyOfDataWithout(WORDS("missions/*"));
}

void gameClose(void)
{
	App *closing = app;
	app = NULL;
	assert_true(!closing || appClose(closing));
}

int gameTearDown(void **state)
{
	(void)state;
	gameClose();
	return 0;
}

void frame(void)
{
	if (frameBeginDraw(app)) {
		screenTop(app)->delegate->draw(app);
		frameEndDraw(app);
	}
}

void tickUndrawn(void)
{
	devicesPoll(0);
	frameBeginTick(app);
	screenTop(app)->delegate->logic(app);
	frameEndTick(app);
}

void ticks(int count)
{
	for (int i = 0; i < count; i++) {
		tickUndrawn();
	}
	frame();
}

void keyChange(const char *name, bool down)
{
	SDL_Event event = {
		.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = SDL_GetScancodeFromName(name)}};
	assertThat(event.key.keysym.scancode, "no key %s", name);
	SDL_PushEvent(&event);
}

void tap(const char *name)
{
	keyChange(name, true);
	keyChange(name, false);
	tickUndrawn();
}

void keyShortcut(const char *shortcut)
{
	const char *plus = strrchr(shortcut, '+'), *name = plus ? plus + 1 : shortcut;
	int modifiers = (strstr(shortcut, "Ctrl+") ? KMOD_LCTRL : 0) | (strstr(shortcut, "Shift+") ? KMOD_LSHIFT : 0);
	SDL_Keysym key = {SDL_GetScancodeFromName(name), .mod = (Uint16)modifiers};
	SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
	keyChange(name, false);
}

void windowDrop(SDL_EventType type, const char *text)
{
	SDL_PushEvent(&(SDL_Event){.drop = {type, .file = SDL_strdup(text)}});
} /* NOLINT(clang-analyzer-unix.Malloc): the game frees the text. */

void mouseClick(int button, SDL_Point at)
{
	SDL_Event event = {
		.button = {SDL_MOUSEBUTTONDOWN, .button = (Uint8)button, .state = SDL_PRESSED, .x = at.x, .y = at.y}};
	SDL_PushEvent(&event);
	event.button.type = SDL_MOUSEBUTTONUP;
	event.button.state = SDL_RELEASED;
	SDL_PushEvent(&event);
}

void typeText(const char *text)
{
	SDL_Event event = {.text.type = SDL_TEXTINPUT};
	SDL_strlcpy(event.text.text, text, sizeof event.text.text);
	SDL_PushEvent(&event);
	tickUndrawn();
}

void windowEvent(SDL_WindowEventID what)
{
	SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void goToWith(void (*press)(const char *), const char *down, const char *label)
{
	const Menu *menu = &screenTop(app)->menu;
	for (int tries = 0; strncmp(menu->rows[menu->selected - menu->top].label, label, strlen(label)) != 0; tries++) {
		assertThat(tries <= menu->count, "no row \"%s\" in:\n%s", label, screenText());
		press(down);
	}
}

void goTo(const char *label)
{
	goToWith(tap, "Down", label);
}

void choose(const char *label)
{
	goTo(label);
	tap("Return");
}

void waitFor(const Delegate *screen)
{
	for (int waited = 0; screenTop(app)->delegate != screen; waited++) {
		assertThat(waited < 60 * TICK_RATE, "the screen never came; there is:\n%s", screenText());
		tickUndrawn();
	}
	ticks(32);
}

Stage *gameStage(void)
{
	return app->run->session.stage;
}

int interruptedRunCount(void)
{
	Arena arena = {0};
	int count = resumeLoad(app->store, &arena).runs.count;
	arenaFree(&arena);
	return count;
}

const char *screenText(void)
{
	frame();
	Buffer lines = {0};
	for (size_t at = 0; at < app->list->text.size; at += strlen(app->list->text.bytes + at) + 1) {
		bufferPrint(&lines, "%s\n", app->list->text.bytes + at);
	}
	const char *text = scratch("%s", bufferText(&lines));
	bufferFree(&lines);
	return text;
}

SDL_Window *gameWindow(void)
{
	SDL_Window *window = NULL;
	for (Uint32 id = 1; !window && id < 1000; id++) {
		window = SDL_GetWindowFromID(id);
	}
	return window;
}
