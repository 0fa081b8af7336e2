/* The list of stored replays, and the menu for the one that is chosen. */
#include "app/notice.h"
#include "app/stack.h"
#include "base/text.h"
#include "platform/system/files.h"
#include "platform/system/sharing.h"
#include "profile/replaymods.h"
#include "profile/replaystore.h"
#include "screens/dialog.h"
#include "screens/screens.h"

#include <stdio.h>

enum { MOST_ROWS = 14 };

static const Dialog choiceDialog = {"Replay", 640, 102, 4};

typedef struct {
	char label[96], details[160], mods[160];
} Summary;

/* Summaries are read as their rows come into view. */
typedef struct {
	Arena arena;
	StoredReplays replays;
	Summary *summaries;
	int chosen;
} ReplayList;

static void listReplays(App *app)
{
	ReplayList *list = screenState(app, &replaysScreen);
	arenaFree(&list->arena);
	list->replays = replayStoreList(app->store, &list->arena);
	list->summaries = arenaAllocate(&list->arena, (size_t)list->replays.count * sizeof(Summary));
}

static const Summary *summaryOf(const App *app, int index)
{
	ReplayList *list = screenState(app, &replaysScreen);
	const StoredReplay *stored = &list->replays.items[index];
	Summary *summary = &list->summaries[index];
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
		int rank = stored->name ? 0 : scoresRank(app->scores, stored->run);
		Digits date = textDate(header->time, true), score = textThousands((int64_t)(header->score & INT64_MAX));
		snprintf(summary->label, sizeof summary->label, rank ? "%.70s  #%d" : "%.95s",
		         stored->name ? stored->name : date.text, rank);
		snprintf(summary->details, sizeof summary->details, "%.40s%s%s%s · %s · wave %d · %.20s %.20s", header->player,
		         header->players > 1 ? " · 2P" : "", header->course ? " · " : "",
		         header->course ? courseTitles[header->course] : "", difficultyTitles[header->start->setup.difficulty],
		         header->wave, score.text, scoreMarks(header->continues, header->start->setup.resumes, 100).text);
		snprintf(summary->mods, sizeof summary->mods, "%s", replayModsTitle(&replay.arena, header));
	}
	replayFree(&replay);
	return summary;
}

static void handOver(App *app, const char *path)
{
	const char *problem = sharingHandOver(path);
	if (problem) {
		noticeShow(app, "Can't open its folder: %s.", problem);
	} else {
		noticeShow(app, "This replay is %s", pathName(path));
	}
}

static void choiceLogic(App *app)
{
	ReplayList *list = screenState(app, &replaysScreen);
	Menu *menu = dialogMenu(app, &choiceDialog);
	const char *path = list->replays.items[list->chosen].path;
	if (menuButton(menu, "Watch")) {
		viewerOpen(app, path);
	} else if (menuButton(menu, "Save by name…")) {
		screenPop(app);
		saveReplayOfFile(app, path);
	} else if (menuButton(menu, sharingHasFolders() ? "Open its folder" : "Download")) {
		handOver(app, path);
	} else if (menuBack(menu, "Back")) {
		screenPop(app);
	}
}

static void choiceDraw(App *app)
{
	ReplayList *list = screenState(app, &replaysScreen);
	Box page = dialogDraw(app, &choiceDialog);
	const Summary *summary = summaryOf(app, list->chosen);
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 14}, display(24, INK_GOLD, ALIGN_CENTRE), page.w,
	           summary->label);
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 48}, body(19, INK_TEXT, ALIGN_CENTRE), page.w, summary->details);
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 76}, body(19, INK_LABEL, ALIGN_CENTRE), page.w, summary->mods);
}

static const Delegate choiceScreen = {choiceLogic, choiceDraw};

static Dialog listDialog(const App *app)
{
	ReplayList *list = screenState(app, &replaysScreen);
	int rows = list->replays.count + 1 + !sharingHasFolders();
	return (Dialog){"Replays", 760, 0, minInt(rows, MOST_ROWS), .compact = true, .hasHelp = true};
}

static void logic(App *app)
{
	ReplayList *list = screenState(app, &replaysScreen);
	if (screenTop(app)->justShown) {
		listReplays(app);
	}
	Dialog dialog = listDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	for (int i = 0; i < list->replays.count; i++) {
		const Summary *summary = menuShowsRow(menu, i) ? summaryOf(app, i) : &list->summaries[i];
		if (menuEntry(menu, summary->label, summary->details)) {
			list->chosen = i;
			screenPush(app, &choiceScreen);
		}
		menuHelp(menu, *summary->mods                ? summary->mods
		               : list->replays.items[i].name ? "Saved by name, so it is kept for good."
		                                             : "The last ten runs are kept, and each high score (#).");
	}
	if (!sharingHasFolders() && menuButton(menu, "Open a replay's file…")) {
		sharingChoose(false);
	}
	bool leaves = menuBack(menu, "Back");
	menuHelp(menu, list->replays.count ? NULL : "No replays yet. Every run leaves one.");
	if (leaves) {
		screenPop(app);
	}
}

static void draw(App *app)
{
	Dialog dialog = listDialog(app);
	dialogDraw(app, &dialog);
}

static void closeList(void *state)
{
	ReplayList *list = state;
	arenaFree(&list->arena);
}

const Delegate replaysScreen = {logic, draw, sizeof(ReplayList), .close = closeList};
