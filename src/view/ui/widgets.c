#include "view/ui/widgets.h"

#include "platform/input/devices.h"

#include <stdio.h>
#include <string.h>

enum { TIP_AFTER_TICKS = 30, TIP_WIDTH = 340, BAR_WIDTH = 8, ROWS_A_NOTCH = 2 };

static const Desk noInput = {.pointer = {-1e6F, -1e6F}};

void uiBegin(Ui *ui, const Content *content, const Desk *desk, Box view)
{
	drawBegin(&ui->picture, view);
	drawBegin(&ui->overlay, view);
	ui->scene = (Scene){.list = &ui->picture, .content = content};
	ui->hadPopup = ui->hasPopup;
	ui->hasPopup = ui->focus.shown = false;
	ui->desk = ui->hadPopup ? noInput : *desk;
	ui->beneath = ui->hadPopup ? *desk : noInput;
	ui->restTicks = desk->moved || desk->held || desk->wheel || *desk->key ? 0 : ui->restTicks + 1;
	ui->heldBar = desk->held ? ui->heldBar : NULL;
	ui->tip[0] = '\0';
}

static void drawTip(Ui *ui)
{
	DrawList *list = &ui->overlay;
	TextStyle style = body(15, INK_TEXT, ALIGN_LEFT);
	Vec pointer = ui->hadPopup ? ui->beneath.pointer : ui->desk.pointer;
	float whole = textWidth(style, ui->tip) + 2;
	/* A fifth of each line is lost to breaks. */
	float lines = whole <= TIP_WIDTH ? 1 : ceilf(whole / (TIP_WIDTH * 0.8F));
	Box box = {pointer.x + 12, pointer.y + 22, minFloat(whole, TIP_WIDTH) + 16, lines * 21 + 10};
	box.x = minFloat(box.x, list->view.x + list->view.w - box.w - 4);
	box.y = box.y + box.h > list->view.y + list->view.h ? pointer.y - box.h - 8 : box.y;
	drawFill(list, box, INK_DEEP);
	drawFrame(list, box, 1, INK_LABEL);
	drawWrapped(list, (Box){box.x + 8, box.y + 5, box.w - 16, box.h - 10}, style, ui->tip, SIZE_MAX);
}

void uiEnd(Ui *ui)
{
	ui->focus.id = ui->focus.shown ? ui->focus.id : 0;
	if (ui->acceptsText != (ui->focus.id != 0)) {
		ui->acceptsText = !ui->acceptsText;
		devicesAcceptText(ui->acceptsText);
	}
	if (ui->focus.id && !deskShortcut(&ui->desk, "Ctrl+S")) {
		ui->desk.key[0] = '\0';
	}
	if (*ui->tip) {
		drawTip(ui);
	}
}

static void copyPicture(DrawList *list, const DrawList *picture)
{
	uint32_t textStart = (uint32_t)list->text.size;
	bufferAppend(&list->text, bufferText(&picture->text), picture->text.size);
	EACH (const DrawItem, item, *picture) {
		drawCopy(list, item, item->at)->subject += item->kind == DRAW_TEXT ? textStart : 0;
	}
}

void uiDraw(const Ui *ui, DrawList *list)
{
	copyPicture(list, &ui->picture);
	copyPicture(list, &ui->overlay);
}

void uiFree(Ui *ui)
{
	if (ui->acceptsText) {
		devicesAcceptText(false);
	}
	drawFree(&ui->picture);
	drawFree(&ui->overlay);
	*ui = (Ui){0};
}

bool uiHovers(const Ui *ui, Box box)
{
	return boxHolds(box, ui->desk.pointer) && (!ui->desk.held || ui->desk.pressed);
}

bool uiPressed(Ui *ui, Box box)
{
	bool pressed = ui->desk.pressed && boxHolds(box, ui->desk.pointer);
	ui->desk.pressed &= !pressed;
	return pressed;
}

bool uiShortcut(Ui *ui, const char *shortcut)
{
	const Desk *desk = &ui->desk;
	bool passesText =
		deskKey(desk, "Up") || deskKey(desk, "Down") || deskKey(desk, "Tab") || deskShortcut(desk, "Ctrl+S");
	if ((ui->focus.id && !passesText) || !deskShortcut(desk, shortcut)) {
		return false;
	}
	ui->desk.key[0] = ui->desk.typed[0] = '\0';
	return true;
}

void uiLabel(Ui *ui, Box box, TextStyle style, const char *text)
{
	if (*text) {
		drawFitted(ui->scene.list, (Vec){box.x + box.w * (float)style.align / 2, box.y + box.h / 2}, style, box.w,
		           text);
	}
}

