/* Asks for a new mod's title, and opens the editor on it. */
#include "app/notice.h"
#include "content/modinstall.h"
#include "content/mods.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/textentry.h"

enum { LONGEST_TITLE = 24 };

#define USUAL_TITLE "My mod"

static const Dialog dialog = {"Name your mod", 680, 126, 1};
static const Delegate newModScreen;

typedef struct {
	TextEntry title;
	bool copiesGame;
} NewMod;

static void start(App *app, const NewMod *mod)
{
	Arena *arena = &app->arena;
	const char *title = *textFold(arena, mod->title.text) ? mod->title.text : USUAL_TITLE;
	ModPlace place = modMakeFolder(arena, modNameFor(arena, title));
	if (place.problem) {
		noticeShow(app, "Can't start a mod: %s.", place.problem);
	} else {
		editorOpenNew(app, arenaPrint(arena, "%s/" MOD_FILE, place.path), title, mod->copiesGame);
	}
}

static void logic(App *app)
{
	NewMod *mod = screenState(app, &newModScreen);
	textEntryEdit(app, &mod->title);
	if (menuButton(dialogMenu(app, &dialog), "Open the editor")) {
		start(app, mod);
	} else if (app->commands->back) {
		screenPop(app);
	}
}

static void draw(App *app)
{
	const NewMod *mod = screenState(app, &newModScreen);
	textEntryDraw(app, &mod->title, dialogDraw(app, &dialog));
}

static const Delegate newModScreen = {logic, draw, sizeof(NewMod), .planTouch = textEntryPlanTouch};

void newModShow(App *app, bool copiesGame)
{
	NewMod *mod = screenPush(app, &newModScreen);
	*mod = (NewMod){textEntryStart(USUAL_TITLE, LONGEST_TITLE), copiesGame};
}
