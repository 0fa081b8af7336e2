/* Tells the player, once, what a save has been given because the hangar has changed since it was written. */
#include "profile/migrate/saves.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/hangar.h"
#include "screens/dialog.h"
#include "screens/shared.h"

typedef struct {
	int refund;
	bool hasNewPrizes;
} Restock;

static const Dialog dialog = {"The hangar has new stock", 700, 190, 1, .deafTicks = 15};
static const Delegate restockScreen;

static int listPrizes(const App *app, Buffer *names)
{
	int count = 0;
	EACH (const Ware, ware, app->content->game.campaign->stock) {
		if (ware->prize && wareIsOffered(app->content, ware) && saveOwns(&app->shared->campaign->save, ware)) {
			bufferPrint(names, "%s%s", count++ ? ", " : "", ware->title);
		}
	}
	return count;
}

void hangarTakeStock(App *app)
{
	Save *save = &app->shared->campaign->save;
	Buffer names = {0};
	Restock restock = {migrateUpgrades(save, app->content->game.campaign) + saveSellUnstocked(save, app->content),
	                   migrateHasNewPrizes(save) && listPrizes(app, &names) > 0};
	bufferFree(&names);
	if (restock.refund > 0 || restock.hasNewPrizes) {
		campaignSave(app);
		*(Restock *)screenPush(app, &restockScreen) = restock;
	}
}

static void logic(App *app)
{
	if (menuBack(dialogMenu(app, &dialog), "Understood")) {
		screenPop(app);
	}
}

static void draw(App *app)
{
	const Restock *restock = screenState(app, &restockScreen);
	Buffer text = {0};
	if (restock->refund > 0) {
		bufferPrint(&text,
		            "Your old upgrades have been bought back for all that you paid: %s catnip. Spend it in the "
		            "hangar before you fly. ",
		            textThousands(restock->refund).text);
	}
	if (restock->hasNewPrizes) {
		bufferPrint(&text, "Your wins have earned these prizes: ");
		listPrizes(app, &text);
		bufferPrint(&text, ".");
	}
	drawParagraph(app->list, dialogDraw(app, &dialog), body(21, INK_TEXT, ALIGN_LEFT), bufferText(&text), SIZE_MAX);
	bufferFree(&text);
}

static const Delegate restockScreen = {logic, draw, sizeof(Restock)};
