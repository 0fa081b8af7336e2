#include "screens/menus/resume.h"

#include "app/activecontent.h"
#include "app/stack.h"
#include "base/text.h"
#include "content/mods.h"
#include "screens/dialog.h"
#include "screens/mods/games.h"
#include "screens/play/arcade.h"
#include "screens/screens.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ROWS = 11 };

/* This can only tell for the data in use. For a run on other data, arcadeResume gives a notice once that has loaded. */
static bool dataHasChanged(const App *app, const Interrupted *run)
{
	return run->ranked && run->course == COURSE_ARCADE && activeIsOwn(app, run->folder, resumeFiles(run)) &&
	       run->data != app->content->hash;
}

static bool runRow(const App *app, Menu *menu, const char *label, const Interrupted *run)
{
	const StageSetup *setup = &run->start->setup;
	char details[96];
	Digits score = textThousands(setupScore(setup));
	snprintf(details, sizeof details, "%s%s %d · %s", setup->players > 1 ? "2P · " : "",
	         run->course == COURSE_RUSH ? "rush" : "wave", setup->wave, score.text);
	bool chosen = menuEntry(menu, label, details);
	menuHelp(menu, dataHasChanged(app, run) ? "The data has changed, so it would go on unranked."
	               : run->ranked            ? "Starts its wave again. The score table marks it."
	                                        : "Starts its wave again, unranked.");
	return chosen;
}

static const ResumeFile *storedRuns(const App *app)
{
	const ResumeList *list = screenState(app, &titleScreen);
	return &list->stored;
}

static Dialog dialogFor(const App *app)
{
	return (Dialog){"Resume", 680, 0, minInt(storedRuns(app)->runs.count + 1, MOST_ROWS), .hasHelp = true};
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	const ResumeList *list = screenState(app, &titleScreen);
	EACH (const Interrupted, run, list->stored.runs) {
		const char *title = list->titles[run - list->stored.runs.items];
		if (runRow(app, menu, *title ? title : difficultyTitles[run->start->setup.difficulty], run)) {
			arcadeResume(app, run);
		}
	}
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	Dialog dialog = dialogFor(app);
	dialogDraw(app, &dialog);
}

static const Delegate resumeScreen = {logic, draw};

/* A mod with no title of its own is best known by its file's whole name. */
static const char *labelOf(Arena *arena, const Interrupted *run)
{
	const ResumeMod *mod = run->mods.items;
	bool isUntitled = run->mods.count == 1 && strcmp(mod->title, modName(arena, mod->path)) == 0;
	return isUntitled ? pathName(mod->path) : resumeTitle(arena, run);
}

void resumeListLoad(App *app, ResumeList *list)
{
	Arena *arena = &list->arena;
	list->stored = resumeLoad(app->store, arena);
	Interrupted *runs = arenaAllocate(arena, (size_t)list->stored.runs.count * sizeof *runs);
	const char *game = gameTitle(app, arena);
	int count = 0;
	EACH (const Interrupted, run, list->stored.runs) {
		list->titles[count] = labelOf(arena, run);
		if (!app->content->wholeGame || strcmp(resumeTitle(arena, run), game) == 0) {
			runs[count++] = *run;
		}
	}
	list->stored.runs.items = runs;
	list->stored.runs.count = count;
	bool isElsewhere = count > 0 && strcmp(resumeTitle(arena, runs), game) != 0;
	list->help = isElsewhere ? arenaPrint(arena, "Starts its wave again, in %s.",
	                                      *list->titles[0] ? list->titles[0] : "Starclaw")
	                         : "";
}

void resumeRow(App *app, Menu *menu, const ResumeList *list)
{
	const ResumeFile *stored = &list->stored;
	if (stored->runs.count == 0) {
		return;
	}
	bool chosen = runRow(app, menu, "Resume", stored->runs.items);
	if (*list->help && !dataHasChanged(app, stored->runs.items)) {
		menuHelp(menu, list->help);
	}
	if (chosen && stored->runs.count == 1) {
		arcadeResume(app, stored->runs.items);
	} else if (chosen) {
		screenPush(app, &resumeScreen);
	}
}
