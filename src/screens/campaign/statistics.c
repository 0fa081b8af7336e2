/* The campaign's figures. */
#include "app/stack.h"
#include "screens/campaign/campaign.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/shared.h"

static const Dialog dialog = {"Statistics", 660, 4 * FIGURE_ROW + 12, 1};

static void logic(App *app)
{
	dialogBackRow(app, dialogMenu(app, &dialog));
}

static void draw(App *app)
{
	const Save *save = &app->shared->campaign->save;
	int64_t wins = 0;
	EACH (const Victory, victory, save->victories) {
		wins += victory->wins;
	}
	const Victory *here = saveVictory(save, campaignSelected(app));
	const Figure figures[] = {
		{"LAUNCHES", textThousands(save->flown)},
		{"WINS", textThousands(wins)},
		{"DEFEATS", textThousands(save->lost)},
		{"KILLS", textThousands(save->kills)},
		{"EARNED", textThousands(save->earned)},
		{"SPENT", textThousands(save->spent)},
		{"TIME FLOWN", textMinutes(save->seconds)},
		{"BEST TIME HERE", here ? textMinutes(here->bestTicks / TICK_RATE) : (Digits){"–"}},
	};
	dialogDrawFigures(app, dialogDraw(app, &dialog), figures, COUNT_OF(figures));
}

const Delegate statisticsScreen = {logic, draw};
