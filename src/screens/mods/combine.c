/* Ticking several mods, and putting them in order, to play them together. */
#include "app/activecontent.h"
#include "app/notice.h"
#include "screens/dialog.h"
#include "screens/mods/card.h"
#include "screens/mods/games.h"
#include "screens/mods/shelf.h"
#include "screens/screens.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ROWS = 11, FIRST_MOD_ROW = 1, TICK_BOX = 18 };

static Dialog dialogFor(const App *app)
{
	int rows = minInt(FIRST_MOD_ROW + shelfOf(app)->mods.count + 1, MOST_ROWS);
	return (Dialog){"Combine mods", 760, CARD_HEIGHT, rows, .compact = true, .hasHelp = true};
}

typedef POOL(ShelvedMod *, MAX_MODS) Ticked;

static int placeOf(const Ticked *ticked, const ShelvedMod *mod)
{
	int place = ticked->count - 1;
	while (place >= 0 && ticked->items[place] != mod) {
		place--;
	}
	return place;
}

static void toggle(App *app, Ticked *ticked, ShelvedMod *mod)
{
	int place = placeOf(ticked, mod);
	if (place != UNSET) {
		memmove(ticked->items + place, ticked->items + place + 1, (size_t)(--ticked->count - place) * sizeof(void *));
	} else if (POOL_IS_FULL(*ticked)) {
		noticeShow(app, "At most %d mods can be combined.", MAX_MODS);
	} else {
		ticked->items[ticked->count++] = mod;
	}
}

/* It starts with those that are being played. */
static void openCombine(App *app, void *state)
{
	EACH (const char *const, path, app->active->paths.files) {
		EACH (ShelvedMod, mod, shelfOf(app)->mods) {
			if (filesAreOne(mod->installed.path, *path)) {
				toggle(app, state, mod);
			}
		}
	}
}

static void modRow(App *app, Menu *menu, Ticked *ticked, ShelvedMod *mod)
{
	const Commands *commands = &menu->commands;
	const char *title = menuShowsRow(menu, menu->count) ? shelfSummary(mod)->title : "";
	int place = placeOf(ticked, mod), moved = place;
	/* The arrows at the right of a ticked row move it, and the rest of the row unticks it. */
	bool toggles = menu->count == menu->selected &&
	               (commands->confirm || (commands->click && commands->pointer.x < menu->box.x + menu->box.w / 2));
	char shown[32];
	snprintf(shown, sizeof shown, "%d of %d", place + 1, ticked->count);
	if (place == UNSET || toggles) {
		if (menuEntry(menu, title, pathName(mod->installed.path))) {
			toggle(app, ticked, mod);
		}
	} else if (menuStepper(menu, title, &moved, ticked->count, shown)) {
		ticked->items[place] = ticked->items[moved];
		ticked->items[moved] = mod;
	}
	menuHelp(menu, place == UNSET ? "Select it to tick it." : "Left and right change its place. Later mods win.");
}

static void play(App *app, const Ticked *ticked)
{
	PlayerFiles files = {0};
	EACH (ShelvedMod *const, mod, *ticked) {
		files.items[files.count++] = (*mod)->installed.path;
	}
	if (files.count == 0) {
		noticeShow(app, "Tick the mods to play first.");
	} else {
		gamePlayMods(app, files);
	}
}

static void logic(App *app)
{
	Shelf *shelf = shelfOf(app);
	Ticked *ticked = screenTop(app)->state;
	Dialog dialog = dialogFor(app);
	dialogTurnPages(app, &dialog);
	Menu *menu = dialogMenu(app, &dialog);
	menu->indent = TICK_BOX + 8;
	int index = menu->selected - FIRST_MOD_ROW;
	shelfLookAt(app, index >= 0 && index < shelf->mods.count ? &shelf->mods.items[index] : NULL);
	char count[32];
	snprintf(count, sizeof count, "%d ticked", ticked->count);
	bool plays = menuEntry(menu, "Play them together", count);
	EACH (ShelvedMod, mod, shelf->mods) {
		modRow(app, menu, ticked, mod);
	}
	dialogBackRow(app, menu);
	if (plays) {
		play(app, ticked);
	}
}

static void drawOrder(App *app, Box page, const Ticked *ticked)
{
	Buffer order = {0};
	bufferPrint(&order, "%s",
	            ticked->count > 0 ? "Starclaw" : "Tick the mods below. Each is laid over those before it.");
	EACH (ShelvedMod *const, mod, *ticked) {
		bufferPrint(&order, " + %s", shelfSummary(*mod)->title);
	}
	cardDrawText(app, page, "In this order", order.bytes);
	bufferFree(&order);
}

static void draw(App *app)
{
	const Shelf *shelf = shelfOf(app);
	const Ticked *ticked = screenTop(app)->state;
	const Menu *menu = &screenTop(app)->menu;
	Dialog dialog = dialogFor(app);
	Box page = dialogDraw(app, &dialog);
	if (shelf->seen) {
		cardDrawMod(app, page);
	} else {
		drawOrder(app, page, ticked);
	}
	int end = minInt(menu->top + menu->shown, FIRST_MOD_ROW + shelf->mods.count);
	for (int row = maxInt(menu->top, FIRST_MOD_ROW); row < end; row++) {
		Box box = menuRowBox(menu, row);
		box = (Box){box.x + 18, boxCentre(box).y - TICK_BOX / 2.0F, TICK_BOX, TICK_BOX};
		drawFill(app->list, box,
		         placeOf(ticked, &shelf->mods.items[row - FIRST_MOD_ROW]) == UNSET ? INK_DEEP : INK_GOLD);
		drawFrame(app->list, box, 1, INK_LABEL);
	}
}

const Delegate combineScreen = {logic, draw, sizeof(Ticked), openCombine};
