/* The Mods menu: the list of what is installed, under the ways to make more. */
#include "app/notice.h"
#include "platform/system/sharing.h"
#include "screens/dialog.h"
#include "screens/mods/card.h"
#include "screens/mods/shelf.h"
#include "screens/screens.h"

#include <stdio.h>

enum { MOST_ROWS = 11, REFRESH_EVERY = 30 };
enum { COMBINE_ROW, NEW_ROW, COPY_ROW, LINK_ROW, FOLDER_ROW, FILE_ROW };

/* Where there is no mods folder to open, two rows ask for a folder or a file. */
static int firstModRow(void)
{
	return 1 + (sharingHasFolders() ? FOLDER_ROW : FILE_ROW);
}

static Dialog dialogFor(const App *app)
{
	int rows = minInt(firstModRow() + shelfOf(app)->mods.count + 1, MOST_ROWS);
	return (Dialog){"Mods", 760, CARD_HEIGHT, rows, .compact = true, .hasHelp = true};
}

typedef struct {
	const char *label, *about;
} ActionRow;

static ActionRow actionAt(int row)
{
	static const ActionRow rows[] = {
		{"Combine mods…", "Play several at once. Each is laid over those before it."},
		{"New mod", "Opens the editor on a new mod."},
		{"Edit a copy of the game", "Opens the editor on a new mod that starts with Starclaw's own waves."},
		{"Paste a link", "Installs the mod in a link that you have copied. The editor's Copy link makes one."},
		{"Add a mod's folder…", "Installs a copy of the folder. You can also drop it on this page."},
		{"Add a mod's zip or JSON file…", "Installs a copy of the file. You can also drop it on this page."}};
	static const ActionRow folder = {
		"Open the mods folder", "To install a mod, drop its zip, folder or JSON file on this window, or put it in:"};
	return row == FOLDER_ROW && sharingHasFolders() ? folder : rows[row];
}

void modsShow(App *app, const char *path)
{
	Buffer wanted = {0};
	bufferPrint(&wanted, "%s", path ? path : "");
	titleShow(app);
	Shelf *shelf = screenPush(app, &modsScreen);
	shelf->wanted = wanted;
}

static void showFolder(App *app, const char *folder)
{
	const char *problem = folder ? folderMake(folder) : "there is none";
	problem = problem ? problem : folderShow(folder);
	if (problem) {
		noticeShow(app, "Can't open the mods folder: %s.", problem);
	}
}

/* The path may also be that of the mod's main file. */
static int rowOf(const Shelf *shelf, const char *path)
{
	Arena arena = {0};
	int row = UNSET;
	for (int i = 0; i < shelf->mods.count && *path; i++) {
		const char *own = shelf->mods.items[i].installed.path;
		row = filesAreOne(own, path) || filesAreOne(own, pathFolder(&arena, path)) ? firstModRow() + i : row;
	}
	arenaFree(&arena);
	return row;
}

/* The selection stays with its mod as others come and go. */
static void refresh(Shelf *shelf, Menu *menu)
{
	bool isFirst = shelf->stamp == 0, wasOnBack = menu->selected == firstModRow() + shelf->mods.count;
	if (shelf->seen) {
		bufferPrint(&shelf->wanted, "%s", shelf->seen->installed.path);
	}
	if (shelfRefresh(shelf)) {
		int row = rowOf(shelf, bufferText(&shelf->wanted));
		menu->count = firstModRow() + shelf->mods.count + 1;
		menu->selected = row != UNSET ? row
		                 : isFirst    ? (shelf->mods.count > 0 ? firstModRow() : NEW_ROW)
		                 : wasOnBack  ? menu->count - 1
		                              : minInt(menu->selected, menu->count - 1);
	}
	bufferClear(&shelf->wanted);
}

static void modRow(App *app, Menu *menu, ShelvedMod *mod)
{
	const char *title = menuShowsRow(menu, menu->count) ? shelfSummary(mod)->title : "";
	const char *note = mod->errors ? "broken" : mod->installed.isShipped ? "example" : pathName(mod->installed.path);
	if (menuEntry(menu, title, note)) {
		screenPush(app, &modScreen);
	}
}

static void logic(App *app)
{
	Shelf *shelf = shelfOf(app);
	Screen *screen = screenTop(app);
	if (screen->justShown || screen->age % REFRESH_EVERY == 0) {
		refresh(shelf, &screen->menu);
	}
	Dialog dialog = dialogFor(app);
	dialogTurnPages(app, &dialog);
	Menu *menu = dialogMenu(app, &dialog);
	int index = menu->selected - firstModRow();
	shelfLookAt(app, index >= 0 && index < shelf->mods.count ? &shelf->mods.items[index] : NULL);
	dialogLinkRow(app, menu, actionAt(COMBINE_ROW).label, &combineScreen);
	if (menuButton(menu, actionAt(NEW_ROW).label)) {
		newModShow(app, false);
	}
	if (menuButton(menu, actionAt(COPY_ROW).label)) {
		newModShow(app, true);
	}
	if (menuButton(menu, actionAt(LINK_ROW).label)) {
		sharingPasteLink();
	}
	if (sharingHasFolders() && menuButton(menu, actionAt(FOLDER_ROW).label)) {
		showFolder(app, shelf->folder);
	}
	for (int row = FOLDER_ROW; row <= FILE_ROW && !sharingHasFolders(); row++) {
		if (menuButton(menu, actionAt(row).label)) {
			sharingChoose(row == FOLDER_ROW);
		}
	}
	EACH (ShelvedMod, mod, shelf->mods) {
		modRow(app, menu, mod);
	}
	dialogBackRow(app, menu);
	menu->help = sharingHasFolders() ? shelf->folder : NULL;
}

static void draw(App *app)
{
	const Shelf *shelf = shelfOf(app);
	Dialog dialog = dialogFor(app);
	Box page = dialogDraw(app, &dialog);
	int selected = screenTop(app)->menu.selected, row = minInt(selected, firstModRow() - 1);
	if (shelf->seen) {
		cardDrawMod(app, page);
		return;
	}
	char text[1024];
	snprintf(text, sizeof text, "%s\n%s", actionAt(row).about,
	         row == FOLDER_ROW && sharingHasFolders() && shelf->folder ? shelf->folder : "");
	cardDrawText(app, page, selected == row ? actionAt(row).label : "More mods", text);
}

static void closeShelf(void *state)
{
	shelfFree(state);
}

const Delegate modsScreen = {logic, draw, sizeof(Shelf), .close = closeShelf};
