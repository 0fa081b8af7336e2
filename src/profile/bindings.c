/* Which keys and buttons do what: the defaults, and changing them without a clash. */
#include "profile/options.h"

static const char *const defaultControls[BINDING_COUNT][MAX_BOUND] = {
	[ACTION_UP] = {"Up", "W", "pad stickup", "pad dpup"},
	[ACTION_DOWN] = {"Down", "S", "pad stickdown", "pad dpdown"},
	[ACTION_LEFT] = {"Left", "A", "pad stickleft", "pad dpleft"},
	[ACTION_RIGHT] = {"Right", "D", "pad stickright", "pad dpright"},
	[ACTION_FIRE] = {"Z", "Space", "Left Ctrl", "J", "pad a", "pad righttrigger"},
	[ACTION_FOCUS] = {"Left Shift", "pad leftshoulder", "pad rightshoulder", "pad lefttrigger"},
	[ACTION_BOMB] = {"X", "K", "I", "pad b"},
	[ACTION_PAUSE] = {"Escape", "P", "pad start"},
	[ACTION_REWIND] = {"R", "pad y"},
	[ACTION_POUNCE] = {"C", "L", "pad x"},
	/* The left of a shared keyboard, and then its right. */
	/* clang-format off */
	{"W"}, {"S"}, {"A"}, {"D"}, {"F", "Space", "Z"}, {"Left Shift"}, {"G", "X"}, {"H", "C"},
	{"Up"}, {"Down"}, {"Left"}, {"Right"},
	{",", "Keypad 1"}, {"Right Shift", "Keypad 0"}, {".", "Keypad 2"}, {"/", "Keypad 3"},
	/* clang-format on */
};

Binding bindingNamed(const char *const *names, int most)
{
	Binding binding = {0};
	for (; binding.count < most && names[binding.count]; binding.count++) {
		binding.items[binding.count] = controlNamed(names[binding.count]);
	}
	return binding;
}

void bindingsReset(Options *options)
{
	for (int action = 0; action < BINDING_COUNT; action++) {
		options->bindings[action] = bindingNamed(defaultControls[action], MAX_BOUND);
	}
}

/* Whether the two can be in use at once. Pause and rewind keep their keys when the keyboard is shared. */
static bool areRivals(int a, int b)
{
	int low = minInt(a, b), high = maxInt(a, b);
	return high < ACTION_COUNT || low >= ACTION_COUNT || low == ACTION_PAUSE || low == ACTION_REWIND;
}

void bindingsYield(Options *options, int action)
{
	Binding kept = {0};
	EACH (const Control, control, options->bindings[action]) {
		bool shared = false;
		for (int other = 0; other < BINDING_COUNT; other++) {
			shared |= other != action && areRivals(action, other) && bindingHas(&options->bindings[other], *control);
		}
		kept.items[kept.count] = *control;
		kept.count += !shared;
	}
	options->bindings[action] = kept;
}

bool bindingHas(const Binding *binding, Control control)
{
	EACH (const Control, bound, *binding) {
		if (*bound == control) {
			return true;
		}
	}
	return false;
}

bool bindingsUse(const Options *options, Control control)
{
	bool used = false;
	for (Action action = 0; action < ACTION_COUNT; action++) {
		used |= bindingHas(&options->bindings[action], control);
	}
	return used;
}

/* Removes one control, or with `wholeDevice` all on the same device. Returns the first other one of that device. */
static Control unbind(Binding *binding, Control control, bool wholeDevice)
{
	Control other = 0;
	int kept = 0;
	EACH (const Control, bound, *binding) {
		bool sameDevice = controlIsPad(*bound) == controlIsPad(control);
		other = !other && sameDevice && *bound != control ? *bound : other;
		if (wholeDevice ? !sameDevice : *bound != control) {
			binding->items[kept++] = *bound;
		}
	}
	binding->count = kept;
	return other;
}

static void bind(Binding *binding, Control control)
{
	binding->count -= POOL_IS_FULL(*binding);
	binding->items[binding->count++] = control;
}

void bindingsAssign(Options *options, int action, Control control)
{
	Control old = unbind(&options->bindings[action], control, true);
	for (int i = 0; i < BINDING_COUNT; i++) {
		Binding *other = &options->bindings[i];
		if (areRivals(action, i) && bindingHas(other, control) && !unbind(other, control, false) && old) {
			bind(other, old);
		}
	}
	bind(&options->bindings[action], control);
}
