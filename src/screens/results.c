/* The end of a run: name entry if it made the table, then its figures. */
#include "base/text.h"
#include "game/ship/player.h"
#include "platform/audio/audio.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/textentry.h"

#include <stdio.h>

static const Dialog nameDialog = {"A high score!", 620, 210, 1, .deafTicks = 20};
static const Dialog dialog = {"Results", 620, 352, 4, .deafTicks = 20};

static TextEntry name;

void resultsShow(App *app)
{
	runEnd(app, true);
	name = textEntryStart(app->options.name, NAME_LENGTH);
	audioMusic(app->content->game.arcade->endingMusic.path);
	appPop(app);
	appPush(app, app->play.ranked && scoresEntry(&app->scores, app->play.run) ? &nameScreen : &resultsScreen);
}

static void drawScore(App *app, Box page, int64_t points, Digits marks, const char *standing)
{
	drawFitted(&app->list, (Vec){FIELD_MIDDLE, page.y + 26}, display(50, INK_GOLD, ALIGN_CENTRE), page.w,
	           textThousands(points).text);
	drawText(&app->list, (Vec){FIELD_MIDDLE, page.y + 68}, body(19, INK_TEXT, ALIGN_CENTRE), "%s%s%s", standing,
	         *marks.text ? "  ·  " : "", marks.text);
}

/* A resumed run may end below its entry, which then isn't the score on the screen. */
static const HighScore *entryOfScore(const App *app)
{
	const HighScore *entry = scoresEntry(&app->scores, app->play.run);
	return entry && entry->score == (uint64_t)app->play.session.stage->players->score.points && app->play.ranked ? entry
	                                                                                                             : NULL;
}

static void drawEntry(App *app, Box page, const HighScore *entry)
{
	char standing[96];
	snprintf(standing, sizeof standing, "Number %d on %s%s", scoresRank(&app->scores, entry->run),
	         difficultyTitles[entry->difficulty], entryOfScore(app) ? "" : ", from before the resume");
	drawScore(app, page, (int64_t)entry->score, scoreMarks(entry->continues, entry->resumes, entry->speed), standing);
}

static void drawFinalScore(App *app, Box page)
{
	const Stage *stage = app->play.session.stage;
	const HighScore *entry = scoresEntry(&app->scores, app->play.run);
	char standing[128];
	int used = snprintf(standing, sizeof standing, "%s%s", difficultyTitles[stage->setup.difficulty],
	                    app->play.ranked ? "" : ", unranked");
	if (entryOfScore(app)) {
		drawEntry(app, page, entry);
		return;
	}
	if (entry) {
		snprintf(standing + used, sizeof standing - (size_t)used, "; the table keeps %s",
		         textThousands((int64_t)entry->score).text);
	}
	drawScore(app, page, stage->players->score.points,
	          scoreMarks(stage->players->continues, stage->setup.resumes, app->play.slowestSpeed), standing);
}

static void nameLogic(App *app)
{
	textEntryEdit(app, &name);
	if (menuBack(dialogMenu(app, &nameDialog), "Done")) {
		size_t length = 0;
		const char *trimmed = textTrim(name.text, &length);
		if (length > 0) {
			snprintf(app->options.name, sizeof app->options.name, "%.*s", (int)length, trimmed);
			appOptionsChanged(app);
			runRecordScore(app);
			runStoreReplay(app);
		}
		appPop(app);
		appPush(app, &resultsScreen);
	}
}

static void nameDraw(App *app)
{
	Box page = dialogDraw(app, &nameDialog);
	const HighScore *entry = scoresEntry(&app->scores, app->play.run);
	if (entry) {
		drawEntry(app, page, entry);
	}
	textEntryDraw(app, &name, (Box){page.x, page.y + 94, page.w, 120});
}

const Delegate nameScreen = {nameLogic, nameDraw};

static void logic(App *app)
{
	Menu *menu = dialogMenu(app, &dialog);
	if (menuButton(menu, "Play again")) {
		runAgain(app);
	}
	if (menuButton(menu, "Save replay…")) {
		replaysSaveRun(app);
	}
	if (menuButton(menu, "High scores")) {
		scoresShow(app);
	}
	if (menuBack(menu, "Title screen")) {
		titleShow(app);
	}
}

static void draw(App *app)
{
	const Stage *stage = app->play.session.stage;
	RunTotals totals = runTotals(&app->play);
	const Figure figures[] = {
		{"WAVE", textThousands(stage->wave.number)},  {"TIME", textMinutes(totals.ticks / TICK_RATE)},
		{"KILLS", textThousands(totals.kills)},       {"BEST CHAIN", textThousands(totals.bestChain)},
		{"GRAZES", textThousands(totals.grazes)},     {"BOMBS USED", textThousands(totals.bombs)},
		{"SHIPS LOST", textThousands(totals.deaths)}, {"CONTINUES", textThousands(stage->players->continues)},
	};
	Box page = dialogDraw(app, &dialog);
	drawFinalScore(app, page);
	page.y += 100;
	dialogDrawFigures(app, page, figures, COUNT_OF(figures));
}

const Delegate resultsScreen = {logic, draw};
