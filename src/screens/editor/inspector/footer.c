#include "screens/editor/inspector/changes.h"
#include "screens/editor/inspector/panel.h"

enum { BUTTON_HEIGHT = 26, MARGIN = 10 };

static void describe(Buffer *text, const TreeEntry *entry)
{
	static const char *const origins[] = {"", "Inherited. ", "Not set. "};
	const Field *field = &entry->field;
	bufferPrint(text, "%s", entry->kind == ENTRY_SECTION ? "" : origins[entry->origin]);
	if (entryIsNumber(entry)) {
		bufferPrint(text, "%.10g to %.10g%s%s. ", field->min, field->max, field->unit ? " " : "",
		            field->unit ? field->unit : "");
	} else if (entry->kind == ENTRY_LIST) {
		bufferPrint(text, "Up to %d. ", field->most);
	}
	const char *before = "A formula can use ";
	for (int i = 0; entry->vocabulary.variables && i < entry->vocabulary.parameters.count; i++, before = ", ") {
		bufferPrint(text, "%s%s", before, entry->vocabulary.parameters.items[i]);
	}
	for (int i = 0; i < VARIABLE_COUNT; i++) {
		if (entry->vocabulary.variables >> i & 1) {
			bufferPrint(text, "%s%s", before, variableNames[i]);
			before = ", ";
		}
	}
	bufferPrint(text, "%s", entry->vocabulary.variables ? "." : "");
}

static bool button(Ui *ui, Vec *at, const char *label, const char *tip)
{
	Box box = {at->x, at->y, textWidth(body(UI_TEXT_SIZE, WHITE, ALIGN_LEFT), label) + 14, BUTTON_HEIGHT};
	at->x += box.w + 4;
	return uiButton(ui, box, label, tip);
}

static void showButtons(Inspector *inspector, const TreeEntry *entry, Vec at)
{
	Ui *ui = inspector->ui;
	const Tree *tree = &inspector->tree;
	if (entry->index != UNSET) {
		int way = -button(ui, &at, "↑", "Move it up (Ctrl+Up).");
		way += button(ui, &at, "↓", "Move it down (Ctrl+Down).");
		if (way) {
			pageSelect(inspector, changeMove(tree, entry, way));
		}
		if (entry->parent->count < entry->parent->field.most && button(ui, &at, "Duplicate", NULL)) {
			projectDuplicate(tree->project, entry->address);
			projectEndStep(tree->project);
		}
	}
	if (entryTarget(tree, entry) &&
	    button(ui, &at, "Make my own copy", "A new one like it, which only this key names.")) {
		pickerOpenCopy(inspector, entry->address);
	}
}

void footerShow(Inspector *inspector, Box box)
{
	Ui *ui = inspector->ui;
	DrawList *list = ui->scene.list;
	const PageLine *selected = pageSelected(inspector);
	/* The pointer's line has the help, unless the keyboard has been used since the pointer moved. */
	const PageLine *line =
		inspector->hovered && inspector->followsPointer && !inspector->typing.id ? inspector->hovered : selected;
	const TreeEntry *entry = line ? line->entry : inspector->page;
	const char *help = !line && entry->type ? entry->type->help : entry->field.help;
	Box page = {box.x + MARGIN, box.y + 6, box.w - 2 * MARGIN, 62};
	drawFill(list, box, INK_DEEP);
	drawFill(list, (Box){box.x, box.y, box.w, 1}, INK_EDGE);
	bool isWrong = *inspector->typing.problem;
	drawWrapped(list, page, body(15, isWrong ? INK_RED : INK_TEXT, ALIGN_LEFT),
	            isWrong ? inspector->typing.problem
	            : help  ? help
	                    : "",
	            SIZE_MAX);
	if (line) {
		Buffer facts = {0};
		describe(&facts, line->numbers.count > 0 ? line->numbers.items : entry);
		drawWrapped(list, (Box){page.x, page.y + page.h + 2, page.w, 72}, body(13, INK_LABEL, ALIGN_LEFT),
		            bufferText(&facts), SIZE_MAX);
		bufferFree(&facts);
	}
	if (selected) {
		showButtons(inspector, selected->entry, (Vec){page.x, box.y + box.h - BUTTON_HEIGHT - 6});
	}
}
