#include "view/modes/vertical/hud.h"

#include "view/modes/vertical/hudparts.h"

static Hud hudOf(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	return (Hud){scene, scene->list, view, stage, stage->players, info, view->backdrop.now.sector->accent};
}

void hudDrawMargins(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	/* Time stands still in the margins, so that they are redrawn only when what they say changes. */
	Scene still = *scene;
	still.seconds = 0;
	Hud hud = hudOf(&still, view, stage, info);
	bool wide = layoutHasPanels(scene->list->view);
	for (Margin margin = 0; margin < MARGIN_COUNT; margin++) {
		layoutBeginMargin(&still, margin, view->backdrop.now.sector);
		if (wide && margin <= MARGIN_RIGHT) {
			hudDrawSide(&hud, margin);
		} else if (!wide && margin == MARGIN_TOP) {
			hudDrawNarrow(&hud, false);
		} else if (!wide && margin == MARGIN_BOTTOM && -scene->list->view.y >= SPEECH_HEIGHT + 24) {
			hudDrawComms(&hud, (Box){18, FIELD_HEIGHT + 16, FIELD_WIDTH - 36, SPEECH_HEIGHT});
		}
	}
}

void hudDrawOverField(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	Hud hud = hudOf(scene, view, stage, info);
	if (!layoutHasPanels(scene->list->view)) {
		hudDrawNarrow(&hud, true);
	}
}
