#include "app/settings.h"

#include "app/startup.h"
#include "platform/audio/audio.h"
#include "platform/input/devices.h"

static WindowSettings windowFor(const Startup *startup, const Options *options)
{
	WindowSettings window = startup->window;
	window.exactSize = window.width > 0;
	window.fullscreen |= options->fullscreen && !window.exactSize;
	window.width = window.exactSize ? window.width : options->width;
	window.height = window.exactSize ? window.height : options->height;
	window.vsync = options->vsync && !startup->bench;
	window.rotation = (Rotation)options->rotation;
	return window;
}

void settingsLoad(App *app)
{
	const Startup *startup = app->startup;
	*app->options = app->settings->saved = optionsLoad(app->store);
	app->settings->difficulty =
		startup->setsDifficulty ? (int)startup->plan.setup.difficulty : app->options->difficulty;
	app->settings->window = windowFor(startup, app->options);
}

void settingsApply(App *app)
{
	const Options *options = app->options;
	audioSetVolumes((float)options->music / 100, (float)options->effects / 100);
	devicesSetDeadZone((float)options->deadZone / 100);
}

void settingsChanged(App *app)
{
	app->settings->changed = true;
	settingsApply(app);
	windowApply(app->settings->window);
}

void settingsSave(App *app)
{
	if (app->settings->changed) {
		optionsSave(app->store, &app->settings->saved, app->options);
		app->settings->saved = *app->options;
	}
	app->settings->changed = false;
}
