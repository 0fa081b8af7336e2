/* What can be done with the mod that was chosen from the list. */
#include "app/activecontent.h"
#include "app/notice.h"
#include "content/modinstall.h"
#include "platform/system/archive.h"
#include "screens/dialog.h"
#include "screens/mods/card.h"
#include "screens/mods/games.h"
#include "screens/mods/shelf.h"
#include "screens/screens.h"
#include "view/ui/errorpage.h"

static const Dialog removeDialog = {"Remove this mod?", 760, 150, 2};

static void errorsLogic(App *app)
{
	const Commands *commands = app->commands;
	ShelvedMod *mod = shelfOf(app)->seen;
	shelfLookAt(app, mod);
	if (commands->confirm || commands->back || commands->click || shelfCheck(app, mod)) {
		screenPop(app);
	}
}

static void errorsDraw(App *app)
{
	const char *errors = shelfOf(app)->seen->errors;
	errorPageDraw(app->list, errors ? errors : "",
	              devicesUsingTouch() ? "Tap to go back." : "Save a fix, or press Enter to go back.");
}

static const Delegate modErrorsScreen = {errorsLogic, errorsDraw};

static bool isBeingPlayed(const App *app, const char *path)
{
	bool isPlayed = false;
	EACH (const char *const, file, app->active->paths.files) {
		isPlayed |= filesAreOne(*file, path);
	}
	return isPlayed;
}

static void removeMod(App *app, const ShelvedMod *mod)
{
	bool wasPlayed = isBeingPlayed(app, mod->installed.path);
	ModPlace place = modRemove(&app->arena, mod->installed.path);
	screenPop(app);
	if (place.problem) {
		noticeShow(app, "Can't remove %s: %s.", mod->summary.title, place.problem);
		return;
	}
	screenPop(app);
	noticeShow(app, "Moved to %s", place.path);
	if (wasPlayed && gamePlayMods(app, oneFile(NULL))) {
		screenPush(app, &modsScreen);
	}
}

static void removeLogic(App *app)
{
	Menu *menu = dialogMenu(app, &removeDialog);
	if (menuBack(menu, "Keep it")) {
		screenPop(app);
	}
	if (menuButton(menu, "Remove it")) {
		removeMod(app, shelfOf(app)->seen);
	}
}

static void removeDraw(App *app)
{
	Arena arena = {0};
	const char *folder = modsRemovedFolder(&arena);
	cardDrawText(
		app, dialogDraw(app, &removeDialog), shelfOf(app)->seen->summary.title,
		arenaPrint(&arena, "Its scores and saves are kept, and its files are moved to:\n%s", folder ? folder : ""));
	arenaFree(&arena);
}

static const Delegate removeScreen = {removeLogic, removeDraw};

/* The editor can't write into a zip, or into the game's own folder. */
static bool needsCopy(const InstalledMod *mod)
{
	return mod->isShipped || (fileIsPlain(mod->path) && archiveIsPath(mod->path));
}

static void edit(App *app, const InstalledMod *mod)
{
	Arena *arena = &app->arena;
	ModPlace place =
		needsCopy(mod) ? modInstallUnpacked(arena, mod->path) : (ModPlace){arenaPrint(arena, "%s", mod->path)};
	const char *file = place.problem ? NULL : modMainFile(arena, place.path, &place.problem);
	if (place.problem) {
		noticeShow(app, "Can't edit %s: %s.", mod->name, place.problem);
	} else if (editorOpen(app, file) && needsCopy(mod)) {
		noticeShow(app, "Editing a copy, in %s", place.path);
	}
}

static Dialog dialogFor(const App *app)
{
	return (Dialog){"Mods", 760, CARD_HEIGHT, shelfOf(app)->seen->installed.isShipped ? 3 : 4, .hasHelp = true};
}

static void logic(App *app)
{
	ShelvedMod *mod = shelfOf(app)->seen;
	shelfLookAt(app, mod);
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	if (menuButton(menu, mod->errors ? "Show its errors" : "Play")) {
		if (shelfCheck(app, mod)) {
			gamePlayMods(app, oneFile(mod->installed.path));
		} else {
			screenPush(app, &modErrorsScreen);
		}
		return;
	}
	menuHelp(menu, mod->errors ? "If it builds on another mod, combine the two." : NULL);
	if (menuButton(menu, "Edit")) {
		edit(app, &mod->installed);
		return;
	}
	menuHelp(menu, needsCopy(&mod->installed) ? "Makes a copy in your mods folder, and edits that." : NULL);
	if (!mod->installed.isShipped) {
		dialogLinkRow(app, menu, "Remove…", &removeScreen);
	}
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	Dialog dialog = dialogFor(app);
	cardDrawMod(app, dialogDraw(app, &dialog));
}

const Delegate modScreen = {logic, draw};
