/* What is dropped on the window: a mod or its link is installed, and a replay is played. */
#include "app/controls.h"
#include "app/notice.h"
#include "content/modinstall.h"
#include "content/mods.h"
#include "profile/replaystore.h"
#include "screens/screens.h"

/* Only at the title's menus or a replay is there nothing to lose by going elsewhere. */
static bool isIdle(const App *app)
{
	const Delegate *bottom = app->screens->items[0].delegate;
	return (bottom == &demoScreen || bottom == &viewerScreen) && !app->controls->typing;
}

static void install(App *app, Arena *arena, Drop drop)
{
	ModPlace place = drop.isText ? modInstallLink(arena, drop.text) : modInstall(arena, drop.text);
	if (place.problem) {
		noticeShow(app, "Can't install %s: %s", drop.isText ? "the link" : pathName(drop.text), place.problem);
		return;
	}
	noticeShow(app, place.wasThere ? "%s was installed already.%s" : "Installed %s.%s",
	           modSummary(arena, place.path).title, isIdle(app) ? "" : " It is under Mods, on the title screen.");
	if (isIdle(app)) {
		modsShow(app, place.path);
	}
}

void dropOpen(App *app, Drop drop)
{
	Arena arena = {0};
	if (drop.isText || !replayIsPath(drop.text)) {
		install(app, &arena, drop);
	} else if (isIdle(app)) {
		viewerOpen(app, drop.text);
	} else {
		noticeShow(app, "To watch a replay, drop it on the title screen.");
	}
	arenaFree(&arena);
}
