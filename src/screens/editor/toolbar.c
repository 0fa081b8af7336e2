/* The toolbar, the line of hints, and what lies over the field. */
#include "base/text.h"
#include "platform/system/files.h"
#include "screens/editor/actions/actions.h"
#include "screens/editor/danger.h"
#include "screens/editor/panels.h"

enum { TOOL_WIDTH = 92, ERROR_LINES = 6, ERROR_LINE = 20 };

void toolbarTick(Editor *editor)
{
	static const ActionId files[] = {ACT_SAVE, ACT_UNDO, ACT_REDO}, fly[] = {ACT_FLY},
						  views[] = {ACT_DIFFICULTY, ACT_DANGER}, mods[] = {ACT_MOD, ACT_PACK, ACT_LINK},
						  ends[] = {ACT_KEYS, ACT_LEAVE};
	Box bar = editor->panels.toolbar;
	float y = bar.y + (bar.h - BUTTON_HEIGHT) / 2, middle = editor->panels.field.x;
	bool isDirty = projectIsDirty(editor->project);
	editorPanel(editor, bar, "");
	uiLabel(&editor->ui, (Box){bar.x + 12, y, 220, BUTTON_HEIGHT}, body(17, isDirty ? INK_GOLD : WHITE, ALIGN_LEFT),
	        arenaPrint(&editor->scratch, "%s%s", pathName(editorModPath(editor)), isDirty ? " • unsaved" : ""));
	actionsRow(editor, (Box){middle - 226, y, 216, BUTTON_HEIGHT}, files, COUNT_OF(files));
	actionsRow(editor, (Box){middle + 10, y, 150, BUTTON_HEIGHT}, fly, COUNT_OF(fly));
	actionsRow(editor, (Box){middle + 180, y, 240, BUTTON_HEIGHT}, views, COUNT_OF(views));
	if (editor->hasContent) {
		dangerShowVerdict(editor, (Box){middle + 436, y, 280, BUTTON_HEIGHT});
	}
	actionsRow(editor, (Box){bar.x + bar.w - 400, y, 276, BUTTON_HEIGHT}, mods, COUNT_OF(mods));
	actionsRow(editor, (Box){bar.x + bar.w - 120, y, 112, BUTTON_HEIGHT}, ends, COUNT_OF(ends));
}

static void showErrors(Editor *editor, const Errors *errors)
{
	Box field = editor->panels.field;
	const char *text = bufferText(&errors->text);
	bool isBroken = errors->count > 0;
	/* The file's folder would crowd out the cause. */
	const char *folder = pathFolder(&editor->scratch, projectPath(editor->project));
	text += textStartsWith(text, folder) ? strlen(folder) : 0;
	const char *first = arenaText(&editor->scratch, text, strcspn(text, "\n"));
	float height = isBroken ? ERROR_LINES * ERROR_LINE : 2 * ERROR_LINE + 14;
	Box box = {field.x + 8, field.y + field.h - height - 8, field.w - 16, height}, inside = boxGrown(box, -7);
	drawFill(editor->ui.scene.list, box, faded(INK_DEEP, 0.92F));
	drawFrame(editor->ui.scene.list, box, isBroken ? 2 : 1, isBroken ? INK_RED : INK_AMBER);
	if (isBroken) {
		uiLabel(&editor->ui, (Box){inside.x, inside.y, inside.w, 26}, body(16, INK_RED, ALIGN_LEFT),
		        editor->hasContent ? "The mod has a mistake, so this is its last good state. Ctrl+Z undoes it."
		                           : "The mod has a mistake. Mend it at the right, or in a text editor.");
		inside.y += 30;
		inside.h -= 30;
	}
	drawWrapped(editor->ui.scene.list, inside, body(15, INK_TEXT, ALIGN_LEFT), first, SIZE_MAX);
}

void fieldOverlayTick(Editor *editor)
{
	static const ActionId tools[] = {ACT_DUPLICATE, ACT_MIRROR, ACT_TWIN,  ACT_ADD_POINT,
	                                 ACT_COPY,      ACT_PASTE,  ACT_DELETE};
	Box field = editor->panels.field;
	for (int i = 0; i < COUNT_OF(tools) && editor->hasContent; i++) {
		actionsRow(editor,
		           (Box){field.x + field.w - TOOL_WIDTH - 6, field.y + 6 + (float)i * (BUTTON_HEIGHT + 4), TOOL_WIDTH,
		                 BUTTON_HEIGHT},
		           &tools[i], 1);
	}
	if (projectErrors(editor->project)->text.size > 0) {
		showErrors(editor, projectErrors(editor->project));
	}
}

static const char *usualHint(const Editor *editor)
{
	if (!editor->hasContent) {
		return "The waves show once the mod loads.";
	}
	if (inspectorHasKeys(editor->inspector)) {
		return "Click a number to type it or a formula, or drag it sideways. Backspace goes back, and Esc returns to the field.";
	}
	if (editorGroup(editor)) {
		return "Drag its picture to move it, the arrow to turn it, + to bend its path, and its bar to time it. Arrows "
			   "nudge it, Tab goes to its numbers, and Esc lets go.";
	}
	if (editorBoss(editor)) {
		return "Click an attack's name in the timeline to see it, and change it at the right. F5 flies from the playhead.";
	}
	return "Drag an enemy onto the field, or click one to change it. Space plays the wave, F5 flies it, and F1 shows "
		   "every key.";
}

void hintsTick(Editor *editor)
{
	Box box = editor->panels.hints;
	bool speaks = editor->messageTicks > 0;
	editor->messageTicks -= speaks;
	drawFill(editor->ui.scene.list, box, speaks ? INK_WELL : INK_DEEP);
	uiLabel(&editor->ui, (Box){box.x + 12, box.y, box.w - 24, box.h},
	        body(16, speaks ? INK_GOLD : INK_TEXT, ALIGN_LEFT),
	        speaks         ? bufferText(&editor->message)
	        : editor->hint ? editor->hint
	                       : usualHint(editor));
}
