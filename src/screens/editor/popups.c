/* The page of keys, and the question that comes before leaving with unsaved changes. */
#include "screens/editor/actions/actions.h"
#include "screens/editor/panels.h"

enum { KEY_ROWS = 24, KEY_ROW = 29, KEY_COLUMN = 500, KEY_WIDTH = 150, PADDING = 24, HEADING = 64 };

static Box centred(const Editor *editor, float width, float height)
{
	Vec middle = boxCentre(editor->ui.scene.list->view);
	return (Box){middle.x - width / 2, middle.y - height / 2, width, height};
}

static void heading(Editor *editor, Box box, const char *text)
{
	uiLabel(&editor->ui, (Box){box.x, box.y, box.w, HEADING}, display(24, WHITE, ALIGN_CENTRE), text);
}

static void keyRow(Editor *editor, Box page, int index, const char *key, const char *help)
{
	int column = index / KEY_ROWS;
	Box row = {page.x + PADDING + (float)column * KEY_COLUMN, page.y + HEADING + (float)(index % KEY_ROWS) * KEY_ROW,
	           KEY_WIDTH - 14, KEY_ROW};
	uiLabel(&editor->ui, row, body(16, INK_GOLD, ALIGN_RIGHT), key);
	uiLabel(&editor->ui, (Box){row.x + KEY_WIDTH, row.y, KEY_COLUMN - KEY_WIDTH, row.h}, body(16, INK_TEXT, ALIGN_LEFT),
	        help);
}

/* Each returns whether it stays open. */
static bool keys(Editor *editor)
{
	static const char *const others[][2] = {{"Arrows", "Nudge the group, or go through time"},
	                                        {"Shift", "Nudge or drag finely"},
	                                        {"Tab", "Go to the panel at the right"},
	                                        {"Esc", "Give up a drag, let go, or leave"},
	                                        {"Wheel", "Zoom the field, or the timeline's ruler"}};
	Box page = centred(editor, 2 * (KEY_COLUMN + PADDING), HEADING + KEY_ROWS * KEY_ROW + PADDING);
	bool stays = uiPopupBegin(&editor->ui, page);
	heading(editor, page, "KEYS");
	for (int i = 0; i < ACT_COUNT; i++) {
		keyRow(editor, page, i, editorActions[i].shortcut, editorActions[i].help);
	}
	for (int i = 0; i < COUNT_OF(others); i++) {
		keyRow(editor, page, ACT_COUNT + i, others[i][0], others[i][1]);
	}
	return stays && !editor->ui.desk.pressed && !deskKey(&editor->ui.desk, "F1");
}

static bool askToSave(Editor *editor)
{
	Ui *ui = &editor->ui;
	Box page = centred(editor, 600, HEADING + 40 + PADDING);
	bool stays = uiPopupBegin(ui, page);
	heading(editor, page, "Save your changes?");
	Box first = {page.x + PADDING, page.y + HEADING, 176, 40}, second = first, third = first;
	second.x += 188;
	third.x += 376;
	if (uiToggle(ui, first, "Save (Enter)", NULL, &(bool){true}) || uiShortcut(ui, "Return")) {
		if (projectSave(editor->project)) {
			actionsLeave(editor);
		}
		stays = false;
	}
	if (uiButton(ui, second, "Discard (D)", NULL) || uiShortcut(ui, "D")) {
		projectDiscard(editor->project);
		actionsLeave(editor);
		stays = false;
	}
	return !uiButton(ui, third, "Keep editing (Esc)", NULL) && stays;
}

void popupTick(Editor *editor)
{
	if (editor->popup != POPUP_NONE) {
		bool stays = editor->popup == POPUP_KEYS ? keys(editor) : askToSave(editor);
		uiPopupEnd(&editor->ui);
		editor->popup = stays ? editor->popup : POPUP_NONE;
	}
}
