#include "profile/options.h"

#include "base/text.h"
#include "content/load/loader.h"

#include <stdio.h>

typedef struct {
	Stored stored;
	Options options;
	const char *name, *ship, *ship2;
	LIST(const char *) controls[BINDING_COUNT];
} OptionsFile;

static const char *const rotationNames[] = {"none", "right", "left", NULL};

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

#define OPTION(member) .key = #member, .offset = offsetof(OptionsFile, options.member)
#define CONTROLS(name, action)                                                                                         \
	{                                                                                                                  \
		.key = (name), .offset = offsetof(OptionsFile, controls[action]), TEXT, .most = MAX_BOUND                      \
	}

/* clang-format off */
#define SHARED_CONTROLS(end, first) \
	CONTROLS("up" end, (first) + ACTION_UP), \
	CONTROLS("down" end, (first) + ACTION_DOWN), \
	CONTROLS("left" end, (first) + ACTION_LEFT), \
	CONTROLS("right" end, (first) + ACTION_RIGHT), \
	CONTROLS("fire" end, (first) + ACTION_FIRE), \
	CONTROLS("focus" end, (first) + ACTION_FOCUS), \
	CONTROLS("bomb" end, (first) + ACTION_BOMB), \
	CONTROLS("pounce" end, (first) + SHIP_ACTIONS - 1)
/* clang-format on */

static const Field fields[] = {
	STORED_FIELDS,
	{KEY(OptionsFile, name), TEXT},
	{KEY(OptionsFile, ship), TEXT},
	{KEY(OptionsFile, ship2), TEXT},
	{OPTION(difficulty), CHOICE(difficultyNames), .initial = NORMAL},
	{OPTION(music), WHOLE(0, 100, 90)},
	{OPTION(effects), WHOLE(0, 100, 90)},
	{OPTION(width), WHOLE(160, 8192, 1280)},
	{OPTION(height), WHOLE(160, 8192, 720)},
	{OPTION(fullscreen), FLAG},
	{OPTION(vsync), FLAG, .initial = true},
	{OPTION(rotation), CHOICE(rotationNames)},
	{OPTION(frameCounter), FLAG},
	{OPTION(autoFire), FLAG},
	{OPTION(hitbox), FLAG},
	{OPTION(backdrop), WHOLE(0, 100, 100)},
	{OPTION(shake), WHOLE(0, 100, 100)},
	{OPTION(flashes), FLAG, .initial = true},
	{OPTION(speed), WHOLE(50, 100, 100)},
	{OPTION(deadZone), WHOLE(5, 90, 30)},
	{OPTION(rumble), FLAG, .initial = true},
	CONTROLS("up", ACTION_UP),
	CONTROLS("down", ACTION_DOWN),
	CONTROLS("left", ACTION_LEFT),
	CONTROLS("right", ACTION_RIGHT),
	CONTROLS("fire", ACTION_FIRE),
	CONTROLS("focus", ACTION_FOCUS),
	CONTROLS("bomb", ACTION_BOMB),
	CONTROLS("pause", ACTION_PAUSE),
	CONTROLS("rewind", ACTION_REWIND),
	CONTROLS("target", ACTION_POUNCE),
	SHARED_CONTROLS("1", ACTION_COUNT),
	SHARED_CONTROLS("2", ACTION_COUNT + SHIP_ACTIONS),
};

static void check(Loader *loader, void *object)
{
	const OptionsFile *file = object;
	loaderRequire(loader, !file->name || textLength(file->name) <= NAME_LENGTH, "name",
	              "a name has at most 10 characters");
	for (int action = 0; action < BINDING_COUNT; action++) {
		EACH (const char *, name, file->controls[action]) {
			loaderRequire(loader, controlNamed(*name) != 0, fields[COUNT_OF(fields) - BINDING_COUNT + action].key,
			              "no key or button has one of these names");
		}
	}
}

static const Type type = {TYPE(OptionsFile, "options file", fields, NULL), .check = check};
static void takeChanges(void *stored, Arena *arena, const void *before, const void *after);
static const Format format = {&type, 2, takeChanges};

static Binding bindingOf(const char *const *names, int most)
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
		options->bindings[action] = bindingOf(defaultControls[action], MAX_BOUND);
	}
}

/* Whether the two can be in use at once. Pause and rewind keep their keys when the keyboard is shared. */
static bool areRivals(int a, int b)
{
	int low = minInt(a, b), high = maxInt(a, b);
	return high < ACTION_COUNT || low >= ACTION_COUNT || low == ACTION_PAUSE || low == ACTION_REWIND;
}

/* An action that the file doesn't list keeps only those of its defaults that the player hasn't put to other use. */
static void yieldSharedControls(Options *options, int action)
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

static Options optionsIn(const OptionsFile *file)
{
	Options options = file->options;
	snprintf(options.name, sizeof options.name, "%s", file->name ? file->name : "Leo");
	snprintf(options.ships[0], sizeof *options.ships, "%s", file->ship ? file->ship : "");
	snprintf(options.ships[1], sizeof *options.ships, "%s", file->ship2 ? file->ship2 : "");
	bindingsReset(&options);
	for (int action = 0; action < BINDING_COUNT; action++) {
		if (file->controls[action].items) {
			options.bindings[action] = bindingOf(file->controls[action].items, file->controls[action].count);
		}
	}
	for (int action = 0; action < BINDING_COUNT; action++) {
		if (!file->controls[action].items) {
			yieldSharedControls(&options, action);
		}
	}
	return options;
}

Options optionsLoad(Store *store)
{
	Arena arena = {0};
	OptionsFile file;
	storeLoad(store, &format, "options.json", &arena, &file);
	Options options = optionsIn(&file);
	arenaFree(&arena);
	return options;
}

static OptionsFile fileOf(const Options *options, Arena *arena)
{
	OptionsFile file = {.options = *options, .name = arenaPrint(arena, "%s", options->name)};
	file.ship = *options->ships[0] ? arenaPrint(arena, "%s", options->ships[0]) : NULL;
	file.ship2 = *options->ships[1] ? arenaPrint(arena, "%s", options->ships[1]) : NULL;
	for (int action = 0; action < BINDING_COUNT; action++) {
		file.controls[action].items = arenaAllocate(arena, MAX_BOUND * sizeof(char *));
		EACH (const Control, control, options->bindings[action]) {
			ControlText name = controlName(*control);
			file.controls[action].items[file.controls[action].count++] = arenaPrint(arena, "%s", name.text);
		}
	}
	return file;
}

static void takeChanges(void *stored, Arena *arena, const void *before, const void *after)
{
	/* This spells out the bindings that the file leaves to their defaults. */
	Options options = optionsIn(stored);
	*(OptionsFile *)stored = fileOf(&options, arena);
	formatTakeChanges(&format, stored, before, after);
}

void optionsSave(Store *store, const Options *before, const Options *after)
{
	Arena arena = {0};
	OptionsFile old = fileOf(before, &arena), changed = fileOf(after, &arena);
	storeChange(store, &format, "options.json", &old, &changed);
	arenaFree(&arena);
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
