/* Widgets for a desktop tool. Each tick, a screen's logic calls uiBegin, then a function for each widget, acting on
 * what it returns, then uiEnd. That also records their picture, which the screen's draw shows with uiDraw. */
#pragma once

#include "platform/input/desk.h"
#include "view/ui/theme.h"

enum { UI_TEXT_SIZE = 16, UI_LONGEST_TEXT = 1024 };

/* The one text field that has the keyboard. */
typedef struct {
	uint32_t id; /* 0 if none has. */
	char text[UI_LONGEST_TEXT];
	int caret, anchor; /* In bytes. What lies between them is selected. */
	float scroll;
	bool shown, selecting;
	int age; /* Ticks since the caret moved. */
} TextFocus;

/* A zeroed Ui is ready for use. */
typedef struct Ui {
	/* This tick's input, less what the widgets so far have used. A screen takes its own shortcuts and clicks from here,
	 * after its widgets; no key but Ctrl+S is left while a text field has the keyboard. */
	Desk desk;
	Scene scene; /* Whatever logic draws on this is shown along with the widgets. */
	TextFocus focus;

	DrawList picture, overlay;
	Desk beneath; /* What a popup has kept from the other widgets. */
	bool hasPopup, hadPopup, acceptsText;
	const float *heldBar;
	int restTicks; /* For which the pointer has been still. */
	char tip[400];
} Ui;

void uiBegin(Ui *ui, const Content *content, const Desk *desk, Box view);
void uiEnd(Ui *ui);
/* Draws into the present region, which should cover the whole view. */
void uiDraw(const Ui *ui, DrawList *list);
void uiFree(Ui *ui);

bool uiHovers(const Ui *ui, Box box);
/* Takes a press of the left button within the box. */
bool uiPressed(Ui *ui, Box box);
/* Takes a shortcut, as deskShortcut names them. */
bool uiShortcut(Ui *ui, const char *shortcut);

/* At the left, middle or right of the box, as the style says, and shortened to fit. */
void uiLabel(Ui *ui, Box box, TextStyle style, const char *text);
/* `tip` may be NULL. */
bool uiButton(Ui *ui, Box box, const char *label, const char *tip);
/* A button that is lit while it is on. Returns whether it changed. */
bool uiToggle(Ui *ui, Box box, const char *label, const char *tip, bool *on);

/* A scrolling list of rows of one height. Keep one for each list, zeroed at first. */
typedef struct {
	float top; /* The first row that shows. */
	Box box;
	float rowHeight;
	int first, end; /* The rows to declare this tick. */
} UiList;

/* Takes the wheel, and shows a scroll bar if there are more rows than fit. */
void uiList(Ui *ui, UiList *list, Box box, float rowHeight, int count);
Box uiListBox(const UiList *list, int index);
/* Scrolls to that row, from the next uiList on. */
void uiListReveal(UiList *list, int index);
/* Paints a row's background, and returns whether it was pressed. */
bool uiRow(Ui *ui, Box box, bool selected);

/* The widgets between these two lie over all the others, and have all the input. Returns false if the user has
 * dismissed the popup, with Esc or a click outside; call uiPopupEnd either way. */
bool uiPopupBegin(Ui *ui, Box box);
void uiPopupEnd(Ui *ui);
/* After the last uiPopupEnd, this gives the others the very next tick's input. */
void uiPopupClosed(Ui *ui);

typedef enum {
	TEXT_IDLE,
	TEXT_CHANGED,
	TEXT_DONE,     /* Enter, Tab or a click elsewhere. Tab and the click are left for others to take. */
	TEXT_CANCELLED /* Esc. */
} TextEvent;

/* Names a text field. */
uint32_t uiId(const char *name);
/* A one-line field, which shows `text` until it is clicked. After any event the new text is in ui->focus.text. `hint`
 * shows while it is empty. It leaves Up and Down to whoever takes them before uiEnd. */
TextEvent uiTextField(Ui *ui, uint32_t id, Box box, const char *text, const char *hint);
/* Gives a field the keyboard, with all of that text selected. */
void uiFocusText(Ui *ui, uint32_t id, const char *text);
/* Where a byte of the focused field's text is, given the field's box. */
float uiTextX(const Ui *ui, Box box, int offset);
