/* Rebinding keys and controller buttons. */
#include "app/controls.h"
#include "app/settings.h"
#include "app/stack.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "view/media.h"
#include "view/ui/keys.h"

enum { PATIENCE_TICKS = 5 * TICK_RATE };

static const Dialog dialog = {"Controls", 750, 0, ACTION_COUNT + 4, .compact = true, .hasHelp = true};
static const Dialog prompt = {"Press a key or button", 620, 116, 0};

/* Some keys do other things in boarding and tactics, and their titles say so. */
static const char *titleOf(Action action)
{
	static const char *const longer[ACTION_COUNT] = {[ACTION_FOCUS] = "Focus, next mage",
	                                                 [ACTION_BOMB] = "Bomb, jump, undo",
	                                                 [ACTION_REWIND] = "Rewind, end turn",
	                                                 [ACTION_POUNCE] = "Pounce, next ghost"};
	return longer[action] ? longer[action] : actionTitles[action];
}

static const Delegate listenScreen;

static Action actionAskedFor(App *app)
{
	return *(const Action *)screenState(app, &listenScreen);
}

/* A pad has no button to spare for cancelling, so waiting does. */
static void listenLogic(App *app)
{
	Control control = app->commands->pressed;
	Action action = actionAskedFor(app);
	bool binds = (controlIsKey(control) || controlIsPad(control)) &&
	             (action == ACTION_PAUSE || !commandsKey(app->commands, "Escape"));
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
	         actionAskedFor(app) == ACTION_PAUSE || devicesUsingPad() ? "Wait" : "Press Esc");
}

static const Delegate listenScreen = {listenLogic, listenDraw, sizeof(Action)};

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

static void logic(App *app)
{
	Options *options = app->options;
	Menu *menu = dialogMenu(app, &dialog);
	Buffer bound = {0};
	for (Action action = 0; action < ACTION_COUNT; action++) {
		describe(&bound, &options->bindings[action]);
		if (menuEntry(menu, titleOf(action), bufferText(&bound))) {
			*(Action *)screenPush(app, &listenScreen) = action;
		}
		menuHelp(menu, "Keyboard | controller. Arrows, Enter and Esc always work in menus.");
	}
	bufferFree(&bound);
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
