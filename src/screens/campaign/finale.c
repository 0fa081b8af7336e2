#include "screens/campaign/finale.h"

#include "screens/campaign/campaign.h"
#include "screens/campaign/honours.h"
#include "screens/dialog.h"
#include "screens/extras/story.h"
#include "screens/extras/unlocks.h"
#include "screens/screens.h"
#include "screens/shared.h"

#include <stdio.h>

enum { COLUMNS = 3, MOST_PLANET_ROWS = 7, PLANET_ROW = 42, NEWS_HEIGHT = 118 };

static bool hasSeen(const App *app, const Ending *ending)
{
	return progressHas(&app->shared->unlocks->progress, FEAT_ENDING, ending->title);
}

/* Of those won in this tour, the one that is selected comes first. NULL if none is won. */
static const Ending *endingWon(const App *app)
{
	const Ending *ending = NULL;
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		const Planet *planet = campaignPlanet(app, i);
		if (planet->ending && saveWonThisTour(&app->shared->campaign->save, planet) &&
		    (!ending || i == app->shared->campaign->planet)) {
			ending = planet->ending;
		}
	}
	return ending;
}

bool finaleIsReached(const App *app)
{
	bool allAreWon = true;
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		allAreWon &= saveWonThisTour(&app->shared->campaign->save, campaignPlanet(app, i));
	}
	return allAreWon || endingWon(app);
}

bool finaleIsDue(const App *app, const Planet *justWon)
{
	const Ending *ending = endingWon(app);
	if (ending) {
		/* The game may have been closed between the win and the star map. */
		return (justWon && justWon->ending) || !hasSeen(app, ending);
	}
	const Save *save = &app->shared->campaign->save;
	return justWon && finaleIsReached(app) && saveVictory(save, justWon)->wins <= save->tour + 1;
}

void finaleShow(App *app)
{
	const Ending *ending = endingWon(app);
	if (ending) {
		unlocksEarn(app, FEAT_ENDING, ending->title);
	}
	/* With no last boss to hint at, every page that it has is told. */
	storyShow(app, (Story){{ending}, .beatLastBoss = true, .next = &summaryScreen});
}

static Save nextTour(const App *app)
{
	Save next = app->shared->campaign->save;
	saveBeginTour(&next);
	return next;
}

static const Dialog tourDialog = {"Begin the next tour?", 680, 84, 2};

static void tourLogic(App *app)
{
	Menu *menu = dialogMenu(app, &tourDialog);
	if (menuBack(menu, "Not yet")) {
		screenPop(app);
	}
	if (menuButton(menu, "Begin it")) {
		campaignLoad(app);
		/* Another running copy may have begun it already. */
		if (finaleIsReached(app)) {
			saveBeginTour(&app->shared->campaign->save);
			campaignSave(app);
		}
		campaignShow(app);
	}
}

static void tourDraw(App *app)
{
	drawParagraph(
		app->list, dialogDraw(app, &tourDialog), body(19, INK_TEXT, ALIGN_CENTRE),
		"The star map starts again, and this slot can't go back. Your hangar, catnip, grades and goals are kept.",
		SIZE_MAX);
}

static const Delegate tourScreen = {tourLogic, tourDraw};

static float planetsHeight(const App *app)
{
	return (float)(minInt((campaignPlanetCount(app) + COLUMNS - 1) / COLUMNS, MOST_PLANET_ROWS) * PLANET_ROW + 12);
}

static Dialog summaryDialog(const App *app)
{
	return (Dialog){"Campaign complete", 740, planetsHeight(app) + 3 * FIGURE_ROW + NEWS_HEIGHT, 3, .compact = true,
	                .deafTicks = 15};
}

static void summaryLogic(App *app)
{
	Dialog dialog = summaryDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	if (menuBack(menu, "To the star map")) {
		screenPop(app);
	}
	dialogLinkRow(app, menu, "Begin the next tour…", &tourScreen);
	dialogLinkRow(app, menu, "Statistics", &statisticsScreen);
}

static void drawGrades(App *app, Box box)
{
	Scene scene = dialogScene(app);
	for (int i = 0; i < minInt(campaignPlanetCount(app), COLUMNS * MOST_PLANET_ROWS); i++) {
		const Planet *planet = campaignPlanet(app, i);
		const Victory *victory = saveVictory(&app->shared->campaign->save, planet);
		int row = i / COLUMNS;
		Vec at = {box.x + box.w / COLUMNS * (float)(i % COLUMNS), box.y + PLANET_ROW * ((float)row + 0.5F)};
		honoursDrawGrade(&scene, (Vec){at.x + 18, at.y}, 15, victory ? (Grade)victory->grade : GRADE_NONE);
		sceneFitted(&scene, planet->sprite, (Vec){at.x + 56, at.y}, 32, faded(WHITE, victory ? 1 : 0.4F));
		drawFitted(app->list, (Vec){at.x + 80, at.y}, display(18, victory ? WHITE : INK_LABEL, ALIGN_LEFT),
		           box.w / COLUMNS - 88, planet->title);
	}
}

static void drawTotals(App *app, Box box)
{
	const Save *save = &app->shared->campaign->save;
	int won = 0, goals = 0;
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		const Victory *victory = saveVictory(save, campaignPlanet(app, i));
		won += saveWonThisTour(save, campaignPlanet(app, i));
		goals += victory ? victory->goals.count : 0;
	}
	Figure figures[] = {{"PLANETS"},
	                    {"GOALS MET", textThousands(goals)},
	                    {"TIME FLOWN", textMinutes(save->seconds)},
	                    {"KILLS", textThousands(save->kills)},
	                    {"CATNIP EARNED", textThousands(save->earned)},
	                    {"DEFEATS", textThousands(save->lost)}};
	snprintf(figures->value.text, sizeof figures->value.text, "%d / %d", won, campaignPlanetCount(app));
	dialogDrawFigures(app, box, figures, COUNT_OF(figures));
}

static void drawNews(App *app, Box box)
{
	Save next = nextTour(app);
	drawFill(app->list, box, faded(INK_GOLD, 0.1F));
	drawFrame(app->list, box, 1, INK_GOLD);
	drawText(app->list, (Vec){FIELD_MIDDLE, box.y + 26}, display(24, INK_GOLD, ALIGN_CENTRE),
	         "Unlocked: tour %d, on %s", next.tour + 1, difficultyTitles[next.difficulty]);
	drawParagraph(
		app->list, (Box){box.x + 16, box.y + 46, box.w - 32, box.h - 50}, body(18, INK_TEXT, ALIGN_CENTRE),
		"Fly the campaign again with all that you own. Every planet pays in full once more, so the rest of the hangar is in reach.",
		SIZE_MAX);
}

static void summaryDraw(App *app)
{
	Dialog dialog = summaryDialog(app);
	Box page = dialogDraw(app, &dialog);
	drawGrades(app, page);
	page.y += planetsHeight(app);
	drawTotals(app, page);
	drawNews(app, (Box){page.x, page.y + 3 * FIGURE_ROW + 2, page.w, NEWS_HEIGHT - 14});
}

const Delegate summaryScreen = {summaryLogic, summaryDraw};
