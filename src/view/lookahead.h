/* Has the pictures of this wave and the next decoded before they are drawn. */
#pragma once

#include "game/state.h"

typedef struct {
	int wave;
	const Boss *boss;
	POOL(int, 400) sprites;
} Lookahead;

void lookaheadTick(Lookahead *ahead, const Stage *stage);
void lookaheadDraw(DrawList *list, const Lookahead *ahead);
