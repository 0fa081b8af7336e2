#include "screens/play/join.h"

#include "app/controls.h"
#include "app/run.h"
#include "app/runstore.h"
#include "app/settings.h"
#include "game/ship/lineup.h"
#include "screens/dialog.h"
#include "screens/menus/ships.h"
#include "screens/practice/practice.h"
#include "view/media.h"
#include "view/ui/keys.h"

#include <stdio.h>

/* Left alone, the choice closes, so that a stray key puts nobody in the game. */
enum { PATIENCE_TICKS = 8 * TICK_RATE, HINT_TICKS = 7 * TICK_RATE, HANDOVER_TICKS = 3 * TICK_RATE / 2 };

#define CHOICE_BOX ((Box){FIELD_WIDTH - 400, FIELD_HEIGHT - 144, 390, 92})
#define CONTROLS_BOX ((Box){0, 616, FIELD_WIDTH, 96})

static bool isOpen(const App *app)
{
	const Session *session = &app->run->session;
	return session->plan.pilot == HUMAN && !app->run->ended && !sessionIsOver(session) && lineupHasRoom(session->stage);
}

static void join(App *app)
{
	Run *run = app->run;
	const Seats *seats = &app->controls->seats;
	settingsChooseShip(app, 1, run->joining.ship);
	runPartWithSoloScore(app);
	run->joining = (Joining){run->joining.ship, .isDue = true};
	run->joining.needsHandover = seats->second == DEVICE_KEYBOARD && seats->first <= DEVICE_KEYBOARD;
	if (run->kind->isPractice) {
		practiceNoteJoin(app);
	}
	mediaPlay(app->content, SOUND_MENU_SELECT);
}

static bool secondPressed(const App *app, Action action)
{
	const Commands *commands = app->commands;
	Device device = app->controls->seats.second;
	bool onKeys = device == DEVICE_KEYBOARD;
	return commands->device == device &&
	       bindingHas(&app->options->bindings[onKeys ? sharedBinding(1, action) : (int)action], commands->pressed);
}

/* The first player still has the arrows, so on the keyboard the bomb and pounce keys turn through the ships. */
static Action turningAction(const App *app, bool forward)
{
	if (app->controls->seats.second == DEVICE_KEYBOARD) {
		return forward ? ACTION_POUNCE : ACTION_BOMB;
	}
	return forward ? ACTION_RIGHT : ACTION_LEFT;
}

static bool choose(App *app)
{
	Joining *joining = &app->run->joining;
	int count = app->content->game.ships.count;
	int step = secondPressed(app, turningAction(app, true)) - secondPressed(app, turningAction(app, false));
	bool onPad = app->controls->seats.second != DEVICE_KEYBOARD;
	joining->ticksToChoose--;
	if (step) {
		*joining = (Joining){(joining->ship + step + count) % count, PATIENCE_TICKS};
		mediaPlay(app->content, SOUND_MENU_MOVE);
	} else if (secondPressed(app, ACTION_FIRE) || (onPad && secondPressed(app, ACTION_PAUSE))) {
		join(app);
	} else if (secondPressed(app, ACTION_BOMB)) {
		joining->ticksToChoose = 0;
		/* The pad goes back to the first player, with the button still down. */
		app->controls->bombNeedsRelease[0] = true;
	} else {
		return false;
	}
	return true;
}

bool joinLogic(App *app)
{
	Joining *joining = &app->run->joining;
	Seats *seats = &app->controls->seats;
	const Commands *commands = app->commands;
	if (app->run->session.stage->playerCount > 1 || joining->isDue) {
		Device before = seats->second;
		seatsFollowPress(seats, app->options, commands->device, commands->pressed);
		if (joining->needsHandover && !joining->isDue) {
			joining->needsHandover = false;
			app->run->holdTicks = HANDOVER_TICKS;
		}
		joining->ticksToChoose = 0;
		joining->ticksTogether = seats->second == before ? minInt(joining->ticksTogether + 1, HINT_TICKS) : 0;
		return false;
	}
	if (joining->ticksToChoose > 0 && isOpen(app)) {
		return choose(app);
	}
	bool asks = isOpen(app) && seatsIsJoinPress(seats, app->options, commands->device, commands->pressed);
	*joining = asks ? (Joining){settingsShip(app, 1), PATIENCE_TICKS} : (Joining){0};
	seatsPlaceSecond(seats, asks ? commands->device : NO_DEVICE, false);
	if (!asks && commands->device) {
		seats->first = commands->device;
	}
	return asks;
}

