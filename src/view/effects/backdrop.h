/* The scenery's parallax layers and streaming stars, the fade from one place to the next, and the jump between sectors.
 */
#pragma once

#include "game/draw/scene.h"
#include "game/state.h"

typedef struct {
	const Sector *sector;
	const Place *place; /* NULL for the sector's own scenery */
	double began;       /* the scroll's distance as it began */
} Scenery;

typedef struct {
	Scenery now, before, next; /* `before` is zeroed unless it is being covered. */
	double distance;
	float speed;            /* the scroll's, in pixels a tick */
	float fade;             /* rises to 1 as `now` covers `before` */
	float starTravel, jump; /* jump rises to 1 in the dark between two sectors */
	float rush;             /* from 0 to 1: the stars race by */
	const Sprite *emblem;   /* the backdrop of a boss's attack */
	float emblemFade;
} Backdrop;

/* A zeroed backdrop shows the stage's scenery at once. */
void backdropTick(Backdrop *backdrop, const Stage *stage);
/* After a jump in time. */
void backdropCut(Backdrop *backdrop);
void backdropDraw(const Scene *scene, const Backdrop *backdrop, float brightness);
/* Makes the area's sides glow. `strength` is from 0 to 1. */
void backdropDrawLight(DrawList *list, Box area, Color color, float strength);
/* Covers the whole view with copies of the sprite. */
void backdropTile(const Scene *scene, const Sprite *sprite, Vec scrolled);
