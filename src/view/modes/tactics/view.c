#include "view/modes/tactics/tacticsview.h"

enum { SIDE_ROOM = 30, SCROLL_MARGIN = 100 };

#define CAMERA_EASE 0.12F

/* Scrolling ahead of the cursor would slide the board from under a mouse. */
static float scrollMargin(const Battle *battle)
{
	if (battle->ghostsTurn) {
		return 2.5F * SCROLL_MARGIN;
	}
	return battle->cursorLeads ? SCROLL_MARGIN : 0;
}

/* The camera moves only as far as it must to keep the action clear of the edges and the HUD. */
static void moveCamera(StageView *view, const Stage *stage, bool jumped)
{
	const Battle *battle = battleOf(stage);
	Camera *camera = &tacticsViewOf(view)->camera;
	Vec subject = battleSubject(stage), before = boxCentre(camera->shown);
	if (jumped) {
		*camera = (Camera){stage->sight, .focus = subject};
	} else if (battle->pickedOn == stage->tick) {
		camera->focus = battle->pickedAt;
	}
	Box room = {subject.x - SIGHT_WIDTH / 2.0F, subject.y - SIGHT_HEIGHT / 2.0F + HUD_BELOW, SIGHT_WIDTH,
	            SIGHT_HEIGHT - HUD_ABOVE - HUD_BELOW};
	camera->focus = boxClamp(boxGrown(room, -scrollMargin(battle)), camera->focus);
	Box extent = worldExtent(stage),
		limits = {-SIDE_ROOM, -HUD_ABOVE, extent.w + 2 * SIDE_ROOM, extent.h + HUD_ABOVE + HUD_BELOW};
	view->sight = camera->shown = boxFollow(camera->shown, camera->focus, jumped ? 1 : CAMERA_EASE, limits);
	camera->step = jumped ? (Vec){0} : vecSub(boxCentre(camera->shown), before);
}

static Vec cameraCentre(const Scene *scene, const StageView *view, const Stage *stage)
{
	(void)stage;
	const Camera *camera = &tacticsViewOf(view)->camera;
	return sceneAt(scene, boxCentre(camera->shown), camera->step);
}

static void describe(Buffer *out, const Stage *stage)
{
	bufferPrint(out, "Turns %d  ·  Mages %d", battleOf(stage)->turn, stageStanding(stage, stage->players).left);
}

_Static_assert(sizeof(TacticsView) <= MAX_MODE_VIEW_STATE, "raise MAX_MODE_VIEW_STATE");

const ModeView tacticsView = {
	.fillsWindow = true,
	.leastWidth = SIGHT_WIDTH,
	.footHeight = HUD_BELOW - HUD_PAD,
	.camera = cameraCentre,
	.drawBackdrop = mapDrawBackdrop,
	.drawWorld = tacticsDrawBoard,
	.drawHud = tacticsDrawHud,
	.describe = describe,
	.planTouch = tacticsPlanTouch,
	.tick = moveCamera,
	.hear = tacticsHear,
	.drawControls = tacticsDrawButtons,
	.command = tacticsCommand,
	.nextInput = tacticsNextOrder,
};
