/* Asks for a name, and saves a replay under it. */
#include "app/notice.h"
#include "app/run.h"
#include "app/stack.h"
#include "platform/system/files.h"
#include "platform/system/sharing.h"
#include "profile/options.h"
#include "profile/replaystore.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/textentry.h"

enum { LONGEST_NAME = 24, MAX_REPLAY_FILE = 128 << 20 };

static const Dialog dialog = {"Save the replay as", 680, 126, 1};
static const Delegate saveScreen;

typedef struct {
	TextEntry name;
	Buffer bytes;
} ReplayToSave;

static void logic(App *app)
{
	ReplayToSave *replay = screenState(app, &saveScreen);
	textEntryEdit(app, &replay->name);
	if (menuButton(dialogMenu(app, &dialog), "Save")) {
		Arena arena = {0};
		const char *path = replayStoreSaveAs(app->store, &arena, replay->name.text, &replay->bytes);
		if (path && sharingHasFolders()) {
			noticeShow(app, "Saved as %s", path);
		} else if (path) {
			noticeShow(app, "Saved. Extras > Replays can download it.");
		}
		arenaFree(&arena);
		screenPop(app);
	} else if (app->commands->back) {
		screenPop(app);
	}
}

static void draw(App *app)
{
	const ReplayToSave *replay = screenState(app, &saveScreen);
	textEntryDraw(app, &replay->name, dialogDraw(app, &dialog));
}

static void closeSave(void *state)
{
	ReplayToSave *replay = state;
	bufferFree(&replay->bytes);
}

static const Delegate saveScreen = {logic, draw, sizeof(ReplayToSave), .close = closeSave,
                                    .planTouch = textEntryPlanTouch};

/* Takes over the bytes. `problem` is NULL, or why they couldn't be had. */
static void askForName(App *app, Buffer *bytes, const char *problem)
{
	if (problem) {
		noticeShow(app, "Can't save the replay: %s", problem);
		bufferFree(bytes);
		return;
	}
	ReplayToSave *replay = screenPush(app, &saveScreen);
	*replay = (ReplayToSave){textEntryStart(app->options->name, LONGEST_NAME), *bytes};
}

void saveReplayOfRun(App *app)
{
	Buffer bytes = {0};
	askForName(app, &bytes, sessionEncodeReplay(&app->run->session, app->options->name, &bytes));
}

void saveReplayOfFile(App *app, const char *path)
{
	Buffer bytes = {0};
	askForName(app, &bytes, fileRead(path, MAX_REPLAY_FILE, &bytes));
}
