/* The end of a run: name entry if it made the table, then its figures. */
#include "app/run.h"
#include "app/runstore.h"
#include "app/settings.h"
#include "app/stack.h"
#include "base/text.h"
#include "game/ship/player.h"
#include "platform/audio/audio.h"
#include "profile/options.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/textentry.h"

#include <stdio.h>

static const Dialog nameDialog = {"A high score!", 620, 210, 1, .deafTicks = 20};

void resultsShow(App *app)
{
	runEnd(app, true);
	audioMusic(app->content->game.arcade->endingMusic.path);
	screenPop(app);
	screenPush(app, app->run->ranked && scoresEntry(app->scores, app->run->id) ? &nameScreen : &resultsScreen);
}

static void drawScore(App *app, Box page, int64_t points, Digits marks, const char *standing)
{
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 26}, display(50, INK_GOLD, ALIGN_CENTRE), page.w,
	           textThousands(points).text);
	drawText(app->list, (Vec){FIELD_MIDDLE, page.y + 68}, body(19, INK_TEXT, ALIGN_CENTRE), "%s%s%s", standing,
	         *marks.text ? "  ·  " : "", marks.text);
}

/* A run that was continued or resumed may end below its entry, which then isn't the score on the screen. */
static const HighScore *entryOfScore(const App *app)
{
	const HighScore *entry = scoresEntry(app->scores, app->run->id);
	return entry && entry->score == (uint64_t)stageScore(app->run->session.stage) && app->run->ranked ? entry : NULL;
}

static void drawEntry(App *app, Box page, const HighScore *entry)
{
	char standing[96];
	bool continued = entry->continues < app->run->session.stage->players->continues;
	const char *when = continued ? ", from before the continue" : ", from before the resume";
	snprintf(standing, sizeof standing, "Number %d on %s%s%s", scoresRank(app->scores, entry->run),
	         difficultyTitles[entry->difficulty], entry->players > 1 ? " for two" : "", entryOfScore(app) ? "" : when);
	drawScore(app, page, (int64_t)entry->score, scoreMarks(entry->continues, entry->resumes, entry->speed), standing);
}

static void drawFinalScore(App *app, Box page)
{
	const Stage *stage = app->run->session.stage;
	const HighScore *entry = scoresEntry(app->scores, app->run->id);
	char standing[128];
	int used = snprintf(standing, sizeof standing, "%s%s", difficultyTitles[stage->setup.difficulty],
	                    app->run->ranked ? "" : ", unranked");
	if (entryOfScore(app)) {
		drawEntry(app, page, entry);
		return;
	}
	if (entry) {
		snprintf(standing + used, sizeof standing - (size_t)used, "; the table keeps %s",
		         textThousands((int64_t)entry->score).text);
	}
	drawScore(app, page, stageScore(stage),
	          scoreMarks(stage->players->continues, stage->setup.resumes, app->run->slowestSpeed), standing);
}

static void nameOpen(App *app, void *state)
{
	*(TextEntry *)state = textEntryStart(app->options->name, NAME_LENGTH);
}

static void nameLogic(App *app)
{
	TextEntry *name = screenState(app, &nameScreen);
	textEntryEdit(app, name);
	if (menuBack(dialogMenu(app, &nameDialog), "Done")) {
		size_t length = 0;
		const char *trimmed = textTrim(name->text, &length);
		if (length > 0) {
			snprintf(app->options->name, sizeof app->options->name, "%.*s", (int)length, trimmed);
			settingsChanged(app);
			runRecordScore(app);
			runStoreReplay(app);
		}
		screenPop(app);
		screenPush(app, &resultsScreen);
	}
}

static void nameDraw(App *app)
{
	Box page = dialogDraw(app, &nameDialog);
	const HighScore *entry = scoresEntry(app->scores, app->run->id);
	if (entry) {
		drawEntry(app, page, entry);
	}
	textEntryDraw(app, screenState(app, &nameScreen), (Box){page.x, page.y + 94, page.w, 120});
}

const Delegate nameScreen = {nameLogic, nameDraw, sizeof(TextEntry), nameOpen, .planTouch = textEntryPlanTouch};

/* Two players have a row of figures more, for their own scores. */
static Dialog dialogFor(const App *app)
{
	static const char *const titles[COURSE_COUNT] = {"Results", "Boss rush results", "Sprint results"};
	return (Dialog){titles[app->content->course], 620,
	                app->run->session.stage->playerCount > 1 ? 352 + FIGURE_ROW : 352, 4, .deafTicks = 20};
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	if (menuButton(menu, "Play again")) {
		app->run->kind->restart(app);
	}
	if (menuButton(menu, "Save replay…")) {
		saveReplayOfRun(app);
	}
	dialogLinkRow(app, menu, "High scores", &scoresScreen);
	if (menuBack(menu, "Title screen")) {
		app->run->kind->leave(app);
	}
}

static void draw(App *app)
{
	const Stage *stage = app->run->session.stage;
	RunTotals totals = runTotals(app->run);
	const Figure figures[] = {
		{"WAVE", textThousands(stage->wave.number)},  {"TIME", textMinutes(totals.ticks / TICK_RATE)},
		{"KILLS", textThousands(totals.kills)},       {"BEST CHAIN", textThousands(totals.bestChain)},
		{"GRAZES", textThousands(totals.grazes)},     {"BOMBS USED", textThousands(totals.bombs)},
		{"SHIPS LOST", textThousands(totals.deaths)}, {"CONTINUES", textThousands(stage->players->continues)},
	};
	Dialog dialog = dialogFor(app);
	Box page = dialogDraw(app, &dialog);
	drawFinalScore(app, page);
	page.y += 100;
	if (stage->playerCount > 1) {
		const Figure shares[] = {{"1P", textThousands(stage->players[0].score.points)},
		                         {"2P", textThousands(stage->players[1].score.points)}};
		dialogDrawFigures(app, page, shares, COUNT_OF(shares));
		page.y += FIGURE_ROW;
	}
	dialogDrawFigures(app, page, figures, COUNT_OF(figures));
}

const Delegate resultsScreen = {logic, draw};
