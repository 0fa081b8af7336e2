/* A ware's card in the hangar: its picture, and the numbers that it changes. */
#pragma once

#include "app/state.h"
#include "profile/outfit.h"

enum { PRIZE_HEIGHT = 56 };

/* The save's outfit without the ware and with it. Where there is a level to buy, they differ by that one. */
typedef struct {
	Outfit before, after;
} Fitting;

Fitting wareFitting(const Save *save, const Content *content, const Ware *ware);
void wareDrawPicture(App *app, const Ware *ware, Vec at, float side);
void wareDrawCard(App *app, Box box, const Save *save, const Ware *ware);
/* At the top of the box. */
void wareDrawPrize(App *app, Box box, const Ware *ware, bool isWon);
