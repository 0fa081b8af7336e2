#include "screens/editor/actions/actions.h"

#include "platform/system/files.h"
#include "screens/editor/actions/edits.h"
#include "screens/editor/actions/share.h"
#include "screens/editor/handles.h"
#include "screens/editor/panels.h"
#include "screens/editor/testflight.h"
#include "screens/screens.h"

enum { NUDGE = 10, TIME_NUDGE = TICK_RATE / 10, BUTTON_GAP = 4 };

static void save(Editor *editor)
{
	if (projectSave(editor->project)) {
		editorSay(editor, "Saved %s", pathShorten(projectPath(editor->project)));
	}
}

static void undo(Editor *editor)
{
	projectUndo(editor->project);
}

static void redo(Editor *editor)
{
	projectRedo(editor->project);
}

static void showMod(Editor *editor)
{
	inspectorShow(editor->inspector, "");
}

static void showKeys(Editor *editor)
{
	editor->popup = POPUP_KEYS;
}

void actionsLeave(Editor *editor)
{
	editor->isLeaving = true;
}

static void leave(Editor *editor)
{
	if (projectIsDirty(editor->project)) {
		editor->popup = POPUP_LEAVE;
	} else {
		actionsLeave(editor);
	}
}

static void play(Editor *editor)
{
	editor->isPlaying = !editor->isPlaying;
	editor->playhead = editor->isPlaying && editor->playhead >= editor->film.length ? 0 : editor->playhead;
}

static void toStart(Editor *editor)
{
	editorSeek(editor, 0);
}

static void toEnd(Editor *editor)
{
	editorSeek(editor, editor->film.length);
}

static void stepBack(Editor *editor)
{
	editorSeek(editor, editor->playhead - 1);
}

static void stepOn(Editor *editor)
{
	editorSeek(editor, editor->playhead + 1);
}

static void secondBack(Editor *editor)
{
	editorSeek(editor, editor->playhead - TICK_RATE);
}

static void secondOn(Editor *editor)
{
	editorSeek(editor, editor->playhead + TICK_RATE);
}

static void zoomOut(Editor *editor)
{
	timeBarsZoom(editor, 1 / 1.5F);
}

static void zoomIn(Editor *editor)
{
	timeBarsZoom(editor, 1.5F);
}

static void fit(Editor *editor)
{
	editor->timeline.fits = true;
	editor->field.zoomSteps = 0;
	editor->field.pan = (Vec){0};
}

static void toggleDanger(Editor *editor)
{
	editor->showsDanger = !editor->showsDanger;
}

static void nextDifficulty(Editor *editor)
{
	editor->difficulty = (DifficultyId)((editor->difficulty + 1) % DIFFICULTY_COUNT);
	editor->filmIsStale = true;
}

static void choosePrevious(Editor *editor)
{
	timeBarsChooseNext(editor, -1);
}

static void chooseNext(Editor *editor)
{
	timeBarsChooseNext(editor, 1);
}

/* The clipboard holds plain JSON, so it goes to and from a text editor too. */
static void copy(Editor *editor)
{
	bool isGroup = editorGroup(editor);
	const char *address = isGroup ? editorGroupAddress(editor) : editorWave(editor) ? editorWaveAddress(editor) : NULL;
	const char *text = address ? projectText(editor->project, &editor->scratch, address) : NULL;
	if (text) {
		clipboardWrite(text);
		editorSay(editor, "Copied the %s.", isGroup ? "group" : "wave");
	}
}

static void paste(Editor *editor)
{
	Buffer clipboard = {0};
	clipboardRead(&clipboard);
	const char *text = bufferText(&clipboard);
	if (strstr(text, "\"groups\"") || strstr(text, "\"boss\"")) {
		editAddWave(editor, text);
	} else if (strstr(text, "\"enemy\"")) {
		editAddGroup(editor, text);
	} else {
		editorSay(editor, "Copy a group or a wave first.");
	}
	bufferFree(&clipboard);
}

static void mirror(Editor *editor)
{
	editToggle(editor, "mirror", editorGroup(editor)->mirror);
}

static void twin(Editor *editor)
{
	editToggle(editor, "twin", editorGroup(editor)->twin);
}

/* After the last point comes the whole group again. */
static void nextPoint(Editor *editor)
{
	const Route *route = &editorGroup(editor)->route;
	bool hasNext = route->path == PATH_SPLINE && editor->choice.point + 1 < route->points.count;
	editor->choice.point = hasNext ? editor->choice.point + 1 : UNSET;
}

static void earlier(Editor *editor)
{
	editSeconds(editor, "delay", &editorGroup(editor)->delay, editorGroup(editor)->delay - TIME_NUDGE);
}

static void later(Editor *editor)
{
	editSeconds(editor, "delay", &editorGroup(editor)->delay, editorGroup(editor)->delay + TIME_NUDGE);
}

static void previousWave(Editor *editor)
{
	editorChooseWave(editor, editor->wave - 1);
}

static void nextWave(Editor *editor)
{
	editorChooseWave(editor, editor->wave + 1);
}

