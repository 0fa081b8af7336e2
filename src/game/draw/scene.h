/* How the rules' objects put themselves on a draw list. */
#pragma once

#include "content/content.h"

typedef struct {
	DrawList *list;
	const Content *content;
	float lag;             /* how far to draw things behind their place, in ticks: smooths displays faster than 60 Hz */
	float seconds;         /* drives looping animations */
	bool showHitbox, calm; /* calm: no strong flashes */
} Scene;

enum { FRAME_BY_TIME = -1 };

typedef struct {
	Vec at, heading;
	float seconds, scale;
	Color color;
	int frame, phase;
	bool additive;
	bool turned; /* it faces its heading even if its sprite doesn't turn */
	bool flipped;
	Color tint; /* as for drawTint */
	Vec aim;    /* for the parts that aim; if it is zero, they don't */
} Pose;

static inline Vec sceneAt(const Scene *scene, Vec pos, Vec step)
{
	return vecAlong(pos, step, -scene->lag);
}

/* Whether that place on the stage is in view, or within `margin` of it. */
static inline bool sceneShows(const Scene *scene, Vec at, float margin)
{
	return boxHolds(boxGrown(scene->list->view, margin), vecAdd(at, scene->list->offset));
}

static inline Pose poseAt(const Scene *scene, Vec at)
{
	return (Pose){at, DOWN, scene->seconds, 1, WHITE, FRAME_BY_TIME, 1, false};
}

void sceneSprite(const Scene *scene, const Sprite *sprite, Pose pose);
void sceneFitted(const Scene *scene, const Sprite *sprite, Vec at, float width, Color color);
/* The same for a built-in sprite. */
void sceneIcon(const Scene *scene, SpriteId id, Vec at, float width, Color color);
/* The size of one frame on the field. */
Vec spriteSize(const Sprite *sprite);
