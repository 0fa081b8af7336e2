#include "app/controls.h"

#include <string.h>

enum { REPEAT_AFTER = 22, REPEAT_EVERY = 5 };

/* In a menu, fire confirms and bomb goes back. */
static const char *const menuControls[ACTION_COUNT][4] = {
	[ACTION_UP] = {"Up", "pad dpup", "pad stickup"},
	[ACTION_DOWN] = {"Down", "pad dpdown", "pad stickdown"},
	[ACTION_LEFT] = {"Left", "pad dpleft", "pad stickleft"},
	[ACTION_RIGHT] = {"Right", "pad dpright", "pad stickright"},
	[ACTION_FIRE] = {"Return", "Keypad Enter", "pad a"},
	[ACTION_BOMB] = {"Escape", "pad b"},
};

void controlsChangeScreen(Controls *controls)
{
	if (controls->typing) {
		devicesAcceptText(false);
	}
	deskClear();
	*controls = (Controls){.bombNeedsRelease = {true, true}, controls->seats};
}

void controlsStartTyping(Controls *controls)
{
	if (!controls->typing) {
		devicesAcceptText(true);
	}
	controls->typing = true;
}

bool controlsHeld(const Options *options, Action action)
{
	bool held = false;
	EACH (const Control, control, options->bindings[action]) {
		held |= devicesHeldSince(*control) > 0;
	}
	return held;
}

Input controlsInput(Controls *controls, const Options *options, const Commands *commands, int player,
                    const Button *buttons)
{
	const Seats *seats = &controls->seats;
	bool touches = player == 0 && devicesUsingTouch();
	unsigned input = options->autoFire || touches ? BUTTON_FIRE : 0;
	for (Action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
		/* Of two opposite directions, the later wins. */
		bool wins = seatsHeldSince(seats, options, player, action) > seatsHeldSince(seats, options, player, action ^ 1);
		input |= wins ? 1U << action : 0;
	}
	controls->bombNeedsRelease[player] &= seatsHeldSince(seats, options, player, ACTION_BOMB) > 0;
	for (const Button *button = buttons; button->bit; button++) {
		bool waits = button->action == ACTION_BOMB && controls->bombNeedsRelease[player];
		input |= seatsHeldSince(seats, options, player, button->action) && !waits ? button->bit : 0U;
		input |= touches && commands->touchHeld >> button->action & 1 ? button->bit : 0U;
	}
	return (Input)input;
}

static Action mouseMeaning(Control control)
{
	switch (control) {
	case CONTROL_WHEEL_UP:
		return ACTION_UP;
	case CONTROL_WHEEL_DOWN:
		return ACTION_DOWN;
	case CONTROL_MOUSE_FORWARD:
		return ACTION_COUNT;
	default:
		return ACTION_BOMB;
	}
}

static Action menuMeaning(const Controls *controls, const Options *options, Control control)
{
	if (control >= CONTROL_RIGHT_CLICK) {
		return mouseMeaning(control);
	}
	Action meaning = ACTION_COUNT;
	for (Action action = ACTION_UP; action <= ACTION_BOMB && control; action++) {
		for (const char *const *name = menuControls[action]; *name; name++) {
			if (controlNamed(*name) == control) {
				return action;
			}
		}
		meaning = !controls->typing && bindingHas(&options->bindings[action], control) ? action : meaning;
	}
	return meaning;
}

Commands controlsCommands(Controls *controls, const Options *options, DeviceEvents *events, Box view)
{
	Touches touches = touchTick(&controls->touch, events, view);
	Action action = menuMeaning(controls, options, events->pressed);
	if (action <= ACTION_RIGHT) {
		controls->repeating = events->pressed;
		controls->heldTicks = 0;
	} else if (!devicesHeldSince(controls->repeating)) {
		controls->repeating = 0;
	} else if (!events->pressed && ++controls->heldTicks >= REPEAT_AFTER && controls->heldTicks % REPEAT_EVERY == 0) {
		action = menuMeaning(controls, options, controls->repeating);
	}
	Commands commands = {
		.across = (action == ACTION_RIGHT) - (action == ACTION_LEFT),
		.down = (action == ACTION_DOWN) - (action == ACTION_UP),
		.confirm = action == ACTION_FIRE,
		.back = action == ACTION_BOMB,
		.click = events->pressed == CONTROL_CLICK,
		.pointerMoved = events->pointerMoved,
		.pointer = pointInView(view, events->pointer),
		.pressed = events->pressed,
		.device = events->device,
		.byTouch = touches.acted,
		.swiped = touches.swiped,
		.touchHeld = touches.held,
		.touchPressed = touches.pressed,
		.desk = events->desk,
	};
	commands.desk.pointer = pointInView(view, events->desk.pointer);
	memcpy(commands.typed, events->typed, sizeof commands.typed);
	return commands;
}

bool controlsIsEnter(Control control)
{
	return control == controlNamed("Return") || control == controlNamed("Keypad Enter");
}

bool commandsKey(const Commands *commands, const char *name)
{
	return commands->pressed && commands->pressed == controlNamed(name);
}

int commandsPages(const Commands *commands)
{
	return (commandsKey(commands, "PageDown") || commandsKey(commands, "pad rightshoulder")) -
	       (commandsKey(commands, "PageUp") || commandsKey(commands, "pad leftshoulder"));
}

bool commandsPause(const Commands *commands, const Options *options)
{
	return commandsKey(commands, "Escape") || bindingHas(&options->bindings[ACTION_PAUSE], commands->pressed);
}
