/* A planet's briefing before launch, the messages that follow a win, and a mission's lines read again. */
#include "app/activecontent.h"
#include "app/run.h"
#include "app/stack.h"
#include "app/startup.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/honours.h"
#include "screens/campaign/missions.h"
#include "screens/campaign/warecard.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/shared.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 740, LINE_HEIGHT = 104, LINES_A_PAGE = 5, BYTES_A_TICK = 3, TYPED_OUT = 100000 };

static void drawSaying(App *app, Box page, int place, Saying saying, size_t shown)
{
	Scene scene = dialogScene(app);
	float y = page.y + (float)(place * LINE_HEIGHT);
	drawFitted(app->list, (Vec){page.x, y + 6}, display(16, INK_CYAN, ALIGN_LEFT), page.w,
	           saying.speaker ? saying.speaker : "");
	drawSpeech(&scene, (Box){page.x, y + 20, page.w, LINE_HEIGHT - 32}, saying.portrait, saying.text, shown);
}

/* Each is typed out once the one before has been. */
static void drawLines(App *app, Box page, const Line *lines, int count)
{
	int shown = (screenTop(app)->age + 1) * BYTES_A_TICK;
	for (int i = 0; i < count && shown > 0; shown -= (int)strlen(lines[i++].text) + 30) {
		drawSaying(app, page, i, (Saying){lines[i].speaker, lines[i].text, lines[i].portrait}, (size_t)shown);
	}
}

/* Any press ends the typing. */
static void skipTyping(App *app)
{
	if (app->commands->pressed || app->commands->click) {
		screenTop(app)->age = maxInt(screenTop(app)->age, TYPED_OUT);
	}
}

static const Victory *victoryHere(const App *app)
{
	return saveVictory(&app->shared->campaign->save, campaignSelected(app));
}

static bool hasMessages(const App *app)
{
	return victoryHere(app) && campaignSelected(app)->debriefing.count > 0;
}

typedef struct {
	Content *content; /* The mission's, for its goals. It is NULL if that has errors, which launching reports. */
} Briefing;

static void briefingOpen(App *app, void *state)
{
	Nearest name;
	Errors errors = {0};
	PlayerFiles files =
		missionFiles(&app->arena, &app->startup->data, app->active->own, &campaignSelected(app)->def, &name);
	((Briefing *)state)->content =
		contentLoad(&(ContentRequest){app->startup->data.folder, files, .assets = app->startup->data.assets}, &errors);
	errorsFree(&errors);
}

static void briefingClose(void *state)
{
	contentFree(((Briefing *)state)->content);
}

static const Content *briefedContent(const App *app)
{
	return ((const Briefing *)screenState(app, &briefingScreen))->content;
}

static const Mission *briefedMission(const App *app)
{
	return briefedContent(app) ? briefedContent(app)->mission : NULL;
}

static const Ware *prizeHere(const App *app)
{
	return planetPrize(app->content, campaignSelected(app));
}

static Dialog briefingDialog(const App *app)
{
	const Mission *mission = briefedMission(app);
	return (Dialog){campaignSelected(app)->title, WIDTH,
	                (float)(campaignSelected(app)->briefing.count * LINE_HEIGHT + (prizeHere(app) ? PRIZE_HEIGHT : 0)) +
	                    (mission ? honoursGoalsHeight(mission) + GOAL_ROW + 8 : 0),
	                2 + hasMessages(app), .compact = true};
}

static void briefingLogic(App *app)
{
	Dialog dialog = briefingDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	skipTyping(app);
	if (menuButton(menu, "Launch")) {
		missionLaunch(app);
	}
	if (hasMessages(app) && menuButton(menu, "Messages")) {
		screenPush(app, &debriefingScreen);
	}
	dialogBackRow(app, menu);
}

