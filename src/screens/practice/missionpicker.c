/* Choosing a mission to practise, whether or not a campaign has reached it. */
#include "app/stack.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/missions.h"
#include "screens/dialog.h"
#include "screens/practice/practice.h"
#include "screens/practice/practiceruns.h"
#include "screens/screens.h"
#include "screens/shared.h"

static Dialog dialogFor(const App *app)
{
	return (Dialog){"Practise a mission", 740, 0, minInt(campaignPlanetCount(app) + 1, 14), .compact = true};
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	const Planet *chosen = NULL;
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		const Planet *planet = campaignPlanet(app, i);
		chosen = menuEntry(menu, planet->title, planet->subtitle ? planet->subtitle : "") ? planet : chosen;
	}
	if (menuBack(menu, "Back")) {
		screenPop(app);
	} else if (chosen && missionUse(app, chosen, wavePickerShow)) {
		practiceStartMission(app, app->shared->practice->choice.difficulty);
	}
}

static void draw(App *app)
{
	Dialog dialog = dialogFor(app);
	dialogDraw(app, &dialog);
}

const Delegate missionPickerScreen = {logic, draw};
