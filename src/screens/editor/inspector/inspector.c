#include "screens/editor/inspector/inspector.h"

#include "screens/editor/inspector/changes.h"
#include "screens/editor/inspector/panel.h"

#include <stdlib.h>

enum { HEADER_HEIGHT = 72, FOOTER_HEIGHT = 172 };

Inspector *inspectorCreate(void)
{
	Inspector *inspector = allocate(sizeof *inspector);
	inspectorShow(inspector, "");
	return inspector;
}

void inspectorFree(Inspector *inspector)
{
	if (inspector) {
		arenaFree(&inspector->arena);
		arenaFree(&inspector->scratch);
		free(inspector);
	}
}

void inspectorShow(Inspector *inspector, const char *address)
{
	inspector->trail.count = 0;
	pageOpen(inspector, address, "");
}

bool inspectorHasKeys(const Inspector *inspector)
{
	return inspector->hasKeys;
}

const char *inspectorAddress(const Inspector *inspector)
{
	return inspector->trail.items[inspector->trail.count - 1].address.text;
}

/* As many of the latest pages as fit. */
static void showTrail(Inspector *inspector, Box box)
{
	Ui *ui = inspector->ui;
	TextStyle style = body(14, INK_LABEL, ALIGN_LEFT);
	const float longest = 110, gap = 18;
	int count = inspector->trail.count - 1, first = count;
	for (float room = box.w; first > 0 && room >= 0; first -= room >= 0) {
		room -= minFloat(longest, textWidth(style, inspector->titles[first - 1]) + 2) + gap;
	}
	for (int i = first; i < count; i++) {
		box.w = minFloat(longest, textWidth(style, inspector->titles[i]) + 2);
		uiLabel(ui, box, body(style.size, uiHovers(ui, box) ? WHITE : INK_CYAN, ALIGN_LEFT), inspector->titles[i]);
		uiLabel(ui, (Box){box.x + box.w + 5, box.y, gap, box.h}, style, "›");
		if (uiPressed(ui, box)) {
			pageCutTrail(inspector, i + 1);
		}
		box.x += box.w + gap;
	}
}

static void showHeader(Inspector *inspector, Box box)
{
	Ui *ui = inspector->ui;
	const TreeEntry *page = inspector->page;
	Box title = {box.x + 10, box.y + 36, box.w - 20, 28}, action = {box.x + box.w - 158, title.y, 150, title.h};
	const char *name = inspector->titles[inspector->trail.count - 1],
			   *namedAt = inspectorVisit(inspector)->namedAt.text;
	bool adds = page->kind == ENTRY_SECTION || page->kind == ENTRY_LIST;
	const Type *added = page->kind == ENTRY_SECTION ? sections[page->field.section].type : page->field.type;
	title.w -= adds || *namedAt ? action.w + 4 : 0;
	const Sprite *picture = page->parent ? entryPicture(page) : NULL;
	if (picture) {
		drawThumbnail(&ui->scene, picture, (Vec){title.x + 14, title.y + 14}, 28);
		title.x += 36;
		title.w -= 36;
	}
	uiLabel(ui, title, body(20, WHITE, ALIGN_LEFT), name);
	drawFill(ui->scene.list, (Box){box.x, box.y + box.h - 3, box.w, 1}, inspector->hasKeys ? INK_CYAN : INK_EDGE);
	if (adds &&
	    uiButton(ui, action, arenaPrint(inspector->tree.arena, "New %s", added ? added->name : "item"), "Insert")) {
		lineAdd(inspector, page);
	} else if (*namedAt && uiButton(ui, action, page->origin == ORIGIN_OWN ? "Make another copy" : "Make my own copy",
	                                "Edits here change it everywhere. A copy is used only where you came from.")) {
		pickerOpenCopy(inspector, namedAt);
	}
	showTrail(inspector, (Box){box.x + 44, box.y + 6, box.w - 120, 24});
	bool goesBack = page->parent || inspector->trail.count > 1;
	if (goesBack && uiButton(ui, (Box){box.x + 8, box.y + 6, 28, 24}, "‹", "Back (Backspace).")) {
		pageBack(inspector);
	}
	if (page->parent &&
	    uiButton(ui, (Box){box.x + box.w - 76, box.y + 6, 68, 24}, "Browse", "Every section of the mod.")) {
		pageOpen(inspector, "", "");
	}
}

/* Tab stops at each number of a pair too. */
static void moveSelection(Inspector *inspector, int way, bool byTab, bool wasTyping)
{
	const PageLine *line = pageSelected(inspector);
	int part = inspector->part + way, count = inspector->lines.count;
	typingEnd(inspector);
	if (byTab && line && part >= 0 && part < line->numbers.count) {
		inspector->part = part;
	} else if (count > 0) {
		line = &inspector->lines.items[line ? wrapInt((int)(line - inspector->lines.items) + way, count) : 0];
		pageSelect(inspector, line->entry->address);
	}
	if (wasTyping && line && lineTyped(inspector, line)) {
		typingStart(inspector, lineTyped(inspector, line));
	}
}

