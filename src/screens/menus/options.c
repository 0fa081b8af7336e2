/* The options menu. */
#include "profile/options.h"
#include "app/settings.h"
#include "app/stack.h"
#include "platform/system/traits.h"
#include "screens/dialog.h"
#include "screens/screens.h"

#include <stdio.h>

static Dialog optionsDialog(void)
{
	return (Dialog){"Options", 720, 0, systemTraits.ownsWindow ? 15 : 13, .compact = true, .hasHelp = true};
}

static bool chooseWindowSize(App *app, Menu *menu)
{
	static const struct {
		int width, height;
	} sizes[] = {{960, 540}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}, {800, 900}, {720, 1280}};
	WindowSettings *window = &app->settings->window;
	int chosen = 0;
	for (int i = 0; i < COUNT_OF(sizes); i++) {
		chosen = sizes[i].width == window->width && sizes[i].height == window->height ? i : chosen;
	}
	char shown[32];
	snprintf(shown, sizeof shown, "%d × %d", window->width, window->height);
	bool changed = menuStepper(menu, "Window", &chosen, COUNT_OF(sizes), shown);
	if (changed) {
		app->options->width = window->width = sizes[chosen].width;
		app->options->height = window->height = sizes[chosen].height;
		window->exactSize = false;
	}
	menuHelp(menu, "It shrinks to fit your screen, and can be dragged to any size.");
	return changed;
}

static bool displayRows(App *app, Menu *menu)
{
	Options *options = app->options;
	bool changed = systemTraits.ownsWindow && chooseWindowSize(app, menu);
	if (menuToggle(menu, "Full screen", &app->settings->window.fullscreen)) {
		options->fullscreen = app->settings->window.fullscreen;
		changed = true;
	}
	menuHelp(menu, devicesUsingTouch() ? NULL : "Alt+Enter does this anywhere.");
	changed |= menuChoice(menu, "Rotation", &options->rotation, (const char *const[]){"None", "Right", "Left", NULL});
	menuHelp(menu, "For a monitor turned on its side.");
	if (systemTraits.ownsWindow) {
		changed |= menuToggle(menu, "Vsync", &options->vsync);
		menuHelp(menu, "Stops tearing. It needs a graphics card.");
	}
	changed |= menuToggle(menu, "Frame counter", &options->frameCounter);
	app->settings->window.rotation = (Rotation)options->rotation;
	app->settings->window.vsync = options->vsync;
	return changed;
}

static bool comfortRows(Options *options, Menu *menu)
{
	bool changed = menuPercent(menu, "Backdrop", &options->backdrop, 0, 100, 10);
	menuHelp(menu, "Darken it to make the bullets stand out.");
	changed |= menuPercent(menu, "Screen shake", &options->shake, 0, 100, 25);
	changed |= menuToggle(menu, "Flashes", &options->flashes);
	menuHelp(menu, "Even when on, the field flashes at most three times a second.");
	changed |= menuToggle(menu, "Auto-fire", &options->autoFire);
	menuHelp(menu, "Fires without holding a key.");
	changed |= menuToggle(menu, "Always show hitbox", &options->hitbox);
	changed |= menuPercent(menu, "Game speed", &options->speed, 50, 100, 10);
	menuHelp(menu, "Scores set at a lower speed are marked in the table.");
	return changed;
}

static void logic(App *app)
{
	Dialog dialog = optionsDialog();
	Menu *menu = dialogMenu(app, &dialog);
	bool changed = menuPercent(menu, "Music", &app->options->music, 0, 100, 10);
	changed |= menuPercent(menu, "Effects", &app->options->effects, 0, 100, 10);
	dialogLinkRow(app, menu, "Controls…", &bindingsScreen);
	menuHelp(menu, "Keys, controller buttons, dead zone and rumble.");
	changed |= displayRows(app, menu);
	changed |= comfortRows(app->options, menu);
	if (changed) {
		settingsChanged(app);
	}
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	Dialog dialog = optionsDialog();
	dialogDraw(app, &dialog);
}

const Delegate optionsScreen = {logic, draw};