static void waveEarlier(Editor *editor)
{
	editMoveWave(editor, editorWave(editor) ? editorWavePlace(editor, editor->wave) - 1 : 0);
}

static void waveLater(Editor *editor)
{
	editMoveWave(editor, editorWave(editor) ? editorWavePlace(editor, editor->wave) + 1 : 0);
}

const EditorAction editorActions[ACT_COUNT] = {
	[ACT_SAVE] = {"Save", "Ctrl+S", "Save the mod", save},
	[ACT_UNDO] = {"Undo", "Ctrl+Z", "Undo", undo},
	[ACT_REDO] = {"Redo", "Ctrl+Y", "Redo", redo, .otherShortcut = "Ctrl+Shift+Z"},
	[ACT_PACK] = {"Share", "Ctrl+E", "Save, and pack the mod into a zip", shareZip},
	[ACT_LINK] = {"Copy link", "Ctrl+K", "Save, and copy a link that holds the mod", shareLink},
	[ACT_MOD] = {"Whole mod", "Ctrl+M", "Its title, enemies, patterns and the rest", showMod},
	[ACT_KEYS] = {"Keys", "F1", "Show every key", showKeys},
	[ACT_LEAVE] = {"Exit", "Ctrl+Q", "Leave the editor", leave},
	[ACT_FLY] = {"Fly from here", "F5", "Fly from the playhead, and come back", testFlightStart, NEEDS_CONTENT},
	[ACT_PLAY] = {"Play", "Space", "Play or pause", play, NEEDS_CONTENT},
	[ACT_REWIND] = {"Start", "Home", "Go to the wave's start", toStart, NEEDS_CONTENT},
	[ACT_END] = {"End", "End", "Go to its end", toEnd, NEEDS_CONTENT},
	[ACT_STEP_BACK] = {"‹ Step", ",", "Go back one tick (comma)", stepBack, NEEDS_CONTENT},
	[ACT_STEP_ON] = {"Step ›", ".", "Go on one tick (full stop)", stepOn, NEEDS_CONTENT},
	[ACT_SECOND_BACK] = {"", "Shift+,", "Go back a second", secondBack, NEEDS_CONTENT},
	[ACT_SECOND_ON] = {"", "Shift+.", "Go on a second", secondOn, NEEDS_CONTENT},
	[ACT_ZOOM_OUT] = {"−", "-", "Show more time", zoomOut, NEEDS_CONTENT},
	[ACT_ZOOM_IN] = {"+", "=", "Show less time", zoomIn, NEEDS_CONTENT, "Shift+="},
	[ACT_FIT] = {"Fit", "F", "Show the whole wave and field", fit, NEEDS_CONTENT},
	[ACT_DANGER] = {"Danger map", "H", "Show where the field is deadly", toggleDanger, NEEDS_CONTENT},
	[ACT_DIFFICULTY] = {"", "L", "Show the next difficulty", nextDifficulty, NEEDS_CONTENT},
	[ACT_SEARCH] = {"", "Ctrl+F", "Find an enemy or a boss to add", paletteSearch, NEEDS_CONTENT},
	[ACT_PREVIOUS] = {"", "Ctrl+Up", "Choose the group or attack before", choosePrevious, NEEDS_CONTENT},
	[ACT_NEXT] = {"", "Ctrl+Down", "Choose the next", chooseNext, NEEDS_CONTENT},
	[ACT_DUPLICATE] = {"Duplicate", "Ctrl+D", "Duplicate what is chosen", editDuplicate, NEEDS_CONTENT},
	[ACT_COPY] = {"Copy", "Ctrl+C", "Copy the group, or the wave", copy, NEEDS_CONTENT},
	[ACT_PASTE] = {"Paste", "Ctrl+V", "Paste a group or a wave", paste, NEEDS_CONTENT},
	[ACT_DELETE] = {"Delete", "Delete", "Delete what is chosen", editDelete, NEEDS_CONTENT, "Backspace"},
	[ACT_MIRROR] = {"Mirror", "M", "Swap the group's left and right", mirror, NEEDS_GROUP},
	[ACT_TWIN] = {"Twin", "T", "Send the group on both sides", twin, NEEDS_GROUP},
	[ACT_ADD_POINT] = {"Add point", "P", "Add a point to its path", handlesAddPoint, NEEDS_GROUP},
	[ACT_NEXT_POINT] = {"", "N", "Choose the path's next point", nextPoint, NEEDS_GROUP},
	[ACT_EARLIER] = {"", "Ctrl+Left", "Send the group earlier", earlier, NEEDS_GROUP},
	[ACT_LATER] = {"", "Ctrl+Right", "Send it later", later, NEEDS_GROUP},
	[ACT_PREVIOUS_WAVE] = {"", "PageUp", "Open the wave before", previousWave, NEEDS_CONTENT},
	[ACT_NEXT_WAVE] = {"", "PageDown", "Open the next wave", nextWave, NEEDS_CONTENT},
	[ACT_NEW_WAVE] = {"New", "Ctrl+N", "Add a wave after this one", editNewWave, NEEDS_CONTENT},
	[ACT_DUPLICATE_WAVE] = {"Clone", "Ctrl+Shift+D", "Duplicate this wave", editDuplicateWave, NEEDS_CONTENT},
	[ACT_DELETE_WAVE] = {"Remove", "Shift+Delete", "Delete this wave", editDeleteWave, NEEDS_CONTENT},
	[ACT_WAVE_EARLIER] = {"Move up", "Ctrl+PageUp", "Move this wave up the list", waveEarlier, NEEDS_CONTENT},
	[ACT_WAVE_LATER] = {"Move down", "Ctrl+PageDown", "Move it down", waveLater, NEEDS_CONTENT},
	[ACT_ENDING] = {"End after the last", "Ctrl+L", "End the game after its last wave", editToggleEnding,
                    NEEDS_CONTENT},
};

