/* The one-line text field of widgets.h. */
#include "base/text.h"
#include "base/writing.h"
#include "platform/input/devices.h"
#include "view/ui/widgets.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { PADDING = 6, BLINK_TICKS = 32 };

#define STYLE body(UI_TEXT_SIZE, WHITE, ALIGN_LEFT)

uint32_t uiId(const char *name)
{
	uint32_t id = 2166136261U;
	for (; *name; name++) {
		id = (id ^ (uint8_t)*name) * 16777619U;
	}
	return id ? id : 1;
}

static int stepBack(const char *text, int at)
{
	return at > 0 ? (int)wholeGraphemes(text, (size_t)at - 1) : 0;
}

static int stepOn(const char *text, int at)
{
	int next = at;
	while (text[next] && (int)wholeGraphemes(text, (size_t)++next) <= at) {
	}
	return next;
}

static bool isInWord(char byte)
{
	return byte & 0x80 || isalnum((unsigned char)byte) || byte == '.';
}

static int step(const char *text, int at, int way, bool byWord)
{
	do {
		at = way < 0 ? stepBack(text, at) : stepOn(text, at);
	} while (byWord && at > 0 && isInWord(text[at - 1]) && isInWord(text[at]));
	return at;
}

static float widthTo(const TextFocus *focus, int offset)
{
	char start[UI_LONGEST_TEXT];
	snprintf(start, sizeof start, "%.*s", offset, focus->text);
	return *start ? textWidth(STYLE, start) : 0;
}

float uiTextX(const Ui *ui, Box box, int offset)
{
	return clampFloat(box.x + PADDING + widthTo(&ui->focus, offset) - ui->focus.scroll, box.x, box.x + box.w);
}

/* The last place between characters that is no further along than that. */
static int offsetAt(const TextFocus *focus, float width)
{
	int low = 0, high = (int)strlen(focus->text);
	while (low < high) {
		int middle = (low + high + 1) / 2;
		if (widthTo(focus, (int)wholeGraphemes(focus->text, (size_t)middle)) <= width) {
			low = middle;
		} else {
			high = middle - 1;
		}
	}
	return (int)wholeGraphemes(focus->text, (size_t)low);
}

/* Puts as much of the text as there is room for in place of the selection, with spaces for its line breaks. */
static void replaceSelection(TextFocus *focus, const char *text)
{
	int at = minInt(focus->caret, focus->anchor);
	char rest[UI_LONGEST_TEXT];
	int room =
		UI_LONGEST_TEXT - 1 - snprintf(rest, sizeof rest, "%s", focus->text + maxInt(focus->caret, focus->anchor));
	for (const char *next = text; *text; text = next) {
		int32_t character = textNext(&next);
		int size = (int)(next - text);
		if (at + size > room) {
			break;
		}
		if (character >= ' ' || (character == '\n' && *next)) {
			memcpy(focus->text + at, character == '\n' ? " " : text, (size_t)size);
			at += size;
		}
	}
	memcpy(focus->text + at, rest, strlen(rest) + 1);
	focus->caret = focus->anchor = at;
}

void uiFocusText(Ui *ui, uint32_t id, const char *text)
{
	TextFocus focus = {id, .shown = true};
	replaceSelection(&focus, text);
	focus.anchor = 0;
	ui->focus = focus;
}

static void useClipboard(TextFocus *focus, const Desk *desk)
{
	Buffer text = {0};
	int from = minInt(focus->caret, focus->anchor), to = maxInt(focus->caret, focus->anchor);
	if (deskKey(desk, "V")) {
		clipboardRead(&text);
		replaceSelection(focus, bufferText(&text));
	} else if (from < to) {
		bufferAppend(&text, focus->text + from, (size_t)(to - from));
		clipboardWrite(text.bytes);
		if (deskKey(desk, "X")) {
			replaceSelection(focus, "");
		}
	}
	bufferFree(&text);
}

/* Returns whether the key was one of the field's. */
static bool takeKey(TextFocus *focus, const Desk *desk)
{
	int way = deskKey(desk, "Right") - deskKey(desk, "Left"), length = (int)strlen(focus->text);
	int erases = deskKey(desk, "Delete") - deskKey(desk, "Backspace");
	bool hasSelection = focus->caret != focus->anchor;
	if (*desk->typed) {
		replaceSelection(focus, desk->typed);
	} else if (way && hasSelection && !desk->shift) {
		focus->caret = focus->anchor = (way < 0 ? minInt : maxInt)(focus->caret, focus->anchor);
	} else if (way || deskKey(desk, "Home") || deskKey(desk, "End")) {
		focus->caret = way ? step(focus->text, focus->caret, way, desk->ctrl) : deskKey(desk, "End") * length;
		focus->anchor = desk->shift ? focus->anchor : focus->caret;
	} else if (erases) {
		focus->caret = hasSelection ? focus->caret : step(focus->text, focus->caret, erases, desk->ctrl);
		replaceSelection(focus, "");
	} else if (deskShortcut(desk, "Ctrl+A")) {
		focus->anchor = 0;
		focus->caret = length;
	} else if (deskShortcut(desk, "Ctrl+C") || deskShortcut(desk, "Ctrl+X") || deskShortcut(desk, "Ctrl+V")) {
		useClipboard(focus, desk);
	} else {
		return false;
	}
	return true;
}

