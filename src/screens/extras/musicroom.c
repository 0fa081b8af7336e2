/* The music room, which plays the tunes that the player has heard. */
#include "platform/audio/audio.h"
#include "screens/dialog.h"
#include "screens/extras/unlocks.h"
#include "screens/screens.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ROWS = 13, PAGE = 76 };

typedef struct {
	const char *playing; /* the file's path */
} MusicRoom;

static Dialog dialogFor(const App *app)
{
	return (Dialog){"Music room", 720, PAGE, minInt(app->content->game.tunes.count + 1, MOST_ROWS), .compact = true};
}

static void openRoom(App *app, void *state)
{
	((MusicRoom *)state)->playing = app->content->game.arcade->titleMusic.path;
}

static void logic(App *app)
{
	MusicRoom *room = screenState(app, &musicRoomScreen);
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	EACH (const Tune, tune, app->content->game.tunes) {
		bool isOpen = tuneIsOpen(app, tune), plays = room->playing && strcmp(room->playing, tune->file.path) == 0;
		if (menuEntry(menu, isOpen ? tune->title : LOCKED_LABEL, plays ? "Playing" : "") && isOpen) {
			room->playing = plays ? NULL : tune->file.path;
		}
	}
	dialogBackRow(app, menu);
	audioMusic(room->playing);
}

static void draw(App *app)
{
	Dialog dialog = dialogFor(app);
	Box page = dialogDraw(app, &dialog);
	int selected = screenTop(app)->menu.selected;
	if (selected < app->content->game.tunes.count) {
		const Tune *tune = &app->content->game.tunes.items[selected];
		bool isOpen = tuneIsOpen(app, tune);
		const char *about = tune->about ? tune->about : "";
		page.h -= 12;
		drawWrapped(app->list, page, body(20, isOpen ? INK_TEXT : INK_AMBER, ALIGN_CENTRE), isOpen ? about : tune->hint,
		            SIZE_MAX);
	}
}

const Delegate musicRoomScreen = {logic, draw, sizeof(MusicRoom), openRoom, .choosesMusic = true};
