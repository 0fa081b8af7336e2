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

static Options optionsIn(const OptionsFile *file)
{
	Options options = file->options;
	snprintf(options.name, sizeof options.name, "%s", file->name ? file->name : "Leo");
	snprintf(options.ships[0], sizeof *options.ships, "%s", file->ship ? file->ship : "");
	snprintf(options.ships[1], sizeof *options.ships, "%s", file->ship2 ? file->ship2 : "");
	bindingsReset(&options);
	for (int action = 0; action < BINDING_COUNT; action++) {
		if (file->controls[action].items) {
			options.bindings[action] = bindingNamed(file->controls[action].items, file->controls[action].count);
		}
	}
	/* An action that the file doesn't list keeps only those of its defaults that the player hasn't put to other use. */
	for (int action = 0; action < BINDING_COUNT; action++) {
		if (!file->controls[action].items) {
			bindingsYield(&options, action);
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
