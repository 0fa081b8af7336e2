#include "game/state.h"

void stageEmit(const Stage *stage, Event event)
{
	if (stage->listener.hear) {
		event.tick = stage->tick;
		stage->listener.hear(stage->listener.context, &event);
	}
}

void stageSay(const Stage *stage, const char *text)
{
	/* A script's line outranks a wave's or a boss's. */
	if (text && *text && stage->tick >= stage->messageUntil) {
		stageEmit(stage, (Event){EVENT_MESSAGE, .name = "Mittens", .text = text,
		                         .portrait = stage->content->sprites[SPRITE_MITTENS]});
	}
}

void stageConverse(const Stage *stage, Dialogue dialogue)
{
	EACH (const Remark, remark, dialogue) {
		stageEmit(stage, (Event){EVENT_MESSAGE, .name = remark->speaker, .text = remark->text, .detail = true,
		                         .portrait = remark->portrait});
	}
}
