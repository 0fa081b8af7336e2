/* A planet's briefing before launch, and the messages that follow a win. */
#include "app/stack.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/missions.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/shared.h"

#include <string.h>

enum { LINE_HEIGHT = 128, BYTES_A_TICK = 3 };

/* Each is typed out once the one before has been. */
static void drawLines(App *app, Box page, const Line *lines, int count)
{
	Scene scene = dialogScene(app);
	int shown = (screenTop(app)->age + 1) * BYTES_A_TICK;
	for (int i = 0; i < count && shown > 0; shown -= (int)strlen(lines[i++].text) + 30) {
		float y = page.y + (float)(i * LINE_HEIGHT);
		drawFitted(app->list, (Vec){page.x, y + 8}, display(16, INK_CYAN, ALIGN_LEFT), page.w, lines[i].speaker);
		drawSpeech(&scene, (Box){page.x, y + 24, page.w, LINE_HEIGHT - 38}, lines[i].portrait, lines[i].text,
		           (size_t)shown);
	}
}

static bool hasMessages(const App *app)
{
	return saveVictory(&app->shared->campaign->save, campaignSelected(app)) &&
	       campaignSelected(app)->debriefing.count > 0;
}

static Dialog briefingDialog(const App *app)
{
	return (Dialog){campaignSelected(app)->title, 740, (float)(campaignSelected(app)->briefing.count * LINE_HEIGHT),
	                2 + hasMessages(app)};
}

static void briefingLogic(App *app)
{
	Dialog dialog = briefingDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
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
	Dialog dialog = briefingDialog(app);
	drawLines(app, dialogDraw(app, &dialog), campaignSelected(app)->briefing.items,
	          campaignSelected(app)->briefing.count);
}

const Delegate briefingScreen = {briefingLogic, briefingDraw};

static Dialog debriefingDialog(const App *app)
{
	return (Dialog){"Messages", 740, (float)(campaignSelected(app)->debriefing.count * LINE_HEIGHT), 1,
	                .deafTicks = 15};
}

static void debriefingLogic(App *app)
{
	Dialog dialog = debriefingDialog(app);
	if (menuBack(dialogMenu(app, &dialog), "Over and out")) {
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
