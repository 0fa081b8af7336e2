/* Menus. A screen's logic declares its rows each tick and acts on what they return;
 * its draw then shows those rows. Keys, pads, fingers and the mouse all arrive as Commands. */
#pragma once

#include "platform/input/devices.h"
#include "view/ui/theme.h"

typedef struct Commands {
	int across, down; /* -1, 0 or 1; they repeat while held */
	bool confirm, back, click, pointerMoved;
	Vec pointer; /* on the field */
	Control pressed;
	Device device; /* that it was pressed on */
	char typed[32];
	bool byTouch, swiped; /* A finger made this tick's press, or moved the pointer; and it did so by a swipe. */
	unsigned touchHeld, touchPressed; /* A bit for each Action whose on-screen button is down, or has just gone down. */
	Desk desk;                        /* The same mouse and keys, for a screen that is made of widgets.h. */
} Commands;

/* A finger's row is about 32 points tall on a phone that is held sideways. */
enum { MAX_ROWS_SHOWN = 16, FINGER_ROW = 82 };

typedef struct {
	enum { ROW_BUTTON, ROW_CHOICE, ROW_SLIDER } kind;
	char label[96], value[96];
	float share;
} Row;

typedef struct {
	const Content *content;
	Commands commands;
	Box box;
	float rowHeight;
	float indent;  /* Room before each label, for the screen's own marks. */
	int perColumn; /* If it is set, the rows stand in two columns, and the first has this many. */
	int selected, count, top, shown;
	Row rows[MAX_ROWS_SHOWN];
	const char *help;
} Menu;

/* The box scrolls if there are more rows than fit. */
void menuBegin(Menu *menu, const Content *content, const Commands *commands, Box box, float rowHeight);

/* Each returns whether it was used this tick. */
bool menuButton(Menu *menu, const char *label);
/* A button with a value shown at its right. */
bool menuEntry(Menu *menu, const char *label, const char *value);
/* Steps round from 0 to count - 1. `shown` names the present value. */
bool menuStepper(Menu *menu, const char *label, int *value, int count, const char *shown);
/* The names end with NULL. */
bool menuChoice(Menu *menu, const char *label, int *value, const char *const *names);
bool menuToggle(Menu *menu, const char *label, bool *value);
bool menuPercent(Menu *menu, const char *label, int *value, int low, int high, int step);
/* A button that the back command presses too. */
bool menuBack(Menu *menu, const char *label);
/* After the last row, where going back would lose something: the back command only selects that row. */
void menuBackSelectsLast(Menu *menu);
/* A line about the last row, shown while it is selected. */
void menuHelp(Menu *menu, const char *text);

/* Whether the row is scrolled into view. One that is not can be declared with an empty label. */
bool menuShowsRow(const Menu *menu, int index);
Box menuRowBox(const Menu *menu, int index);
/* Of the rows that are shown. */
float menuHeight(const Menu *menu);
void menuDraw(const Scene *scene, const Menu *menu);