static void takeLineKeys(Inspector *inspector, const PageLine *line)
{
	Ui *ui = inspector->ui;
	const TreeEntry *entry = line->entry;
	int across =
		uiShortcut(ui, "Right") + uiShortcut(ui, "Shift+Right") - uiShortcut(ui, "Left") - uiShortcut(ui, "Shift+Left");
	int moves = uiShortcut(ui, "Ctrl+Down") - uiShortcut(ui, "Ctrl+Up");
	if (across) {
		lineStep(inspector, line, across);
	} else if (moves && entry->index != UNSET) {
		pageSelect(inspector, changeMove(&inspector->tree, entry, moves));
	} else if (uiShortcut(ui, "Return")) {
		lineUse(inspector, line);
	} else if (uiShortcut(ui, "Ctrl+Return")) {
		pickerOpenCopy(inspector, entry->address);
	} else if (uiShortcut(ui, "Delete")) {
		lineRemove(inspector, entry);
	}
}

static void takeKeys(Inspector *inspector, bool wasTyping)
{
	Ui *ui = inspector->ui;
	bool othersType = ui->focus.id && ui->focus.id != inspector->typing.id;
	int tab = othersType ? 0 : uiShortcut(ui, "Tab") - uiShortcut(ui, "Shift+Tab");
	inspector->hasKeys |= tab != 0;
	if (!inspector->hasKeys || othersType) {
		return;
	}
	int down = tab + uiShortcut(ui, "Down") - uiShortcut(ui, "Up");
	const PageLine *line = pageSelected(inspector);
	if (down) {
		moveSelection(inspector, down, tab, wasTyping);
	} else if (uiShortcut(ui, "Backspace")) {
		pageBack(inspector);
	} else if (uiShortcut(ui, "Escape")) {
		inspector->hasKeys = false;
	} else if (inspector->page->kind != ENTRY_OBJECT && uiShortcut(ui, "Insert")) {
		lineAdd(inspector, inspector->page);
	} else if (line) {
		takeLineKeys(inspector, line);
	} else if (uiShortcut(ui, "Left") || uiShortcut(ui, "Right")) {
		moveSelection(inspector, 1, false, false);
	} else {
		/* It must not fall through to what is selected on the field. */
		uiShortcut(ui, "Delete");
	}
}

static void showLines(Inspector *inspector, Box box)
{
	UiList *kept = &inspectorVisit(inspector)->list;
	const PageLine *selected = pageSelected(inspector);
	if (inspector->reveals && selected && kept->rowHeight > 0) {
		uiListReveal(kept, (int)(selected - inspector->lines.items));
	}
	inspector->reveals &= kept->rowHeight == 0;
	uiList(inspector->ui, kept, box, LINE_HEIGHT, inspector->lines.count);
	/* A line may open another page. */
	UiList list = *kept;
	inspector->hovered = NULL;
	for (int i = list.first; i < list.end; i++) {
		lineShow(inspector, &inspector->lines.items[i], uiListBox(&list, i));
	}
}

void inspectorTick(Inspector *inspector, Ui *ui, Project *project, Box box)
{
	const Desk *desk = &ui->desk;
	inspector->ui = ui;
	inspector->box = box;
	drawFill(ui->scene.list, box, INK_PANEL);
	if (!ui->scene.content) {
		return;
	}
	pageUpdate(inspector, project, ui->scene.content);
	if (ui->focus.id != inspector->typing.id) {
		typingEnd(inspector);
	}
	bool wasTyping = inspector->typing.id;
	inspector->hasKeys = desk->pressed ? boxHolds(box, desk->pointer) : inspector->hasKeys;
	inspector->followsPointer = desk->moved || (inspector->followsPointer && !*desk->key);

	showHeader(inspector, (Box){box.x, box.y, box.w, HEADER_HEIGHT});
	showLines(inspector, (Box){box.x + 2, box.y + HEADER_HEIGHT, box.w - 4, box.h - HEADER_HEIGHT - FOOTER_HEIGHT});
	footerShow(inspector, (Box){box.x, box.y + box.h - FOOTER_HEIGHT, box.w, FOOTER_HEIGHT});
	drawFill(ui->scene.list, (Box){box.x, box.y, 1, box.h}, INK_EDGE);
	takeKeys(inspector, wasTyping);
	uiPressed(ui, box);
	pickerShow(inspector);
	if (inspector->drag.id && !desk->held) {
		inspector->drag.id = 0;
		projectEndStep(project);
	}
}
