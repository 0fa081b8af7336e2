/* The editor's state, which all of its panels share, and what is chosen in it. screen.c runs the panels. */
#pragma once

#include "analysis/forecast.h"
#include "app/state.h"
#include "editor/project.h"
#include "screens/editor/film.h"
#include "screens/editor/groupshape.h"
#include "screens/editor/inspector/inspector.h"
#include "view/effects/backdrop.h"

enum { BOSS_SHOWN_AT = 5 * TICK_RATE, PANEL_HEADING = 34, BUTTON_HEIGHT = 30 };

typedef enum { CHOSE_WAVE, CHOSE_GROUP, CHOSE_BOSS, CHOSE_ATTACK } ChoiceKind;

typedef struct {
	ChoiceKind kind;
	int index; /* of the group or the attack */
	int point; /* of the group's spline, or UNSET */
} Choice;

typedef enum {
	DRAG_NONE,
	DRAG_START,
	DRAG_DIRECTION,
	DRAG_STEP,
	DRAG_POINT,
	DRAG_NEW_POINT,
	DRAG_SHIP,
	DRAG_VIEW, /* the last of those on the field */
	DRAG_PLAYHEAD,
	DRAG_BAR,
	DRAG_BAR_END,
	DRAG_PALETTE,
	DRAG_WAVE
} DragKind;

typedef struct {
	DragKind kind;
	Vec from;         /* the pointer, as it began */
	bool hasMoved;    /* far enough not to be a click */
	int index;        /* of the point, the palette's entry or the wave */
	Vec origin;       /* of the point, the ship or the view */
	GroupShape shape; /* as it began */
} Drag;

typedef struct {
	Box toolbar, waves, palette, field, inspector, timeline, hints;
} Panels;

typedef struct Editor {
	App *app;
	Project *project;
	Inspector *inspector;
	Ui ui;
	Arena scratch; /* It is emptied every tick. */
	Panels panels;
	unsigned ticks;

	bool hasContent;      /* False until the mod has loaded without errors. */
	int wave, wantedWave; /* By number. The wanted one is shown from the next tick. */
	Choice choice;
	bool choiceIsNew; /* The inspector and the timeline have yet to show it. */
	DifficultyId difficulty;
	Vec ship;
	Film film;
	bool filmIsStale;
	Backdrop backdrop;
	int playhead;
	bool isPlaying, isFlying, isLeaving, showsDanger;
	Forecast *forecast; /* NULL until it is started. */
	int forecastAttack;
	enum { POPUP_NONE, POPUP_KEYS, POPUP_LEAVE } popup;
	Drag drag;

	struct {
		int zoomSteps;
		Vec pan;
	} field;
	struct {
		float firstTick, ticksShown;
		int lastPlayhead;
		bool fits; /* It is to show the whole wave, once that is recorded. */
		UiList rows;
	} timeline;
	struct {
		char search[64];
		int chosen;
		UiList rows;
	} palette;
	UiList waveRows;

	const char *hint; /* About what the pointer is over, for this tick. */
	Buffer message;
	int messageTicks;
} Editor;

/* NULL for a guardian's. */
const Wave *editorWave(const Editor *editor);
const Boss *editorBoss(const Editor *editor);
/* NULL unless one is chosen. */
const Group *editorGroup(const Editor *editor);
/* The place in "waves" of the wave with that number, which must be no guardian's. */
int editorWavePlace(const Editor *editor, int number);
StageSetup editorSetup(const Editor *editor);

/* These last for the tick. */
const char *editorModPath(Editor *editor); /* its folder, if it has a mod.json, and otherwise its file */
const char *editorWaveAddress(Editor *editor);
const char *editorGroupAddress(Editor *editor);
/* Of whatever is chosen. */
const char *editorAddress(Editor *editor);

void editorChoose(Editor *editor, ChoiceKind kind, int index);
void editorChooseWave(Editor *editor, int number);
void editorSeek(Editor *editor, int tick);
/* Starts a drag from the pointer. It lasts until the button is released. */
void editorGrab(Editor *editor, DragKind kind, int index);
/* Shows a message in the line of hints for a few seconds. */
void editorSay(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

Color editorGroupColor(int group);
/* Paints a panel, and returns what is left under its heading. */
Box editorPanel(Editor *editor, Box box, const char *heading);
