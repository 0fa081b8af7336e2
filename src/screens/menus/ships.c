#include "screens/menus/ships.h"

#include "app/controls.h"
#include "app/run.h"
#include "app/settings.h"
#include "screens/dialog.h"
#include "screens/menus/demo.h"
#include "screens/menus/showcase.h"
#include "screens/play/arcade.h"
#include "screens/screens.h"
#include "view/ui/keys.h"

#include <stdio.h>

enum { WIDTH = 740, PAD = 24, CARD = 104, ROW = 36, KEY_LINE = 28, FOOT = 50 };

typedef struct {
	int players;
	int shown; /* whose ship is on the card */
} ShipChoice;

static const Delegate shipsScreen;

static Box panelFor(int players)
{
	float height =
		dialogRowHeight(ROW) * (float)(players + 2) + (float)(CARD + (players > 1 ? 2 * KEY_LINE + 8 : 0) + 12);
	return (Box){(FIELD_WIDTH - WIDTH) / 2.0F, FIELD_HEIGHT - FOOT - height, WIDTH, height};
}

static void startShowcase(App *app, int players)
{
	showcaseStart(app, settingsSetup(app, 1, players), panelFor(players).y - 70);
}

void shipsShow(App *app, int players)
{
	*(ShipChoice *)screenPush(app, &shipsScreen) = (ShipChoice){players};
	startShowcase(app, players);
}

static bool shipRow(App *app, Menu *menu, const char *label, int player)
{
	int ship = settingsShip(app, player), count = app->content->game.ships.count;
	char shown[96];
	snprintf(shown, sizeof shown, "%.60s  %d/%d", shipTitle(contentShip(app->content, ship)), ship + 1, count);
	bool changed = menuStepper(menu, label, &ship, count, shown);
	if (changed) {
		settingsChooseShip(app, player, ship);
	}
	return changed;
}

static void logic(App *app)
{
	ShipChoice *choice = screenState(app, &shipsScreen);
	Menu *menu = &screenTop(app)->menu;
	Box panel = panelFor(choice->players);
	float row = dialogRowHeight(ROW);
	menuBegin(menu, app->content, app->commands,
	          (Box){panel.x + PAD, panel.y + CARD, panel.w - 2 * PAD, row * (float)(choice->players + 2)}, row);
	/* Enter starts from a ship's row too, so that a game is one key away once it is chosen. */
	bool starts = menu->commands.confirm && menu->selected < choice->players, changed = false;
	menu->commands.confirm &= !starts;
	for (int i = 0; i < choice->players; i++) {
		changed |= shipRow(app, menu, choice->players == 1 ? "Ship" : i == 0 ? "Player 1" : "Player 2", i);
	}
	choice->shown = menu->selected < choice->players ? menu->selected : choice->shown;
	if (menuButton(menu, "Start") || starts) {
		arcadeStartChosen(app, choice->players);
	} else if (menuBack(menu, "Back")) {
		demoFlyForTitle(app);
		screenPop(app);
	} else if (changed || showcaseIsOver(app->run->session.stage)) {
		startShowcase(app, choice->players);
	}
}

void shipsDrawControls(App *app, const Seats *seats, float y, float opacity)
{
	for (int i = 0; i < MAX_PLAYERS; i++) {
		ControlText labels[SHIP_ACTIONS];
		for (int action = 0; action < SHIP_ACTIONS; action++) {
			Control control = seatsControl(seats, app->options, i, shipAction(action));
			labels[action] = control ? controlLabel(control) : (ControlText){"?"};
		}
		Hint hints[] = {{.meaning = i == 0 ? "1P" : "2P"},
		                {{labels[ACTION_UP], labels[ACTION_LEFT], labels[ACTION_DOWN], labels[ACTION_RIGHT]}, "Move"},
		                {{labels[ACTION_FIRE]}, "Fire"},
		                {{labels[ACTION_FOCUS]}, "Focus"},
		                {{labels[ACTION_BOMB]}, "Bomb"},
		                {{labels[SHIP_ACTIONS - 1]}, "Pounce"}};
		if (seatsControl(seats, app->options, i, ACTION_UP) == controlNamed("pad stickup")) {
			hints[1] = (Hint){{{"Stick"}}, "Move"};
		}
		keysDrawHints(app->list, (Vec){FIELD_MIDDLE, y + (float)(i * KEY_LINE)}, 13, opacity, hints,
		              COUNT_OF(hints) - !app->content->game.scoring->pounce);
	}
}

static void drawCard(const Scene *scene, Box box, const Ship *ship)
{
	float left = box.x + (ship->portrait ? box.h + 16 : 0), width = box.x + box.w - left;
	if (ship->portrait) {
		drawThumbnail(scene, ship->portrait, (Vec){box.x + box.h / 2, box.y + box.h / 2}, box.h);
	}
	drawFitted(scene->list, (Vec){left, box.y + 18}, display(30, INK_GOLD, ALIGN_LEFT), width * 0.6F, shipTitle(ship));
	drawFitted(scene->list, (Vec){left + width, box.y + 18}, display(20, INK_CYAN, ALIGN_RIGHT), width * 0.35F,
	           ship->pilot ? ship->pilot : "");
	drawWrapped(scene->list, (Box){left, box.y + 40, width, box.h - 34}, body(18, INK_TEXT, ALIGN_LEFT),
	            ship->about ? ship->about : "", SIZE_MAX);
}

static void draw(App *app)
{
	const ShipChoice *choice = screenState(app, &shipsScreen);
	const Ship *ship = contentShip(app->content, settingsShip(app, choice->shown));
	Scene scene = dialogScene(app);
	Box panel = panelFor(choice->players);
	drawFill(app->list, (Box){0, panel.y + panel.h / 2, FIELD_WIDTH, FIELD_HEIGHT}, faded(INK_DEEP, 0.8F));
	drawPanel(&scene, panel, INK_CYAN, NULL);
	drawShadowed(app->list, (Vec){panel.x + PAD, panel.y - 20}, display(22, WHITE, ALIGN_LEFT),
	             showcaseCaption(app->run->session.stage));
	drawCard(&scene, (Box){panel.x + PAD, panel.y + 14, panel.w - 2 * PAD, CARD - 24}, ship);
	menuDraw(&scene, &screenTop(app)->menu);
	if (choice->players > 1) {
		Seats seats = {devicesUsingPad() ? DEVICE_FIRST_PAD : DEVICE_KEYBOARD};
		seatsPlaceSecond(&seats, DEVICE_KEYBOARD, true);
		shipsDrawControls(app, &seats, panel.y + panel.h - 2 * KEY_LINE + 4, 1);
	}
	dialogDrawHints(app, true);
}

static const Delegate shipsScreen = {logic, draw, sizeof(ShipChoice)};
