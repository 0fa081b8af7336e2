/* A sector's parallax layers and streaming stars, and the jump from one sector to the next. */
#pragma once

#include "game/draw/scene.h"

typedef struct {
	const Sector *sector, *next;
	int ticks;
	float starTravel, jump; /* jump rises to 1 in the dark between two sectors */
	float rush;             /* from 0 to 1: the stars race by */
} Backdrop;

/* `upcoming` is not shown; its images are loaded early. A zeroed backdrop shows `wanted` at once. */
void backdropTick(Backdrop *backdrop, const Sector *wanted, const Sector *upcoming);
void backdropDraw(const Scene *scene, const Backdrop *backdrop, float brightness);
/* Makes the area's sides glow. `strength` is from 0 to 1. */
void backdropDrawLight(DrawList *list, Box area, Color color, float strength);
/* Covers the whole view with copies of the sprite. */
void backdropTile(const Scene *scene, const Sprite *sprite, Vec scrolled);
