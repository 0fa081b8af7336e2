/* A planet's briefing before launch, and the messages that follow a win. */
#include "screens/dialog.h"
#include "screens/screens.h"

#include <string.h>

enum { LINE_HEIGHT = 128, BYTES_A_TICK = 3 };

static const Planet *planetOf(const App *app)
{
	return campaignPlanet(app, app->campaign.planet);
}

/* Each is typed out once the one before has been. */
static void drawLines(App *app, Box page, const Line *lines, int count)
{
	Scene scene = appScene(app);
	int shown = (appScreen(app)->age + 1) * BYTES_A_TICK;
	for (int i = 0; i < count && shown > 0; shown -= (int)strlen(lines[i++].text) + 30) {
		float y = page.y + (float)(i * LINE_HEIGHT);
		drawFitted(&app->list, (Vec){page.x, y + 8}, display(16, INK_CYAN, ALIGN_LEFT), page.w, lines[i].speaker);
		drawSpeech(&scene, (Box){page.x, y + 24, page.w, LINE_HEIGHT - 38}, lines[i].portrait, lines[i].text,
		           (size_t)shown);
	}
}

static bool hasMessages(const App *app)
{
	return saveVictory(&app->campaign.save, planetOf(app)) && planetOf(app)->debriefing.count > 0;
}

static Dialog briefingDialog(const App *app)
{
	return (Dialog){planetOf(app)->title, 740, (float)(planetOf(app)->briefing.count * LINE_HEIGHT),
	                2 + hasMessages(app)};
}

static void briefingLogic(App *app)
{
	Dialog dialog = briefingDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	if (menuButton(menu, "Launch")) {
		campaignLaunch(app);
	}
	if (hasMessages(app) && menuButton(menu, "Messages")) {
		appPush(app, &debriefingScreen);
	}
	dialogBackRow(app, menu);
}

static void briefingDraw(App *app)
{
	Dialog dialog = briefingDialog(app);
	drawLines(app, dialogDraw(app, &dialog), planetOf(app)->briefing.items, planetOf(app)->briefing.count);
}

const Delegate briefingScreen = {briefingLogic, briefingDraw};

static Dialog debriefingDialog(const App *app)
{
	return (Dialog){"Messages", 740, (float)(planetOf(app)->debriefing.count * LINE_HEIGHT), 1, .deafTicks = 15};
}

static void debriefingLogic(App *app)
{
	Dialog dialog = debriefingDialog(app);
	if (menuBack(dialogMenu(app, &dialog), "Over and out")) {
		if (appScreen(app)[-1].delegate != &briefingScreen) {
			campaignSelectNext(app);
		}
		appPop(app);
	}
}

static void debriefingDraw(App *app)
{
	Dialog dialog = debriefingDialog(app);
	drawLines(app, dialogDraw(app, &dialog), planetOf(app)->debriefing.items, planetOf(app)->debriefing.count);
}

const Delegate debriefingScreen = {debriefingLogic, debriefingDraw};
