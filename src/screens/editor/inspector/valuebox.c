#include "base/text.h"
#include "screens/editor/inspector/panel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DRAG_AFTER_PIXELS = 3 };

/* How a number changes: by `step` for each so many pixels of a drag. */
typedef struct {
	double step, pixels;
} Gearing;

static Gearing gearing(const Field *field, double value, bool fine)
{
	const char *unit = field->unit ? field->unit : "";
	/* With no unit to go by, it changes in its second digit. */
	Gearing gear = {pow(10, floor(log10(fmax(fabs(value), 1))) - 1), 4};
	if (field->kind == FIELD_WHOLE) {
		return (Gearing){fine ? 1 : fmax(1, gear.step), fine ? 24 : 8};
	}
	if (field->max - field->min <= 2) {
		gear = (Gearing){0.01, 2};
	} else if (strcmp(unit, "s") == 0) {
		gear = (Gearing){0.05, 4};
	} else if (textStartsWith(unit, "px/")) {
		gear = (Gearing){5, 3};
	} else if (*unit || field->kind == FIELD_AIM) {
		gear = (Gearing){1, strcmp(unit, "px") == 0 && field->max > FIELD_WIDTH ? 1 : 2};
	}
	return fine ? (Gearing){gear.step / 10, gear.pixels} : gear;
}

static double within(const Field *field, double value)
{
	return fmin(fmax(value, field->min), field->max);
}

/* A formula or a named aim would be lost. */
static bool canDrag(const TreeEntry *entry)
{
	return entryIsNumber(entry) && (!isnan(entry->number) || !*entry->text);
}

static double startingValue(const TreeEntry *entry)
{
	return within(&entry->field, isnan(entry->number) ? 0 : entry->number);
}

void valueNudge(Inspector *inspector, const TreeEntry *entry, int way)
{
	if (canDrag(entry)) {
		double value = startingValue(entry), step = gearing(&entry->field, value, inspector->ui->desk.shift).step;
		projectSetNumber(inspector->tree.project, entry->address, within(&entry->field, value + way * step));
		projectEndStep(inspector->tree.project);
	}
}

static void drag(Inspector *inspector, const TreeEntry *entry)
{
	const Desk *desk = &inspector->ui->desk;
	float by = desk->pointer.x - inspector->drag.lastX;
	inspector->drag.moved |= canDrag(entry) && fabsf(by) > DRAG_AFTER_PIXELS;
	if (inspector->drag.moved && by != 0) {
		Gearing gear = gearing(&entry->field, inspector->drag.value, desk->shift);
		inspector->drag.lastX = desk->pointer.x;
		inspector->drag.value = within(&entry->field, inspector->drag.value + by * gear.step / gear.pixels);
		double value = within(&entry->field, round(inspector->drag.value / gear.step) * gear.step);
		if (isnan(entry->number) || fabs(value - entry->number) > gear.step / 100) {
			projectSetNumber(inspector->tree.project, entry->address, value);
		}
	}
	if (uiShortcut(inspector->ui, "Escape")) {
		projectCancelStep(inspector->tree.project);
		inspector->drag.id = 0;
	} else if (!desk->held && !inspector->drag.moved) {
		typingStart(inspector, entry);
	}
}

static const char *refuse(Inspector *inspector, int at, const char *problem)
{
	snprintf(inspector->typing.problem, sizeof inspector->typing.problem, "%s", problem);
	inspector->typing.problemAt = at;
	return NULL;
}

static const char *numberJson(Inspector *inspector, const TreeEntry *entry, const char *text)
{
	const Field *field = &entry->field;
	Arena *arena = inspector->tree.arena;
	char *end = NULL;
	double number = strtod(text, &end);
	if (end > text && isfinite(number) && !end[strspn(end, " ")]) {
		if (number != within(field, number)) {
			return refuse(inspector, UNSET,
			              arenaPrint(arena, "It must be from %.10g to %.10g.", field->min, field->max));
		}
		bool fits = field->kind != FIELD_WHOLE || number == floor(number);
		return fits ? arenaPrint(arena, "%.10g", number) : refuse(inspector, UNSET, "It must be a whole number.");
	}
	for (const char *const *choice = field->choices; choice && *choice; choice++) {
		if (textMeans(text, *choice)) {
			return jsonString(arena, *choice);
		}
	}
	if (!entry->vocabulary.variables) {
		return refuse(inspector, (int)(end - text), "This key takes a number, and no formula.");
	}
	FormulaMistake mistake;
	if (formulaParse(arena, text, entry->vocabulary, &mistake)) {
		return jsonString(arena, text);
	}
	int column = textLength(arenaText(arena, text, mistake.at)) + 1;
	return refuse(inspector, (int)mistake.at, arenaPrint(arena, "Column %d: %s", column, mistake.problem));
}

