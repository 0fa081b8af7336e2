/* Rebinding keys and controller buttons. */
#include "app/controls.h"
#include "app/settings.h"
#include "app/stack.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "view/media.h"
#include "view/ui/keys.h"

enum { PATIENCE_TICKS = 5 * TICK_RATE };

static const Dialog dialog = {"Controls", 750, 0, ACTION_COUNT + 6, .compact = true, .hasHelp = true};
static const Dialog prompt = {"Press a key or button", 620, 116, 0};

/* Some keys do other things in boarding and tactics, and their titles say so. */
static const char *titleOf(int action)
{
	if (action >= ACTION_COUNT) {
		return actionTitles[shipAction((action - ACTION_COUNT) % SHIP_ACTIONS)];
	}
	static const char *const longer[ACTION_COUNT] = {[ACTION_FOCUS] = "Focus, next mage",
	                                                 [ACTION_BOMB] = "Bomb, jump, undo",
	                                                 [ACTION_REWIND] = "Rewind, end turn",
	                                                 [ACTION_POUNCE] = "Pounce, next ghost"};
	return longer[action] ? longer[action] : actionTitles[action];
}

static const Delegate listenScreen;

/* Its place in Options.bindings. */
static int actionAskedFor(App *app)
{
	return *(const int *)screenState(app, &listenScreen);
}

/* A pad has no button to spare for cancelling, so waiting does. */
static void listenLogic(App *app)
{
	Control control = app->commands->pressed;
	int action = actionAskedFor(app);
	bool binds = !app->commands->byTouch && (controlIsKey(control) || controlIsPad(control)) &&
	             (action == ACTION_PAUSE || !commandsKey(app->commands, "Escape"));
	if (action >= ACTION_COUNT) {
		const Binding *bindings = app->options->bindings;
		binds &= controlIsKey(control) && !bindingHas(&bindings[ACTION_PAUSE], control) &&
		         !bindingHas(&bindings[ACTION_REWIND], control);
	}
	if (binds) {
		bindingsAssign(app->options, action, control);
		settingsChanged(app);
		mediaPlay(app->content, SOUND_MENU_SELECT);
	}
	if (control || screenTop(app)->age >= PATIENCE_TICKS) {
		screenPop(app);
	}
}

static void listenDraw(App *app)
{
	Box page = dialogDraw(app, &prompt);
	drawText(app->list, (Vec){FIELD_MIDDLE, page.y + 24}, display(30, INK_GOLD, ALIGN_CENTRE), "%s",
	         titleOf(actionAskedFor(app)));
	drawBar(app->list, (Box){page.x, page.y + 70, page.w, 6}, 1 - fraction(screenTop(app)->age, PATIENCE_TICKS),
	        INK_CYAN);
	drawText(app->list, (Vec){FIELD_MIDDLE, page.y + 106}, body(17, INK_LABEL, ALIGN_CENTRE), "%s to cancel.",
	         devicesUsingTouch()                                        ? "Tap"
	         : actionAskedFor(app) == ACTION_PAUSE || devicesUsingPad() ? "Wait"
	                                                                    : "Press Esc");
}

static const Delegate listenScreen = {listenLogic, listenDraw, sizeof(int), .planTouch = dialogPlanTaps};

static void describe(Buffer *text, const Binding *binding)
{
	bufferClear(text);
	for (int pad = 0; pad <= 1; pad++) {
		const char *separator = text->size ? "   |   " : "";
		EACH (const Control, control, *binding) {
			if (controlIsPad(*control) == pad) {
				ControlText label = controlLabel(*control);
				bufferPrint(text, "%s%s", separator, label.text);
				separator = ", ";
			}
		}
	}
}

static void bindingRow(App *app, Menu *menu, int action)
{
	Buffer bound = {0};
	describe(&bound, &app->options->bindings[action]);
	if (menuEntry(menu, titleOf(action), bufferText(&bound))) {
		*(int *)screenPush(app, &listenScreen) = action;
	}
	bufferFree(&bound);
}

static const char *const sharedTitles[MAX_PLAYERS] = {"Shared keyboard: player 1", "Shared keyboard: player 2"};
static const Delegate sharedScreen;

static int playerAskedFor(App *app)
{
	return *(const int *)screenState(app, &sharedScreen);
}

static Dialog sharedDialog(App *app)
{
	return (Dialog){sharedTitles[playerAskedFor(app)], 750, 0, SHIP_ACTIONS + 1, .compact = true, .hasHelp = true};
}

static void sharedLogic(App *app)
{
	Dialog shared = sharedDialog(app);
	Menu *menu = dialogMenu(app, &shared);
	for (int i = 0; i < SHIP_ACTIONS; i++) {
		bindingRow(app, menu, sharedBinding(playerAskedFor(app), shipAction(i)));
		menuHelp(menu, "Any key but those for pause and rewind. Player 2 joins with fire.");
	}
	dialogBackRow(app, menu);
}

static void sharedDraw(App *app)
{
	Dialog shared = sharedDialog(app);
	dialogDraw(app, &shared);
}

static const Delegate sharedScreen = {sharedLogic, sharedDraw, sizeof(int)};

static void logic(App *app)
{
	Options *options = app->options;
	Menu *menu = dialogMenu(app, &dialog);
	for (int action = 0; action < ACTION_COUNT; action++) {
		bindingRow(app, menu, action);
		menuHelp(menu, "Keyboard | controller. Arrows, Enter and Esc always work in menus.");
	}
	for (int player = 0; player < MAX_PLAYERS; player++) {
		if (menuButton(menu, sharedTitles[player])) {
			*(int *)screenPush(app, &sharedScreen) = player;
		}
		menuHelp(menu, "For when two play on one keyboard.");
	}
	bool changed = menuPercent(menu, "Stick dead zone", &options->deadZone, 5, 90, 5);
	menuHelp(menu, "Raise it if the ship drifts by itself.");
	changed |= menuToggle(menu, "Rumble", &options->rumble);
	if (menuButton(menu, "Reset keys and buttons")) {
		bindingsReset(options);
		changed = true;
	}
	if (changed) {
		settingsChanged(app);
	}
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	dialogDraw(app, &dialog);
}

const Delegate bindingsScreen = {logic, draw};