static ControlText padLabel(const Options *options, Action action)
{
	EACH (const Control, control, options->bindings[action]) {
		if (controlIsPad(*control)) {
			return controlLabel(*control);
		}
	}
	return (ControlText){""};
}

JoinHint joinHint(const App *app)
{
	JoinHint hint = {""};
	if (!isOpen(app) || app->run->kind->isShown || app->run->joining.ticksToChoose > 0 || app->run->joining.isDue) {
		return hint;
	}
	bool hasFreePad = false;
	for (Device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
		hasFreePad |= devicesHasPad(pad) && pad != app->controls->seats.first;
	}
	Control key = seatsJoinKey(app->options);
	if (hasFreePad) {
		snprintf(hint.text, sizeof hint.text, "Player 2: press %s to join", padLabel(app->options, ACTION_PAUSE).text);
	} else if (key && !devicesUsingTouch()) {
		snprintf(hint.text, sizeof hint.text, "Player 2: press %s to join", controlLabel(key).text);
	}
	return hint;
}

static ControlText secondLabel(const App *app, Action action)
{
	return controlLabel(seatsControl(&app->controls->seats, app->options, 1, action));
}

static void drawChoice(App *app)
{
	const Joining *joining = &app->run->joining;
	const Ship *ship = contentShip(app->content, joining->ship);
	Scene scene = dialogScene(app);
	Box box = CHOICE_BOX;
	const Hint hints[] = {
		{{secondLabel(app, turningAction(app, false)), secondLabel(app, turningAction(app, true))}, "Ship"},
		{{secondLabel(app, ACTION_FIRE)}, "Join"}};
	drawFill(app->list, box, faded(INK_DEEP, 0.55F));
	drawThumbnail(&scene, ship->sprite, (Vec){box.x + 44, box.y + 44}, 64);
	char title[128];
	snprintf(title, sizeof title, "2P  %.100s", shipTitle(ship));
	drawFitted(app->list, (Vec){box.x + 236, box.y + 24}, display(22, INK_GOLD, ALIGN_CENTRE), 290, title);
	keysDrawHints(app->list, (Vec){box.x + 236, box.y + 62}, 13, 1, hints, COUNT_OF(hints));
	drawBar(app->list, (Box){box.x, box.y + box.h - 4, box.w, 4}, fraction(joining->ticksToChoose, PATIENCE_TICKS),
	        INK_CYAN);
}

static bool showsControls(const Run *run)
{
	bool areTwo = run->session.stage->playerCount > 1 || run->joining.isDue;
	return areTwo && run->session.plan.pilot == HUMAN && run->joining.ticksTogether < HINT_TICKS;
}

void joinDraw(App *app)
{
	const Run *run = app->run;
	/* Practice says so itself. */
	if (run->holdTicks > 0 && !run->kind->isPractice) {
		drawShadowed(app->list, (Vec){FIELD_MIDDLE, 560}, display(34, INK_CYAN, ALIGN_CENTRE), "Ready…");
	}
	if (run->joining.ticksToChoose > 0) {
		drawChoice(app);
	} else if (showsControls(run)) {
		shipsDrawControls(app, &app->controls->seats, CONTROLS_BOX.y + 24,
		                  fraction(HINT_TICKS - run->joining.ticksTogether, 30));
	}
}

Box joinArea(const App *app)
{
	return app->run->joining.ticksToChoose > 0 ? CHOICE_BOX : showsControls(app->run) ? CONTROLS_BOX : (Box){0};
}