/* Shown once the pointer has rested in the box. */
static void uiTooltip(Ui *ui, Box box, const char *text)
{
	if (text && ui->restTicks >= TIP_AFTER_TICKS && uiHovers(ui, box)) {
		snprintf(ui->tip, sizeof ui->tip, "%s", text);
	}
}

static bool button(Ui *ui, Box box, const char *label, const char *tip, bool lit)
{
	bool hovers = uiHovers(ui, box);
	drawFill(ui->scene.list, box, colorMix(INK_WELL, INK_CYAN, (lit ? 0.3F : 0) + (hovers ? 0.15F : 0)));
	drawFrame(ui->scene.list, box, 1, lit || hovers ? INK_CYAN : INK_EDGE);
	uiLabel(ui, boxGrown(box, -3), body(UI_TEXT_SIZE - 1, lit || hovers ? WHITE : INK_TEXT, ALIGN_CENTRE), label);
	uiTooltip(ui, box, tip);
	return uiPressed(ui, box);
}

bool uiButton(Ui *ui, Box box, const char *label, const char *tip)
{
	return button(ui, box, label, tip, false);
}

bool uiToggle(Ui *ui, Box box, const char *label, const char *tip, bool *on)
{
	bool pressed = button(ui, box, label, tip, *on);
	*on ^= pressed;
	return pressed;
}

void uiList(Ui *ui, UiList *list, Box box, float rowHeight, int count)
{
	int fit = maxInt(1, (int)(box.h / rowHeight));
	Box bar = {box.x + box.w - BAR_WIDTH, box.y, BAR_WIDTH, box.h};
	if (boxHolds(box, ui->desk.pointer)) {
		list->top -= (float)(ui->desk.wheel * ROWS_A_NOTCH);
		ui->desk.wheel = 0;
	}
	if (count > fit && uiPressed(ui, bar)) {
		ui->heldBar = &list->top;
	}
	if (ui->heldBar == &list->top) {
		list->top = (ui->desk.pointer.y - box.y) / box.h * (float)count - (float)fit / 2;
	}
	int first = clampInt((int)roundf(list->top), 0, maxInt(0, count - fit));
	if (count > fit) {
		box.w -= BAR_WIDTH + 2;
		drawFill(ui->scene.list, bar, INK_DEEP);
		Box thumb = {bar.x + 1, bar.y + bar.h * fraction(first, count), bar.w - 2, bar.h * fraction(fit, count)};
		drawFill(ui->scene.list, thumb, ui->heldBar == &list->top || uiHovers(ui, bar) ? INK_CYAN : INK_EDGE);
	}
	*list = (UiList){(float)first, box, rowHeight, first, minInt(count, first + fit)};
}

Box uiListBox(const UiList *list, int index)
{
	return (Box){list->box.x, list->box.y + (float)(index - list->first) * list->rowHeight, list->box.w,
	             list->rowHeight};
}

void uiListReveal(UiList *list, int index)
{
	int fit = list->rowHeight > 0 ? (int)(list->box.h / list->rowHeight) : 1;
	list->top = clampFloat(list->top, (float)(index - maxInt(1, fit) + 1), (float)index);
}

bool uiRow(Ui *ui, Box box, bool selected)
{
	if (selected || uiHovers(ui, box)) {
		drawFill(ui->scene.list, box, faded(INK_CYAN, selected ? 0.18F : 0.07F));
	}
	if (selected) {
		drawFill(ui->scene.list, (Box){box.x, box.y, 2, box.h}, INK_CYAN);
	}
	return uiPressed(ui, box);
}

static void swapInput(Ui *ui)
{
	Desk other = ui->desk;
	ui->desk = ui->beneath;
	ui->beneath = other;
}

bool uiPopupBegin(Ui *ui, Box box)
{
	swapInput(ui);
	ui->hasPopup = true;
	ui->scene.list = &ui->overlay;
	drawFill(&ui->overlay, boxGrown(box, 4), faded(BLACK, 0.5F));
	drawFill(&ui->overlay, box, INK_PANEL);
	drawFrame(&ui->overlay, box, 1, INK_CYAN);
	return !deskKey(&ui->desk, "Escape") && !(ui->desk.pressed && !boxHolds(box, ui->desk.pointer));
}

void uiPopupEnd(Ui *ui)
{
	swapInput(ui);
	ui->scene.list = &ui->picture;
}

void uiPopupClosed(Ui *ui)
{
	ui->hasPopup = false;
	ui->focus.id = 0;
}
