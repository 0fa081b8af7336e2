#include "screens/editor/inspector/changes.h"
#include "screens/editor/inspector/panel.h"

#include <string.h>

enum { LABEL_WIDTH = 124, ITEM_LABEL_WIDTH = 48, SMALL_BUTTON = 24, GAP = 3 };

static bool isPicked(const TreeEntry *entry)
{
	FieldKind kind = entry->field.kind;
	return entry->kind == ENTRY_VALUE && (kind == FIELD_NAME || kind == FIELD_CHOICE || kind == FIELD_IMAGE ||
	                                      kind == FIELD_SOUND || kind == FIELD_MUSIC || kind == FIELD_BULLETML);
}

static void set(Inspector *inspector, const TreeEntry *entry, const char *json)
{
	projectSet(inspector->tree.project, entry->address, json);
	projectEndStep(inspector->tree.project);
}

const TreeEntry *lineTyped(const Inspector *inspector, const PageLine *line)
{
	const TreeEntry *entry = line->entry;
	if (line->numbers.count > 0) {
		return &line->numbers.items[minInt(inspector->part, line->numbers.count - 1)];
	}
	return entry->kind == ENTRY_VALUE && entry->field.kind != FIELD_FLAG && !isPicked(entry) ? entry : NULL;
}

/* Opens an object, or the definition that a name stands for. */
static void lineOpen(Inspector *inspector, const TreeEntry *entry)
{
	const char *target = entryTarget(&inspector->tree, entry);
	if (target || entry->kind != ENTRY_VALUE) {
		pageOpen(inspector, target ? target : entry->address, target ? entry->address : "");
	}
}

void lineAdd(Inspector *inspector, const TreeEntry *entry)
{
	if (entry->kind == ENTRY_SECTION || entry->kind == ENTRY_PARAMETERS) {
		pickerOpen(inspector, entry->kind == ENTRY_SECTION ? PICK_ORIGINAL : PICK_NEW_NAME, entry->address);
	} else if (entry->kind != ENTRY_LIST || entry->count < entry->field.most) {
		pageSelect(inspector, changeAdd(&inspector->tree, entry));
	}
}

/* The selection stays in the list, so that Delete can be pressed again. */
void lineRemove(Inspector *inspector, const TreeEntry *entry)
{
	changeRemove(&inspector->tree, entry);
	if (entry->index > 0 && entry->index == entry->parent->count - 1) {
		pageSelect(inspector, arenaPrint(inspector->tree.arena, "%s/%d", entry->parent->address, entry->index - 1));
	}
}

void lineUse(Inspector *inspector, const PageLine *line)
{
	const TreeEntry *entry = line->entry, *typed = lineTyped(inspector, line);
	if (typed) {
		typingStart(inspector, typed);
	} else if (isPicked(entry)) {
		pickerOpen(inspector, PICK_VALUE, entry->address);
	} else if (entry->kind == ENTRY_VALUE) {
		set(inspector, entry, entry->number == 1 ? "false" : "true");
	} else if (line->isUnfolded) {
		lineAdd(inspector, entry);
	} else {
		if (entry->kind == ENTRY_OBJECT && !entry->isWritten && !(entry->field.flags & MERGES)) {
			lineAdd(inspector, entry);
		}
		lineOpen(inspector, entry);
	}
}

static void stepChoice(Inspector *inspector, const TreeEntry *entry, int way)
{
	int count = 0, present = UNSET;
	for (; entry->field.choices[count]; count++) {
		present = textMeans(entry->text, entry->field.choices[count]) ? count : present;
	}
	if (present != UNSET || !*entry->text) {
		set(inspector, entry,
		    jsonString(inspector->tree.arena, entry->field.choices[wrapInt(present + way, maxInt(1, count))]));
	}
}

