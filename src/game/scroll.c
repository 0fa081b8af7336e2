#include "game/scroll.h"

enum { EASING_TICKS = 90, PLACE_FADE_TICKS = 80 };

void scrollChange(Stage *stage, float speed, const Place *place)
{
	Scroll *scroll = &stage->scroll;
	scroll->wanted = perTick(speed);
	scroll->speed = stage->tick == 0 ? scroll->wanted : scroll->speed;
	scroll->change = fabsf(scroll->wanted - scroll->speed) / EASING_TICKS;
	if (place != scroll->place) {
		scroll->place = place;
		scroll->placeBegan = scroll->distance;
		scroll->placeTick = stage->tick;
	}
}

void scrollTick(Stage *stage)
{
	Scroll *scroll = &stage->scroll;
	scroll->speed = approach(scroll->speed, scroll->wanted, scroll->change);
	scroll->distance += (double)scroll->speed;
}

float scrollPlaceOpacity(const Stage *stage)
{
	return fraction(stage->tick - stage->scroll.placeTick, PLACE_FADE_TICKS);
}

float scrollOpacity(const Stage *stage, int since)
{
	return since < stage->scroll.placeTick ? 1 - scrollPlaceOpacity(stage) : 1;
}
