#include "screens/mods/games.h"

#include "app/activecontent.h"
#include "app/settings.h"
#include "app/startup.h"
#include "content/mods.h"
#include "profile/scores.h"
#include "screens/campaign/missions.h"
#include "screens/screens.h"

void gameAdoptContent(App *app)
{
	activeMakeOwn(app);
	app->settings->course = COURSE_ARCADE;
	app->settings->shipIsGiven[0] = app->settings->shipIsGiven[1] = false;
	scoresLoad(app->scores, app->store);
	sharedStateRenew(app);
}

bool gamePlayMods(App *app, PlayerFiles files)
{
	if (!activeLoad(app, app->active->paths.folder, files, COURSE_ARCADE)) {
		return false;
	}
	if (app->content->mission) {
		missionFly(app, HUMAN);
	} else {
		gameAdoptContent(app);
		titleShow(app);
	}
	return true;
}

const char *gameTitle(const App *app, Arena *arena)
{
	const char *titles = "";
	for (int i = 0; i < app->active->paths.files.count; i++) {
		titles = modTitlesJoin(arena, titles, app->active->paths.titles[i]);
	}
	return titles;
}