void lineStep(Inspector *inspector, const PageLine *line, int way)
{
	const TreeEntry *entry = line->entry, *typed = lineTyped(inspector, line);
	if (entry->kind == ENTRY_VALUE && entry->field.choices && isnan(entry->number)) {
		stepChoice(inspector, entry, way);
	} else if (typed) {
		valueNudge(inspector, typed, way);
	} else if (entry->kind == ENTRY_VALUE && entry->field.kind == FIELD_FLAG) {
		set(inspector, entry, way > 0 ? "true" : "false");
	} else if (way < 0) {
		pageBack(inspector);
	} else if (!line->isUnfolded && *entry->address && (entry->isWritten || entry->kind == ENTRY_VALUE)) {
		lineOpen(inspector, entry);
	}
}

/* Takes a square off the right of the box. */
static Box cutRight(Box *box)
{
	box->w -= SMALL_BUTTON + GAP;
	return (Box){box->x + box->w + GAP, box->y, SMALL_BUTTON, box->h};
}

/* A picture and a text, which can be pressed. `mark` stands at the right. */
static bool showFace(Ui *ui, const TreeEntry *entry, Box box, const char *text, const char *mark)
{
	const Sprite *picture = entryPicture(entry);
	Box inside = {box.x + 6, box.y, box.w - 12, box.h};
	drawFill(ui->scene.list, box, faded(INK_WELL, entry->isWritten ? 1 : 0.4F));
	drawFrame(ui->scene.list, box, 1, uiHovers(ui, box) ? INK_LABEL : INK_WELL);
	uiLabel(ui, inside, body(UI_TEXT_SIZE, INK_LABEL, ALIGN_RIGHT), mark);
	inside.w -= 14;
	if (picture) {
		drawThumbnail(&ui->scene, picture, (Vec){box.x + 15, box.y + box.h / 2}, box.h - 2);
		inside.x += 26;
		inside.w -= 26;
	}
	drawShortened(ui->scene.list, (Vec){inside.x, boxCentre(box).y},
	              body(UI_TEXT_SIZE - 1, valueInk(entry), ALIGN_LEFT), inside.w, text);
	return uiPressed(ui, box);
}

static bool showFlag(Ui *ui, const TreeEntry *entry, Box box)
{
	bool on = entry->number == 1;
	Box track = {box.x, box.y + 3, 38, box.h - 6};
	drawFill(ui->scene.list, track, on ? faded(INK_CYAN, 0.35F) : INK_DEEP);
	drawFrame(ui->scene.list, track, 1, uiHovers(ui, box) ? INK_LABEL : INK_WELL);
	drawFill(ui->scene.list, (Box){track.x + (on ? 21.0F : 3.0F), track.y + 3, 14, track.h - 6}, valueInk(entry));
	uiLabel(ui, (Box){box.x + 46, box.y, box.w - 46, box.h}, body(UI_TEXT_SIZE - 1, valueInk(entry), ALIGN_LEFT),
	        on ? "yes" : "no");
	return uiPressed(ui, box);
}

static void showPair(Inspector *inspector, const PageLine *line, Box box)
{
	const TreeEntry *entry = line->entry;
	bool isBox = line->numbers.count == 2;
	if (entry->field.kind == FIELD_HITBOX &&
	    uiButton(inspector->ui, cutRight(&box), isBox ? "□" : "○",
	             isBox ? "A width and a height. Make it a circle." : "A radius. Make it a box.")) {
		double size = isnan(line->numbers.items->number) ? 20 : line->numbers.items->number;
		Arena *arena = inspector->tree.arena;
		set(inspector, entry,
		    isBox ? jsonNumber(arena, fmax(1, size / 2)) : arenaPrint(arena, "[%g, %g]", 2 * size, 2 * size));
	}
	float pitch = (box.w + GAP) / (float)line->numbers.count;
	for (int i = 0; i < line->numbers.count; i++) {
		Box part = {box.x + pitch * (float)i, box.y, pitch - GAP, box.h};
		inspector->part = inspector->ui->desk.pressed && uiHovers(inspector->ui, part) ? i : inspector->part;
		valueBox(inspector, &line->numbers.items[i], part);
	}
}

