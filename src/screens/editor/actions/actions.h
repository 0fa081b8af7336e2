/* Everything that a button or a shortcut does, in one table, from which the buttons, their hints and the page of keys
 * are all made. */
#pragma once

#include "screens/editor/editor.h"

typedef enum {
	ACT_SAVE,
	ACT_UNDO,
	ACT_REDO,
	ACT_PACK,
	ACT_LINK,
	ACT_MOD,
	ACT_KEYS,
	ACT_LEAVE,
	ACT_FLY,
	ACT_PLAY,
	ACT_REWIND,
	ACT_END,
	ACT_STEP_BACK,
	ACT_STEP_ON,
	ACT_SECOND_BACK,
	ACT_SECOND_ON,
	ACT_ZOOM_OUT,
	ACT_ZOOM_IN,
	ACT_FIT,
	ACT_DANGER,
	ACT_DIFFICULTY,
	ACT_SEARCH,
	ACT_PREVIOUS,
	ACT_NEXT,
	ACT_DUPLICATE,
	ACT_COPY,
	ACT_PASTE,
	ACT_DELETE,
	ACT_MIRROR,
	ACT_TWIN,
	ACT_ADD_POINT,
	ACT_NEXT_POINT,
	ACT_EARLIER,
	ACT_LATER,
	ACT_PREVIOUS_WAVE,
	ACT_NEXT_WAVE,
	ACT_NEW_WAVE,
	ACT_DUPLICATE_WAVE,
	ACT_DELETE_WAVE,
	ACT_WAVE_EARLIER,
	ACT_WAVE_LATER,
	ACT_ENDING,
	ACT_COUNT
} ActionId;

typedef struct {
	const char *label, *shortcut, *help;
	void (*run)(Editor *editor);
	enum { NEEDS_NOTHING, NEEDS_CONTENT, NEEDS_GROUP } needs;
	const char *otherShortcut;
} EditorAction;

extern const EditorAction editorActions[ACT_COUNT];

/* A button for each, sharing the box's width. */
void actionsRow(Editor *editor, Box box, const ActionId *ids, int count);
/* Takes whatever key the widgets have left. */
void actionsTakeKeys(Editor *editor);
/* Leaves at once, whatever is unsaved. */
void actionsLeave(Editor *editor);
