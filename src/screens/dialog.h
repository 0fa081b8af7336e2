/* The frame that menus share: a titled panel over the dimmed field, with its rows at the bottom. A screen describes its
 * panel in a Dialog, and passes that to dialogMenu in its logic and to dialogDraw in its draw. */
#pragma once

#include "app/stack.h"
#include "base/text.h"

enum { DIALOG_HEADING = 88, FIGURE_ROW = 60 };

typedef struct {
	const char *title;
	float width, page; /* page: the height left for the screen's own drawing, above the rows */
	int rows;
	bool compact, hasHelp;
	bool low;        /* at the foot of the field, which stays bright */
	bool hasColumns; /* a low one's rows stand in two, and so are taller */
	int deafTicks;   /* presses are ignored for this long, since the player may still be firing */
} Dialog;

/* Whether a finger is working a phone. */
bool dialogIsForFinger(void);
/* FINGER_ROW if so, and otherwise the usual height. */
float dialogRowHeight(float usual);
/* Begins the top screen's menu, to which the caller then adds its rows. */
Menu *dialogMenu(App *app, const Dialog *dialog);
/* For a long list, before dialogMenu: PageUp, PageDown and the pad's shoulders move by as many rows as it shows. */
void dialogTurnPages(App *app, const Dialog *dialog);
/* A row that opens that screen, and the row that closes this one. */
void dialogLinkRow(App *app, Menu *menu, const char *label, const Delegate *screen);
void dialogBackRow(App *app, Menu *menu);
/* The first row of a pause menu, which the pause key presses too. */
void dialogResumeRow(App *app, Menu *menu);
/* A `planTouch` for a screen that needs no buttons or swipes. */
void dialogPlanTaps(const App *app, TouchPlan *plan);
/* For drawing what doesn't move with the stage. */
Scene dialogScene(App *app);
/* Returns the page, which is the part of the panel left for the screen's own drawing. */
Box dialogDraw(App *app, const Dialog *dialog);
/* The line at the foot of the field that says how to work a menu. */
void dialogDrawHints(App *app, bool canGoBack);

typedef struct {
	const char *label;
	Digits value;
} Figure;

/* Two to a row, from the top of the box. */
void dialogDrawFigures(App *app, Box box, const Figure *figures, int count);