static void showTyped(Inspector *inspector, const TreeEntry *entry, Box box)
{
	Ui *ui = inspector->ui;
	if (entry->field.kind == FIELD_COLOR || entry->field.choices) {
		Box button = cutRight(&box);
		Color color;
		if (uiButton(ui, button, "▾", "Pick one.")) {
			pickerOpen(inspector, PICK_VALUE, entry->address);
		}
		if (colorFromText(entry->text, &color)) {
			drawFill(ui->scene.list, boxGrown(button, -2), color);
		}
	}
	valueBox(inspector, entry, box);
}

static void showControl(Inspector *inspector, const PageLine *line, Box box)
{
	Ui *ui = inspector->ui;
	const TreeEntry *entry = line->entry;
	bool used = false;
	if (line->numbers.count > 0) {
		showPair(inspector, line, box);
	} else if (lineTyped(inspector, line)) {
		showTyped(inspector, entry, box);
	} else if (isPicked(entry)) {
		if (entry->field.kind == FIELD_NAME && *entry->text && uiButton(ui, cutRight(&box), "›", "Open it.")) {
			lineOpen(inspector, entry);
		}
		used = showFace(ui, entry, box, *entry->text ? entry->text : "–", "▾");
	} else if (entry->kind == ENTRY_VALUE) {
		used = showFlag(ui, entry, box);
	} else if (line->isUnfolded) {
		used = uiButton(ui, cutRight(&box), "+", "Add one.");
		uiLabel(ui, boxGrown(box, -6), body(14, faded(INK_LABEL, 0.7F), ALIGN_LEFT),
		        entry->count               ? ""
		        : entry->isFilledElsewhere ? "inherited"
		                                   : "none");
	} else if (entry->kind == ENTRY_OBJECT) {
		used = showFace(ui, entry, box, entry->isWritten ? entry->text : "–", entry->isWritten ? "›" : "+");
	} else {
		used = showFace(ui, entry, box, arenaPrint(inspector->tree.arena, "%d", entry->count), "›");
	}
	if (used) {
		lineUse(inspector, line);
	}
}

void lineShow(Inspector *inspector, const PageLine *line, Box box)
{
	Ui *ui = inspector->ui;
	const TreeEntry *entry = line->entry;
	Address *selected = &inspectorVisit(inspector)->selected;
	bool hovers = uiHovers(ui, box);
	if (hovers && (ui->desk.pressed || ui->desk.rightClick)) {
		*selected = addressFrom(entry->address);
	}
	inspector->hovered = hovers ? line : inspector->hovered;
	bool isSelected = strcmp(selected->text, entry->address) == 0;
	if (isSelected || hovers) {
		drawFill(ui->scene.list, box, faded(INK_CYAN, isSelected && inspector->hasKeys ? 0.18F : 0.07F));
	}
	float indent = line->isNested ? 22 : 8, width = entry->index == UNSET ? LABEL_WIDTH : ITEM_LABEL_WIDTH;
	Color ink = entry->origin == ORIGIN_OWN ? INK_TEXT : valueInk(entry);
	uiLabel(ui, (Box){box.x + indent, box.y, width - indent - 2, box.h}, body(15, ink, ALIGN_LEFT), entry->label);

	Box control = {box.x + width, box.y + 2, box.w - width - 2, box.h - 4}, remove = cutRight(&control);
	bool resets = entry->index == UNSET && entry->origin == ORIGIN_OWN && entry->parent->kind == ENTRY_OBJECT;
	if ((hovers || isSelected) && changeCanRemove(entry) &&
	    uiButton(ui, remove, resets ? "↺" : "×", resets ? "Reset it." : "Remove it.")) {
		lineRemove(inspector, entry);
	}
	showControl(inspector, line, control);
}
