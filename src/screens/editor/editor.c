#include "screens/editor/editor.h"

#include "content/mods.h"
#include "game/schedule.h"

enum { MESSAGE_TICKS = 6 * TICK_RATE };

const Wave *editorWave(const Editor *editor)
{
	return waveListed(editor->app->content, editor->wave);
}

const Boss *editorBoss(const Editor *editor)
{
	return waveBoss(editor->app->content, editor->wave);
}

const Group *editorGroup(const Editor *editor)
{
	const Wave *wave = editorWave(editor);
	bool isThere = editor->choice.kind == CHOSE_GROUP && wave && editor->choice.index < wave->groups.count;
	return isThere ? &wave->groups.items[editor->choice.index] : NULL;
}

int editorWavePlace(const Editor *editor, int number)
{
	const Content *content = editor->app->content;
	return (int)(waveListed(content, number) - content->game.waves.items);
}

StageSetup editorSetup(const Editor *editor)
{
	StageSetup setup = stageSetup(editor->app->content, editor->wave);
	setup.seed = 1;
	setup.difficulty = editor->difficulty;
	return setup;
}

const char *editorModPath(Editor *editor)
{
	const char *path = pathTarget(&editor->scratch, projectPath(editor->project));
	size_t length = strlen(path) - (textEndsWith(path, "/" MOD_FILE) ? strlen("/" MOD_FILE) : 0);
	return arenaText(&editor->scratch, path, length);
}

const char *editorWaveAddress(Editor *editor)
{
	return arenaPrint(&editor->scratch, "/waves/%d", editorWavePlace(editor, editor->wave));
}

const char *editorGroupAddress(Editor *editor)
{
	return arenaPrint(&editor->scratch, "%s/groups/%d", editorWaveAddress(editor), editor->choice.index);
}

const char *editorAddress(Editor *editor)
{
	ChoiceKind kind = editor->choice.kind;
	const Boss *boss = editorBoss(editor);
	if (editorWave(editor) && (kind == CHOSE_WAVE || kind == CHOSE_GROUP || !boss)) {
		return kind == CHOSE_GROUP ? editorGroupAddress(editor) : editorWaveAddress(editor);
	}
	const char *address = addressOfKey(&editor->scratch, "/bosses", boss->def.name);
	return kind == CHOSE_ATTACK ? arenaPrint(&editor->scratch, "%s/phases/%d", address, editor->choice.index) : address;
}

void editorChoose(Editor *editor, ChoiceKind kind, int index)
{
	editor->choice = (Choice){kind, index, UNSET};
	editor->choiceIsNew = true;
}

void editorChooseWave(Editor *editor, int number)
{
	editor->wantedWave = maxInt(1, number);
	editor->playhead = 0;
	editor->timeline.fits = true;
	editorChoose(editor, CHOSE_WAVE, 0);
}

void editorSeek(Editor *editor, int tick)
{
	editor->playhead = clampInt(tick, 0, FILM_MOST_TICKS);
	editor->isPlaying = false;
}

void editorGrab(Editor *editor, DragKind kind, int index)
{
	editor->drag = (Drag){kind, editor->ui.desk.pointer, .index = index};
	if (editorGroup(editor)) {
		shapeOfGroup(editor->film.stage, editorGroup(editor), &editor->drag.shape);
	}
}

void editorSay(Editor *editor, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	bufferClear(&editor->message);
	bufferPrintList(&editor->message, format, arguments);
	va_end(arguments);
	editor->messageTicks = MESSAGE_TICKS;
}

Color editorGroupColor(int group)
{
	static const Color colors[] = {RGB(0x4fd2ff), RGB(0x6cf09a), RGB(0xffb04a), RGB(0xd79bff),
	                               RGB(0xff8fb3), RGB(0xe8ea6a), RGB(0x8fa8ff), RGB(0x5fe6d2)};
	return group == UNSET ? INK_RED : colors[group % COUNT_OF(colors)];
}

Box editorPanel(Editor *editor, Box box, const char *heading)
{
	DrawList *list = editor->ui.scene.list;
	drawFill(list, box, INK_PANEL);
	drawFrame(list, box, 1, INK_EDGE);
	drawText(list, (Vec){box.x + 12, box.y + PANEL_HEADING / 2.0F + 1}, display(16, INK_LABEL, ALIGN_LEFT), "%s",
	         heading);
	return (Box){box.x + 6, box.y + PANEL_HEADING, box.w - 12, box.h - PANEL_HEADING - 6};
}