static bool isPossible(const Editor *editor, ActionId id)
{
	if (id == ACT_UNDO || id == ACT_REDO) {
		return (id == ACT_UNDO ? projectCanUndo : projectCanRedo)(editor->project);
	}
	return editorActions[id].needs == NEEDS_NOTHING ||
	       (editor->hasContent && (editorActions[id].needs == NEEDS_CONTENT || editorGroup(editor)));
}

static bool isLit(const Editor *editor, ActionId id)
{
	const Group *group = editorGroup(editor);
	return id == ACT_FLY || (id == ACT_DANGER && editor->showsDanger) || (id == ACT_MIRROR && group->mirror) ||
	       (id == ACT_TWIN && group->twin) || (id == ACT_SAVE && projectIsDirty(editor->project)) ||
	       (id == ACT_ENDING && editor->app->content->game.arcade->lastWave > 0);
}

static void run(Editor *editor, ActionId id)
{
	projectEndStep(editor->project);
	editorActions[id].run(editor);
	projectEndStep(editor->project);
}

static void button(Editor *editor, Box box, ActionId id)
{
	const EditorAction *action = &editorActions[id];
	const char *label = id == ACT_DIFFICULTY                  ? difficultyTitles[editor->difficulty]
	                    : id == ACT_PLAY && editor->isPlaying ? "Pause"
	                                                          : action->label;
	const char *tip = arenaPrint(&editor->scratch, "%s (%s)", action->help, action->shortcut);
	editor->hint = uiHovers(&editor->ui, box) ? tip : editor->hint;
	if (!isPossible(editor, id)) {
		drawFill(editor->ui.scene.list, box, INK_PANEL);
		drawFrame(editor->ui.scene.list, box, 1, INK_WELL);
		uiLabel(&editor->ui, box, body(UI_TEXT_SIZE - 1, faded(INK_LABEL, 0.5F), ALIGN_CENTRE), label);
		uiPressed(&editor->ui, box);
	} else if (uiToggle(&editor->ui, box, label, tip, &(bool){isLit(editor, id)})) {
		run(editor, id);
	}
}

void actionsRow(Editor *editor, Box box, const ActionId *ids, int count)
{
	float each = (box.w + BUTTON_GAP) / (float)count;
	for (int i = 0; i < count; i++) {
		button(editor, (Box){box.x + each * (float)i, box.y, each - BUTTON_GAP, box.h}, ids[i]);
	}
}

/* They move the chosen point or group, and otherwise go through time and the waves. */
static void useArrows(Editor *editor, const Desk *desk)
{
	int across = deskKey(desk, "Right") - deskKey(desk, "Left"), down = deskKey(desk, "Down") - deskKey(desk, "Up");
	if (desk->ctrl || (!across && !down)) {
		return;
	}
	if (editorGroup(editor)) {
		GroupShape shape;
		shapeOfGroup(editor->film.stage, editorGroup(editor), &shape);
		Vec by = vecScale((Vec){(float)across * shape.side, (float)down}, desk->shift ? 1 : NUDGE);
		int point = editor->choice.point;
		if (point != UNSET && point < shape.points.count) {
			editMovePoint(editor, point, shape.points.items[point], vecAdd(shape.points.items[point], by));
		} else {
			editMove(editor, &shape, by);
		}
		projectEndStep(editor->project);
	} else if (across) {
		editorSeek(editor, editor->playhead + across * (desk->shift ? 1 : TIME_NUDGE));
	} else {
		timeBarsChooseNext(editor, down);
	}
}

void actionsTakeKeys(Editor *editor)
{
	const Desk *desk = &editor->ui.desk;
	for (int id = 0; id < ACT_COUNT; id++) {
		const EditorAction *action = &editorActions[id];
		if ((deskShortcut(desk, action->shortcut) ||
		     (action->otherShortcut && deskShortcut(desk, action->otherShortcut))) &&
		    isPossible(editor, (ActionId)id)) {
			run(editor, (ActionId)id);
		}
	}
	if (deskKey(desk, "Escape") && !desk->repeats && editor->choice.kind != CHOSE_WAVE) {
		editorChoose(editor, CHOSE_WAVE, 0);
	} else if (deskKey(desk, "Escape") && !desk->repeats) {
		leave(editor);
	} else if (editor->hasContent) {
		useArrows(editor, desk);
	}
}
