#include "view/effects/lessons.h"

#include "game/schedule.h"
#include "game/ship/pounce.h"
#include "view/effects/banners.h"
#include "view/ui/keys.h"

enum { CONTROLS_TICKS = 9 * TICK_RATE, FADE_TICKS = 30, CONTROLS_Y = 680, POUNCE_Y = 490 };

static void drawControls(const Scene *scene, const Options *options, const Stage *stage)
{
	const Hint hints[] = {keysMoveHint(options), keysHint(options, ACTION_FIRE), keysHint(options, ACTION_FOCUS),
	                      keysHint(options, ACTION_BOMB), keysHint(options, ACTION_POUNCE)};
	keysDrawHints(scene->list, (Vec){FIELD_MIDDLE, CONTROLS_Y}, 18,
	              fadeInAndOut(stage->tick, CONTROLS_TICKS, FADE_TICKS), hints,
	              COUNT_OF(hints) - !pounceIsOffered(stage));
}

static void drawPounce(const Scene *scene, Hint key, int ticksLeft)
{
	float opacity = fraction(minInt(ticksLeft, 3 * (POUNCE_LESSON_TICKS - ticksLeft)), FADE_TICKS);
	TextStyle style = body(19, faded(WHITE, opacity), ALIGN_CENTRE);
	drawFill(scene->list, (Box){0, POUNCE_Y - 74, FIELD_WIDTH, 126}, faded(INK_DEEP, 0.45F * opacity));
	keysDrawHints(scene->list, (Vec){FIELD_MIDDLE, POUNCE_Y - 42}, 24, opacity, &key, 1);
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, POUNCE_Y}, style, "Grazes and close kills have filled your meter.");
	style.color = faded(INK_GOLD, opacity);
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, POUNCE_Y + 28}, style,
	             "Pounce when the screen is full: each enemy's bullets turn to gems as it dies.");
}

void lessonsDraw(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info, Labels *labels)
{
	/* Two players are shown their controls as they come together. */
	bool isAlone = stage->playerCount == 1;
	if (isAlone && stage->wave.number == 1 && stage->tick < CONTROLS_TICKS) {
		drawControls(scene, view->options, stage);
		labelsPlace(labels, (Vec){0, 30}, 3);
	}
	EACH_PLAYER (const Player, player, stage) {
		int left = view->players[player->index].lessonUntil - view->ticks;
		if (left > 0 && !bannerSpansField(view) && waveSector(stage->content, stage->wave.number) == 0) {
			Hint own = {{controlLabel(info->pounceKeys[player->index])},
			            player->index == 0 ? "1P: Pounce" : "2P: Pounce"};
			drawPounce(scene, isAlone ? keysHint(view->options, ACTION_POUNCE) : own, left);
			labelsPlace(labels, (Vec){0, 40}, 5);
			return;
		}
	}
}
