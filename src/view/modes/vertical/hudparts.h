/* Private to the vertical HUD: what its side panels (panels.c) and its slim overlay (slim.c) share. */
#pragma once

#include "game/ship/player.h"
#include "view/stageview.h"
#include "view/ui/layout.h"

enum { SPEECH_HEIGHT = 84 };

typedef struct {
	const Scene *scene;
	DrawList *list;
	const StageView *view;
	const Stage *stage;
	const Player *player;
	const HudInfo *info;
	Color accent;
	Vec next; /* where the next panel goes */
} Hud;

static inline Vec leftOf(Box box, float y)
{
	return (Vec){box.x, box.y + y};
}

static inline Vec rightOf(Box box, float y)
{
	return (Vec){box.x + box.w, box.y + y};
}

static inline int64_t hudShownScore(const Hud *hud)
{
	return hud->view->players[hud->player->index].shownScore;
}

void hudDrawPoints(const Hud *hud, Vec at, TextStyle style, float width, int64_t points);
/* The way to the next multiplier, with the time until the chain falls under it. */
void hudDrawChainBars(const Hud *hud, Box bar);
/* Five rising bars, of which three are lit at the difficulty's own rank. Returns whether rank moves in this data. */
bool hudDrawRank(const Hud *hud, Vec left);
/* Each power-up's icon and level, in a row. */
void hudDrawKit(const Hud *hud, Box box);
/* The sector's waves. */
void hudDrawTrack(const Hud *hud, Box box, float y);
void hudDrawComms(const Hud *hud, Box box);

void hudDrawSide(Hud *hud, Margin side);
void hudDrawNarrow(Hud *hud, bool onField);
