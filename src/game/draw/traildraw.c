#include "game/draw/traildraw.h"

#include "game/fire/lasers.h"
#include "game/fire/trails.h"

/* The picture has a glow outside the beam's rim. */
#define PICTURE_WIDTH 2.0F
/* A point is left out if the ribbon would pass this near it anyway, in pixels. */
#define LEEWAY 0.2F

typedef struct {
	Vec at;
	float width;
} Joint;

/* Between ticks, each end is drawn a little way back along the path. */
static Joint jointAt(const Scene *scene, const Stage *stage, const CurvedLaser *trail, int age, float scale)
{
	Vec at = *trailPoint(stage->trails, trail, age);
	bool moves = age == 0 ? !trail->drains : age == trail->count - 1;
	if (moves && age + 1 < trailKnownPoints(trail) && trailJoins(stage, trail, age)) {
		at = vecMix(at, *trailPoint(stage->trails, trail, age + 1), scene->lag);
	}
	return (Joint){at, trailWidthAt(trail, age) * scale};
}

/* Whether a straight piece from `from` to `to` would do for the joint between them. */
static bool standsInFor(Joint from, Joint to, Joint between)
{
	Vec span = vecSub(to.at, from.at), start = vecSub(from.at, between.at);
	float along = nearestTime(start, span, 1);
	return vecWithin(vecAlong(start, span, along), (Vec){0}, LEEWAY) &&
	       fabsf(mix(from.width, to.width, along) - between.width) < 4 * LEEWAY;
}

/* Fewer and longer pieces are quicker to draw. A piece is held to its middle, and to the joint before its end, which is
 * where a corner would show. */
static void drawJoints(DrawList *list, const Joint *joints, int count, DrawItem style)
{
	for (int last = 0, next = 0; next < count; next++) {
		if (next == 0 || next == count - 1 || !standsInFor(joints[last], joints[next + 1], joints[next]) ||
		    !standsInFor(joints[last], joints[next + 1], joints[(last + next + 1) / 2])) {
			drawRibbonJoint(list, &style, joints[next].at, joints[next].width, next > 0);
			last = next;
		}
	}
}

/* From the tail, so that the head passes over the body where they cross. */
static void drawTrail(const Scene *scene, const Stage *stage, const CurvedLaser *trail, float scale, DrawItem style)
{
	Joint joints[TRAIL_POINTS];
	int count = 0;
	for (int age = trail->count - 1; age >= 0; age--) {
		joints[count++] = jointAt(scene, stage, trail, age, scale);
		if (age == 0 || !trailJoins(stage, trail, age - 1)) {
			drawJoints(scene->list, joints, count, style);
			count = 0;
		}
	}
}

void trailsDraw(const Scene *scene, const Stage *stage, Paint *paint)
{
	EACH (const CurvedLaser, trail, *stage->trails) {
		if (!paintKeep(scene, paint)) {
			return;
		}
		DrawItem style = {.color = WHITE, .subject = (uint32_t)scene->content->sprites[SPRITE_CURVED_LASER]->def.index};
		drawTint(&style, trail->tint);
		drawTrail(scene, stage, trail, PICTURE_WIDTH, style);
	}
}

void trailsDrawHitboxes(const Scene *scene, const Stage *stage, Color color)
{
	Paint paint = paintBegin(scene);
	EACH (const CurvedLaser, trail, *stage->trails) {
		drawTrail(scene, stage, trail, HARMFUL_SHARE,
		          (DrawItem){.color = color, .subject = (uint32_t)scene->content->sprites[SPRITE_DISC]->def.index});
	}
	paintKeep(scene, &paint);
}