/* NULL, with the problem noted, if the key can't take that text. */
static const char *typedJson(Inspector *inspector, const TreeEntry *entry, const char *text)
{
	if (entryIsNumber(entry)) {
		return numberJson(inspector, entry, text);
	}
	if (entry->field.kind == FIELD_COLOR && !colorFromText(text, &(Color){0})) {
		return refuse(inspector, UNSET, "A colour is written like #4fd2ff.");
	}
	if (entry->field.kind == FIELD_TEXT && textLength(text) > MAX_TEXT) {
		return refuse(inspector, UNSET,
		              arenaPrint(inspector->tree.arena, "It can have up to %d characters.", MAX_TEXT));
	}
	return jsonString(inspector->tree.arena, text);
}

/* Each change replaces the last, so the field shows it at once. An emptied key goes back to its default. */
static void applyTyped(Inspector *inspector, const TreeEntry *entry, const char *text)
{
	Project *project = inspector->tree.project;
	bool resets =
		!*text && entry->index == UNSET && !(entry->field.flags & REQUIRED) && entry->parent->kind == ENTRY_OBJECT;
	inspector->typing.problem[0] = '\0';
	const char *json = resets ? NULL : typedJson(inspector, entry, text);
	if (json) {
		projectSet(project, entry->address, json);
	} else if (resets) {
		projectCancelStep(project);
		if (projectIsOwn(project, entry->address)) {
			projectRemove(project, entry->address);
		}
	}
}

void typingStart(Inspector *inspector, const TreeEntry *entry)
{
	typingEnd(inspector);
	projectEndStep(inspector->tree.project);
	inspector->typing.id = uiId(entry->address);
	inspector->reveals = true;
	uiFocusText(inspector->ui, inspector->typing.id, entry->text);
}

void typingEnd(Inspector *inspector)
{
	if (inspector->typing.id) {
		(*inspector->typing.problem ? projectCancelStep : projectEndStep)(inspector->tree.project);
		inspector->ui->focus.id = inspector->ui->focus.id == inspector->typing.id ? 0 : inspector->ui->focus.id;
	}
	inspector->typing.id = 0;
	inspector->typing.problem[0] = '\0';
}

static void type(Inspector *inspector, const TreeEntry *entry, Box box)
{
	Ui *ui = inspector->ui;
	/* Enter would throw away a formula that only needs mending. */
	if (*inspector->typing.problem && deskKey(&ui->desk, "Return")) {
		ui->desk.key[0] = '\0';
	}
	TextEvent event = uiTextField(ui, inspector->typing.id, box, entry->text, NULL);
	if (event == TEXT_CHANGED) {
		applyTyped(inspector, entry, ui->focus.text);
	} else if (event == TEXT_CANCELLED) {
		projectCancelStep(inspector->tree.project);
	}
	if (event >= TEXT_DONE) {
		typingEnd(inspector);
	} else if (*inspector->typing.problem) {
		drawFrame(ui->scene.list, box, 1, INK_RED);
		if (inspector->typing.problemAt != UNSET) {
			drawFill(ui->scene.list, (Box){uiTextX(ui, box, inspector->typing.problemAt), box.y + box.h - 5, 10, 3},
			         INK_RED);
		}
	}
}

Color valueInk(const TreeEntry *entry)
{
	return entry->origin == ORIGIN_OWN ? WHITE : faded(INK_LABEL, entry->origin == ORIGIN_INHERITED ? 1 : 0.7F);
}

void valueBox(Inspector *inspector, const TreeEntry *entry, Box box)
{
	Ui *ui = inspector->ui;
	uint32_t id = uiId(entry->address);
	if (inspector->typing.id == id) {
		type(inspector, entry, box);
		return;
	}
	if (uiPressed(ui, box)) {
		inspector->drag.id = id;
		inspector->drag.lastX = ui->desk.pointer.x;
		inspector->drag.value = startingValue(entry);
		inspector->drag.moved = false;
	}
	bool dragged = inspector->drag.id == id, lit = dragged || uiHovers(ui, box);
	if (dragged) {
		drag(inspector, entry);
	}
	drawFill(ui->scene.list, box, INK_DEEP);
	drawFrame(ui->scene.list, box, 1, dragged ? INK_CYAN : lit ? INK_LABEL : INK_WELL);
	bool isFormula = entryIsNumber(entry) && !canDrag(entry) && !entry->field.choices;
	const char *unit = !canDrag(entry) ? "" : lit ? "◂ ▸" : entry->field.unit && *entry->text ? entry->field.unit : "";
	TextStyle small = body(13, faded(INK_LABEL, 0.7F), ALIGN_RIGHT);
	Box inside = {box.x + 6, box.y, box.w - 12, box.h};
	uiLabel(ui, inside, small, unit);
	inside.w -= *unit ? textWidth(small, unit) + 4 : 0;
	Color ink = isFormula ? faded(INK_GOLD, entry->origin == ORIGIN_OWN ? 1 : 0.6F) : valueInk(entry);
	drawShortened(ui->scene.list, (Vec){inside.x, boxCentre(box).y}, body(UI_TEXT_SIZE, ink, ALIGN_LEFT), inside.w,
	              *entry->text ? entry->text : "–");
}
