/* The list of replays, and saving one by name. */
#include "base/text.h"
#include "platform/system/files.h"
#include "profile/replaystore.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/textentry.h"

#include <stdio.h>

enum { LONGEST_NAME = 24, MOST_ROWS = 14, MAX_REPLAY_FILE = 128 << 20 };

static const Dialog choiceDialog = {"Replay", 640, 76, 3};
static const Dialog nameDialog = {"Save the replay as", 680, 126, 1};

typedef struct {
	char label[96], details[128];
} Summary;

/* Summaries are read as their rows come into view. */
static struct {
	Arena arena;
	StoredReplays replays;
	Summary *summaries;
	int chosen;
	Buffer toSave;
	TextEntry name;
} shown;

void replaysFree(void)
{
	arenaFree(&shown.arena);
	bufferFree(&shown.toSave);
}

static void listReplays(App *app)
{
	arenaFree(&shown.arena);
	shown.replays = replayStoreList(&app->store, &shown.arena);
	shown.summaries = arenaAllocate(&shown.arena, (size_t)shown.replays.count * sizeof(Summary));
}

static const Summary *summaryOf(const App *app, int index)
{
	const StoredReplay *stored = &shown.replays.items[index];
	Summary *summary = &shown.summaries[index];
	if (*summary->label) {
		return summary;
	}
	Replay replay = {0};
	const char *problem = replayReadHeader(&replay, stored->path);
	const ReplayHeader *header = &replay.header;
	if (problem) {
		snprintf(summary->label, sizeof summary->label, "%s", pathName(stored->path));
		snprintf(summary->details, sizeof summary->details, "%s", problem);
	} else {
		int rank = stored->name ? 0 : scoresRank(&app->scores, stored->run);
		Digits date = textDate(header->time, true), score = textThousands((int64_t)(header->score & INT64_MAX));
		snprintf(summary->label, sizeof summary->label, rank ? "%.70s  #%d" : "%.95s",
		         stored->name ? stored->name : date.text, rank);
		snprintf(summary->details, sizeof summary->details, "%.40s · %s · wave %d · %.20s %.20s", header->player,
		         difficultyTitles[header->start->setup.difficulty], header->wave, score.text,
		         scoreMarks(header->continues, header->start->setup.resumes, 100).text);
	}
	replayFree(&replay);
	return summary;
}

static void nameLogic(App *app)
{
	textEntryEdit(app, &shown.name);
	if (menuButton(dialogMenu(app, &nameDialog), "Save")) {
		const char *path = replayStoreSaveAs(&app->store, &shown.arena, shown.name.text, &shown.toSave);
		if (path) {
			appNotify(app, "Saved as %s", path);
		}
		appPop(app);
	} else if (app->commands.back) {
		appPop(app);
	}
}

static void nameDraw(App *app)
{
	textEntryDraw(app, &shown.name, dialogDraw(app, &nameDialog));
}

static const Delegate saveScreen = {nameLogic, nameDraw};

static void askForName(App *app, const char *problem)
{
	if (problem) {
		appNotify(app, "Can't save the replay: %s", problem);
		return;
	}
	shown.name = textEntryStart(app->options.name, LONGEST_NAME);
	appPush(app, &saveScreen);
}

void replaysSaveRun(App *app)
{
	askForName(app, sessionEncodeReplay(&app->play.session, app->options.name, &shown.toSave));
}

static void choiceLogic(App *app)
{
	Menu *menu = dialogMenu(app, &choiceDialog);
	const char *path = shown.replays.items[shown.chosen].path;
	if (menuButton(menu, "Watch")) {
		viewerOpen(app, path);
	} else if (menuButton(menu, "Save by name…")) {
		appPop(app);
		askForName(app, fileRead(path, MAX_REPLAY_FILE, &shown.toSave));
	} else if (menuBack(menu, "Back")) {
		appPop(app);
	}
}

static void choiceDraw(App *app)
{
	Box page = dialogDraw(app, &choiceDialog);
	const Summary *summary = summaryOf(app, shown.chosen);
	drawFitted(&app->list, (Vec){FIELD_MIDDLE, page.y + 14}, display(24, INK_GOLD, ALIGN_CENTRE), page.w,
	           summary->label);
	drawFitted(&app->list, (Vec){FIELD_MIDDLE, page.y + 48}, body(19, INK_TEXT, ALIGN_CENTRE), page.w,
	           summary->details);
}

static const Delegate choiceScreen = {choiceLogic, choiceDraw};

static Dialog listDialog(void)
{
	return (Dialog){"Replays", 760, 0, minInt(shown.replays.count + 1, MOST_ROWS), .compact = true, .hasHelp = true};
}

static void logic(App *app)
{
	if (appScreen(app)->justShown) {
		listReplays(app);
	}
	Dialog dialog = listDialog();
	Menu *menu = dialogMenu(app, &dialog);
	for (int i = 0; i < shown.replays.count; i++) {
		const Summary *summary =
			i >= menu->top && i < menu->top + menu->shown ? summaryOf(app, i) : &shown.summaries[i];
		if (menuEntry(menu, summary->label, summary->details)) {
			shown.chosen = i;
			appPush(app, &choiceScreen);
		}
		menuHelp(menu, shown.replays.items[i].name ? "Saved by name, so it is kept for good."
		                                           : "The last ten runs are kept, and each high score (#).");
	}
	bool leaves = menuBack(menu, "Back");
	menuHelp(menu, shown.replays.count ? NULL : "No replays yet. Every run leaves one.");
	if (leaves) {
		appPop(app);
	}
}

static void draw(App *app)
{
	Dialog dialog = listDialog();
	dialogDraw(app, &dialog);
}

const Delegate replaysScreen = {logic, draw};
