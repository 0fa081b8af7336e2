#include "game/draw/shotdraw.h"

#include "game/ship/ship.h"
#include "game/ship/shots.h"

/* A radius; and the widest flare that the CPU renderer keeps as a stamp. */
enum { VAST_BEAM = 40, WIDEST_FLARE = 176 };

static void drawBeam(const Scene *scene, const Player *player, const Shot *shot)
{
	const Sprite *sprite = shot->barrel->sprite;
	Vec from = sceneAt(scene, shot->pos, shot->anchor == ON_SHIP ? player->step : (Vec){0});
	DrawItem style = {.color = WHITE, .subject = (uint32_t)sprite->def.index, .additive = sprite->glow};
	/* A vast beam has a second, narrower one for a core. */
	for (int layer = 0; layer <= (shot->barrel->radius >= VAST_BEAM); layer++) {
		float width = (layer ? 1.8F : 4) * shot->barrel->radius;
		drawRibbonJoint(scene->list, &style, from, width, false);
		drawRibbonJoint(scene->list, &style, vecAdd(from, shot->step), width, true);
	}
	for (int end = 0; end <= 1; end++) {
		Vec at = vecAlong(from, shot->step, (float)end);
		if (sceneShows(scene, at, 0)) {
			sceneIcon(scene, SPRITE_GLOW, at, minFloat(40 + 6 * shot->barrel->radius, WIDEST_FLARE),
			          shipColor(player->ship));
			sceneIcon(scene, SPRITE_FLARE, at, minFloat(50 + 5 * shot->barrel->radius, WIDEST_FLARE), WHITE);
		}
	}
}

void shotsDraw(const Scene *scene, const Stage *stage)
{
	EACH (const Shot, shot, *stage->shots) {
		if (shot->barrel->beam) {
			drawBeam(scene, &stage->players[shot->player], shot);
			continue;
		}
		Pose pose = poseAt(scene, sceneAt(scene, shot->pos, shot->step));
		pose.heading = vecUnit(shot->step);
		/* A part charge looks smaller, and a pounce's shots larger. */
		pose.scale =
			(shot->power < 1 ? 0.65F : 1) * (playerIsPouncing(stage, &stage->players[shot->player]) ? 1.3F : 1);
		sceneSprite(scene, shot->barrel->sprite, pose);
	}
}
