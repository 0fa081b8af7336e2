/* The player's settings and bindings: options.json. */
#pragma once

#include "game/input.h"
#include "platform/input/devices.h"
#include "profile/store.h"

/* The first four are in the order of the Input bits. */
typedef enum {
	ACTION_UP,
	ACTION_DOWN,
	ACTION_LEFT,
	ACTION_RIGHT,
	ACTION_FIRE,
	ACTION_FOCUS,
	ACTION_BOMB,
	ACTION_PAUSE,
	ACTION_REWIND, /* in tactics it ends the turn */
	ACTION_POUNCE, /* in tactics it picks the next ghost */
	ACTION_COUNT
} Action;

/* After the actions' own bindings come the keys of each of two players who share the keyboard. */
enum { SHIP_ACTIONS = ACTION_BOMB + 2, BINDING_COUNT = ACTION_COUNT + MAX_PLAYERS * SHIP_ACTIONS };

/* The actions that fly a ship, by an index below SHIP_ACTIONS. */
static inline Action shipAction(int index)
{
	return index <= ACTION_BOMB ? (Action)index : ACTION_POUNCE;
}

/* Where Options.bindings has that player's keys for one of those. */
static inline int sharedBinding(int player, Action action)
{
	return ACTION_COUNT + player * SHIP_ACTIONS + minInt((int)action, SHIP_ACTIONS - 1);
}

enum { MAX_BOUND = 8, NAME_LENGTH = 10, NAME_BYTES = 4 * NAME_LENGTH + 1 };

typedef POOL(Control, MAX_BOUND) Binding;

/* Volumes, the dead zone, brightness, shake and speed are percentages. */
typedef struct Options {
	int music, effects, deadZone, backdrop, shake, speed;
	int width, height, rotation, difficulty;
	bool fullscreen, vsync, frameCounter, autoFire, hitbox, flashes, rumble;
	char name[NAME_BYTES];
	char ships[MAX_PLAYERS][4 * MAX_TEXT + 1]; /* by name; empty until one is chosen */
	Binding bindings[BINDING_COUNT];
} Options;

Options optionsLoad(Store *store);
/* Saves those that differ. */
void optionsSave(Store *store, const Options *before, const Options *after);

/* The names end at a NULL, or after `most`. */
Binding bindingNamed(const char *const *names, int most);
void bindingsReset(Options *options);
/* Takes from the action any control that another has, if both can be in use at once. */
void bindingsYield(Options *options, int action);
bool bindingHas(const Binding *binding, Control control);
/* Whether any action of a lone player has it. */
bool bindingsUse(const Options *options, Control control);
/* Makes it the action's one key, or one pad control. An action that would be left without gets the old one. */
void bindingsAssign(Options *options, int action, Control control);