static void briefingDraw(App *app)
{
	const Planet *planet = campaignSelected(app);
	const Mission *mission = briefedMission(app);
	const Victory *victory = victoryHere(app);
	Scene scene = dialogScene(app);
	Dialog dialog = briefingDialog(app);
	Box page = dialogDraw(app, &dialog);
	drawLines(app, page, planet->briefing.items, planet->briefing.count);
	if (victory && victory->grade != GRADE_NONE) {
		honoursDrawGrade(&scene, (Vec){page.x + page.w - 24, page.y - 48}, 22, (Grade)victory->grade);
	}
	page.y += (float)(planet->briefing.count * LINE_HEIGHT);
	if (prizeHere(app)) {
		wareDrawPrize(app, page, prizeHere(app), victory);
		page.y += PRIZE_HEIGHT;
	}
	if (mission) {
		StageSetup setup = saveShip(&app->shared->campaign->save, briefedContent(app));
		honoursDrawOffers(&scene, page, mission, victory);
		honoursDrawNextGrade(&scene, (Box){page.x, page.y + honoursGoalsHeight(mission), page.w, GOAL_ROW},
		                     briefedContent(app), &setup, victory ? (Grade)victory->grade : GRADE_NONE);
	}
}

const Delegate briefingScreen = {briefingLogic, briefingDraw, sizeof(Briefing), briefingOpen, briefingClose};

static Dialog debriefingDialog(const App *app)
{
	return (Dialog){"Messages", WIDTH, (float)(campaignSelected(app)->debriefing.count * LINE_HEIGHT), 1,
	                .deafTicks = 15};
}

static void debriefingLogic(App *app)
{
	Dialog dialog = debriefingDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	skipTyping(app);
	if (menuBack(menu, "Over and out")) {
		if (screenTop(app)[-1].delegate != &briefingScreen) {
			campaignSelectNext(app);
		}
		screenPop(app);
	}
}

static void debriefingDraw(App *app)
{
	Dialog dialog = debriefingDialog(app);
	drawLines(app, dialogDraw(app, &dialog), campaignSelected(app)->debriefing.items,
	          campaignSelected(app)->debriefing.count);
}

const Delegate debriefingScreen = {debriefingLogic, debriefingDraw};

/* The planet being flown, as the content in use has it, since that holds the portraits. NULL outside the campaign. */
static const Planet *flownPlanet(const App *app)
{
	EACH (const Def *const, planet, app->content->defs[SECTION_PLANETS]) {
		if (app->run->kind == &campaignRun && strcmp((*planet)->folded, campaignSelected(app)->def.folded) == 0) {
			return (const Planet *)*planet;
		}
	}
	return NULL;
}

/* The briefing, if there is one, has the first page to itself. */
static int briefingPages(const App *app)
{
	return flownPlanet(app) && flownPlanet(app)->briefing.count > 0;
}

static int pageCount(const App *app)
{
	return maxInt(1, briefingPages(app) + (app->run->view.transcript.count + LINES_A_PAGE - 1) / LINES_A_PAGE);
}

static const Dialog transcriptDialog = {"Messages", WIDTH, LINES_A_PAGE *LINE_HEIGHT, 2};

static void transcriptOpen(App *app, void *state)
{
	*(int *)state = pageCount(app) - 1;
}

static void transcriptLogic(App *app)
{
	int *page = screenState(app, &transcriptScreen);
	Menu *menu = dialogMenu(app, &transcriptDialog);
	char shown[48];
	snprintf(shown, sizeof shown, "%s%d / %d", *page < briefingPages(app) ? "Briefing  " : "", *page + 1,
	         pageCount(app));
	menuStepper(menu, "Page", page, pageCount(app), shown);
	dialogBackRow(app, menu);
}

static void transcriptDraw(App *app)
{
	const Transcript *transcript = &app->run->view.transcript;
	int first = (*(const int *)screenState(app, &transcriptScreen) - briefingPages(app)) * LINES_A_PAGE;
	Box page = dialogDraw(app, &transcriptDialog);
	for (int i = 0; first < 0 && i < flownPlanet(app)->briefing.count; i++) {
		const Line *line = &flownPlanet(app)->briefing.items[i];
		drawSaying(app, page, i, (Saying){line->speaker, line->text, line->portrait}, SIZE_MAX);
	}
	for (int i = 0; first >= 0 && i < minInt(LINES_A_PAGE, transcript->count - first); i++) {
		drawSaying(app, page, i, transcript->items[first + i], SIZE_MAX);
	}
	if (first == 0 && transcript->count == 0) {
		drawText(app->list, boxCentre(page), body(21, INK_LABEL, ALIGN_CENTRE), "Nobody has said anything yet.");
	}
}

/* Its state is the page, from 0. */
const Delegate transcriptScreen = {transcriptLogic, transcriptDraw, sizeof(int), transcriptOpen};