static void takeMouse(Ui *ui, Box box)
{
	TextFocus *focus = &ui->focus;
	bool pressed = uiPressed(ui, box);
	focus->selecting = pressed ? !ui->desk.doubleClick : focus->selecting && ui->desk.held;
	if (focus->selecting) {
		focus->caret = offsetAt(focus, ui->desk.pointer.x - box.x - PADDING + focus->scroll + UI_TEXT_SIZE / 4.0F);
		focus->anchor = pressed && !ui->desk.shift ? focus->caret : focus->anchor;
		focus->age = 0;
	} else if (pressed) {
		focus->anchor = 0;
		focus->caret = (int)strlen(focus->text);
	}
}

static TextEvent edit(Ui *ui, Box box)
{
	TextFocus *focus = &ui->focus, before = *focus;
	Desk *desk = &ui->desk;
	takeMouse(ui, box);
	bool cancels = deskKey(desk, "Escape"), enters = deskKey(desk, "Return");
	if (cancels || enters || takeKey(focus, desk)) {
		desk->key[0] = desk->typed[0] = '\0';
		focus->age = 0;
	}
	if (cancels || enters || deskKey(desk, "Tab") ||
	    (desk->held && !focus->selecting && !boxHolds(box, desk->pointer))) {
		focus->id = 0;
		return cancels ? TEXT_CANCELLED : TEXT_DONE;
	}
	return strcmp(before.text, focus->text) ? TEXT_CHANGED : TEXT_IDLE;
}

/* A draw list clips only whole regions, so just the characters that fit are drawn. */
static void drawFocused(Ui *ui, Box box)
{
	DrawList *list = ui->scene.list;
	TextFocus *focus = &ui->focus;
	float room = box.w - 2 * PADDING, caret = widthTo(focus, focus->caret), middle = box.y + box.h / 2;
	float wanted = clampFloat(minFloat(focus->scroll, widthTo(focus, UI_LONGEST_TEXT) - room), caret - room, caret);
	int first = offsetAt(focus, wanted);
	first = widthTo(focus, first) < wanted ? stepOn(focus->text, first) : first;
	focus->scroll = widthTo(focus, first);
	int end = offsetAt(focus, focus->scroll + room + 1);
	float x = uiTextX(ui, box, focus->caret), anchor = uiTextX(ui, box, focus->anchor);
	drawFill(list, (Box){minFloat(x, anchor), box.y + 3, fabsf(x - anchor), box.h - 6}, faded(INK_CYAN, 0.35F));
	drawText(list, (Vec){box.x + PADDING, middle}, STYLE, "%.*s", end - first, focus->text + first);
	if (*devicesComposition()) {
		Box composed = {x, box.y + 2, textWidth(STYLE, devicesComposition()), box.h - 4};
		drawFill(list, composed, INK_WELL);
		drawText(list, (Vec){x, middle}, STYLE, "%s", devicesComposition());
		drawFill(list, (Box){x, box.y + box.h - 4, composed.w, 2}, INK_GOLD);
	} else if (focus->age++ / BLINK_TICKS % 2 == 0) {
		drawFill(list, (Box){x, box.y + 4, 2, box.h - 8}, INK_CYAN);
	}
	Box view = list->view;
	devicesPlaceText((Box){(box.x - view.x) / view.w, (box.y - view.y) / view.h, box.w / view.w, box.h / view.h});
}

TextEvent uiTextField(Ui *ui, uint32_t id, Box box, const char *text, const char *hint)
{
	/* A field that has the keyboard must finish before another takes it. */
	bool clicked = !ui->focus.id && uiPressed(ui, box);
	TextEvent event = ui->focus.id == id ? edit(ui, box) : TEXT_IDLE;
	if (clicked) {
		uiFocusText(ui, id, text);
	}
	bool focused = ui->focus.id == id;
	Box inside = {box.x + PADDING, box.y, box.w - 2 * PADDING, box.h};
	drawFill(ui->scene.list, box, INK_DEEP);
	drawFrame(ui->scene.list, box, 1, focused ? INK_CYAN : uiHovers(ui, box) ? INK_LABEL : INK_EDGE);
	text = focused || event == TEXT_DONE ? ui->focus.text : text;
	if (!*text && hint) {
		uiLabel(ui, inside, body(UI_TEXT_SIZE, faded(INK_LABEL, 0.6F), ALIGN_LEFT), hint);
	}
	if (focused) {
		ui->focus.shown = true;
		drawFocused(ui, box);
	} else {
		uiLabel(ui, inside, body(UI_TEXT_SIZE, INK_TEXT, ALIGN_LEFT), text);
	}
	return event;
}
