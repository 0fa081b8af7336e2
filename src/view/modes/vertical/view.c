/* The picture of the vertical game: a fixed field over a scrolling sector. */
#include "game/modes/vertical/flight.h"
#include "game/ship/player.h"
#include "view/missionhud.h"
#include "view/modes/vertical/hud.h"
#include "view/shipview.h"
#include "view/ui/theme.h"

enum { FORESIGHT_WORK = 1000000, FORESIGHT_TICKS = 4 * TICK_RATE, DOT_EVERY = 5, MOST_PATHS = 200 };

static Vec camera(const Scene *scene, const StageView *view, const Stage *stage)
{
	(void)scene;
	(void)view;
	return boxCentre(stage->sight);
}

static void drawBackdrop(const Scene *scene, const StageView *view, const Stage *stage, float brightness)
{
	(void)stage;
	backdropDraw(scene, &view->backdrop, brightness);
}

static void drawPathAhead(DrawList *list, const Stage *stage, Entity copy)
{
	int age = stage->tick - copy.born;
	Ledger ledger = SCRATCH_LEDGER(FORESIGHT_WORK);
	for (int ahead = 1;
	     ahead <= FORESIGHT_TICKS && flightStep(&copy, age + ahead, playerNearest(stage, copy.pos)->pos, ledger);
	     ahead++) {
		if ((age + ahead) % DOT_EVERY == 0) {
			drawFill(list, (Box){copy.pos.x - 1.5F, copy.pos.y - 1.5F, 3, 3},
			         faded(INK_CYAN, 1 - 0.7F * fraction(ahead, FORESIGHT_TICKS)));
		}
	}
}

static void drawPaths(DrawList *list, const Stage *stage)
{
	int paths = 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entityIsEnemy(entity) && !entity->enemy.seat.def && paths++ < MOST_PATHS) {
			drawPathAhead(list, stage, *entity);
		}
	}
}

static void planTouch(TouchPlan *plan, const Stage *stage)
{
	plan->gesture = GESTURE_DRAG;
	shipViewAddTouchButtons(plan, stage);
}

const ModeView verticalView = {
	.buttons = shipButtons,
	.reviewsDeaths = true,
	.rewinds = true,
	.fliesShips = true,
	.camera = camera,
	.drawBackdrop = drawBackdrop,
	.drawWorld = shipViewDrawWorld,
	.drawHud = hudDrawOverField,
	.describe = missionDescribeHull,
	.planTouch = planTouch,
	.drawMargins = hudDrawMargins,
	.inspect = drawPaths,
};
