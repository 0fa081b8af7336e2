/* The list of waves, in which they are chosen and put in order. */
#include "game/schedule.h"
#include "screens/editor/actions/actions.h"
#include "screens/editor/actions/edits.h"
#include "screens/editor/panels.h"

enum { ROW_HEIGHT = 30 };

static void drawRow(Editor *editor, Box box, int number)
{
	const Content *content = editor->app->content;
	const Wave *wave = waveListed(content, number);
	const Boss *boss = waveBoss(content, number);
	const char *title = waveTitle(content, number);
	const Sprite *sprite =
		boss ? bossForm(boss, waveTheme(content, number))->sprite : wave->groups.items[0].enemy->sprite;
	uiLabel(&editor->ui, (Box){box.x, box.y, 26, box.h}, body(14, INK_LABEL, ALIGN_RIGHT),
	        arenaPrint(&editor->scratch, "%d", number));
	drawThumbnail(&editor->ui.scene, sprite, (Vec){box.x + 44, box.y + box.h / 2}, 24);
	uiLabel(&editor->ui, (Box){box.x + 62, box.y, box.w - 64, box.h}, body(15, boss ? INK_AMBER : INK_TEXT, ALIGN_LEFT),
	        title && *title ? title : "(no name)");
}

static void offerDrop(Editor *editor, Box box, int number)
{
	float y = number < editor->wave ? box.y : box.y + box.h;
	drawFill(editor->ui.scene.list, (Box){box.x, y - 2, box.w, 3}, INK_GOLD);
	if (editor->ui.desk.released) {
		editMoveWave(editor, editorWavePlace(editor, number));
	}
}

void waveListTick(Editor *editor)
{
	static const ActionId buttons[] = {ACT_NEW_WAVE,     ACT_DUPLICATE_WAVE, ACT_DELETE_WAVE,
	                                   ACT_WAVE_EARLIER, ACT_WAVE_LATER,     ACT_ENDING};
	Ui *ui = &editor->ui;
	const Content *content = editor->app->content;
	Box box = editorPanel(editor, editor->panels.waves, "WAVES");
	box.h -= 3 * (BUTTON_HEIGHT + 4);
	actionsRow(editor, (Box){box.x, box.y + box.h + 4, box.w, BUTTON_HEIGHT}, buttons, 3);
	actionsRow(editor, (Box){box.x, box.y + box.h + BUTTON_HEIGHT + 8, box.w, BUTTON_HEIGHT}, buttons + 3, 2);
	actionsRow(editor, (Box){box.x, box.y + box.h + 2 * BUTTON_HEIGHT + 12, box.w, BUTTON_HEIGHT}, buttons + 5, 1);

	uiList(ui, &editor->waveRows, box, ROW_HEIGHT, waveLastListed(content));
	for (int number = editor->waveRows.first + 1; number <= editor->waveRows.end; number++) {
		Box row = uiListBox(&editor->waveRows, number - 1);
		bool isListed = waveListed(content, number), isUnder = boxHolds(row, ui->desk.pointer);
		if (uiRow(ui, row, number == editor->wave)) {
			editorChooseWave(editor, number);
			editorGrab(editor, isListed ? DRAG_WAVE : DRAG_NONE, number);
		}
		drawRow(editor, row, number);
		if (isUnder) {
			editor->hint = isListed ? "Click to open this wave, and drag to move it in the list."
			                        : "Every tenth wave is a guardian's. Click to edit its attacks.";
		}
		if (isUnder && isListed && editor->drag.kind == DRAG_WAVE && editor->drag.hasMoved && number != editor->wave) {
			offerDrop(editor, row, number);
		}
	}
}
