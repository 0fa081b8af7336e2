#include "view/effects/courseclock.h"

#include "view/ui/layout.h"

enum { HURRY_TICKS = 10 * TICK_RATE };

/* One player's enlarged panels have no room for it. */
static bool panelsShowTime(Box view, const Stage *stage)
{
	return layoutHasPanels(view) && (stage->playerCount > 1 || layoutPanelZoom(view) == 1);
}

void courseClockDraw(const Scene *scene, const Stage *stage, const HudInfo *info, Labels *labels)
{
	bool countsDown = contentIsTimed(stage->content);
	if (!countsDown && !contentIsRush(stage->content)) {
		return;
	}
	int left = stage->content->game.arcade->timeLimit - stage->tick;
	int seconds = (countsDown ? left + TICK_RATE - 1 : info->earlierTicks + stage->tick) / TICK_RATE;
	bool hurries = countsDown && left <= HURRY_TICKS;
	/* In a narrow window the score lies along the top of the field. */
	Vec at = {FIELD_MIDDLE, layoutHasPanels(scene->list->view) ? 36 : 96};
	if (countsDown) {
		drawOutlined(scene->list, at, display(hurries ? 48 : 36, hurries ? INK_RED : WHITE, ALIGN_CENTRE),
		             textMinutes(seconds).text);
	} else if (!panelsShowTime(scene->list->view, stage)) {
		drawShadowed(scene->list, (Vec){18, 150}, display(22, INK_TEXT, ALIGN_LEFT), textMinutes(seconds).text);
	}
	labelsFix(labels);
}
