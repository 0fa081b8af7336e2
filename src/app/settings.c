#include "app/settings.h"

#include "app/startup.h"
#include "platform/audio/audio.h"
#include "platform/input/devices.h"

#include <stdio.h>
#include <string.h>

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
	app->settings->shipIsGiven[0] = app->settings->shipIsGiven[1] = startup->setsShips;
	app->settings->course = (int)app->content->course;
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

int shipIndexNamed(const Content *content, const char *name, int otherwise)
{
	for (int i = 0; i < content->game.ships.count; i++) {
		if (strcmp(contentShip(content, i)->def.name, name) == 0) {
			return i;
		}
	}
	return otherwise;
}

int settingsShip(const App *app, int player)
{
	int ship = app->settings->shipIsGiven[player] ? app->startup->plan.setup.each[player].ship
	                                              : shipIndexNamed(app->content, app->options->ships[player], player);
	return ship < app->content->game.ships.count ? ship : 0;
}

void settingsChooseShip(App *app, int player, int ship)
{
	snprintf(app->options->ships[player], sizeof *app->options->ships, "%s", contentShip(app->content, ship)->def.name);
	app->settings->shipIsGiven[player] = false;
	app->settings->changed = true;
}

StageSetup settingsSetup(const App *app, int wave, int players)
{
	StageSetup setup = stageSetup(app->content, wave);
	setup.players = players;
	for (int i = 0; i < MAX_PLAYERS; i++) {
		setupChooseShip(app->content, &setup, i, settingsShip(app, i));
	}
	return setup;
}
