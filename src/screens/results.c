/* The end of a run: name entry if it made the table, then its figures. */
#include "base/text.h"
#include "platform/audio.h"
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
	appPush(app, scoresRank(&app->scores, app->play.run) ? &nameScreen : &resultsScreen);
}

static void drawScore(App *app, Box page)
{
	const Stage *stage = app->play.session.stage;
	int rank = scoresRank(&app->scores, app->play.run);
	const char *difficulty = difficultyTitles[stage->setup.difficulty];
	drawFitted(&app->list, (Vec){FIELD_MIDDLE, page.y + 26}, display(50, INK_GOLD, ALIGN_CENTRE), page.w,
	           textThousands(stage->score.points).text);
	Vec below = {FIELD_MIDDLE, page.y + 68};
	if (rank) {
		drawText(&app->list, below, body(19, INK_TEXT, ALIGN_CENTRE), "Number %d on %s", rank, difficulty);
	} else {
		drawText(&app->list, below, body(19, INK_LABEL, ALIGN_CENTRE), "%s%s", difficulty,
		         app->play.ranked ? "" : ", unranked");
	}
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
			runShelveReplay(app);
		}
		appPop(app);
		appPush(app, &resultsScreen);
	}
}

static void nameDraw(App *app)
{
	Box page = dialogDraw(app, &nameDialog);
	drawScore(app, page);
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
	const Figure figures[] = {
		{"WAVE", textThousands(stage->wave.number)},         {"TIME", textMinutes(stage->tick / TICK_RATE)},
		{"KILLS", textThousands(stage->score.kills)},        {"BEST CHAIN", textThousands(stage->score.bestChain)},
		{"GRAZES", textThousands(stage->score.grazes)},      {"BOMBS USED", textThousands(stage->player.bombsUsed)},
		{"SHIPS LOST", textThousands(stage->player.deaths)}, {"CONTINUES", textThousands(stage->player.continues)},
	};
	Box page = dialogDraw(app, &dialog);
	drawScore(app, page);
	page.y += 100;
	dialogDrawFigures(app, page, figures, COUNT_OF(figures));
}

const Delegate resultsScreen = {logic, draw};
