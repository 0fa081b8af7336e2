#include "game/draw/stagedraw.h"

#include "game/draw/bulletdraw.h"
#include "game/draw/plaindraw.h"
#include "game/draw/shotdraw.h"
#include "game/draw/traildraw.h"
#include "game/fire/lasers.h"
#include "game/mode.h"
#include "game/ship/gems.h"

static void drawEntities(const Scene *scene, const Stage *stage, Altitude altitude)
{
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entity->altitude == altitude) {
			entity->behaviour->draw(scene, stage, entity);
		}
	}
}

/* Returns whether they were within their budget. */
static bool drawCraftSprites(const Scene *scene, const Stage *stage)
{
	Paint paint = paintBegin(scene);
	unsigned inUse = 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		inUse |= 1U << entity->altitude;
	}
	for (Altitude altitude = 0; altitude < ALTITUDE_COUNT; altitude++) {
		if (altitude == ALTITUDE_AIR) {
			shotsDraw(scene, stage);
		}
		if (inUse >> altitude & 1) {
			drawEntities(scene, stage, altitude);
		}
	}
	gemsDraw(scene, stage->gems);
	return paintKeep(scene, &paint);
}

void stageDrawCraft(const Scene *scene, const Stage *stage)
{
	if (!drawCraftSprites(scene, stage)) {
		plainDrawCraft(scene, stage);
	}
	Paint paint = paintBegin(scene);
	EACH_PLAYER (const Player, player, stage) {
		stage->mode->drawPlayer(scene, stage, player);
	}
	if (!paintKeep(scene, &paint)) {
		plainDrawPlayer(scene, stage);
	}
}

void stageDrawHazards(const Scene *scene, const Stage *stage)
{
	Paint paint = paintBegin(scene);
	lasersDraw(scene, stage);
	trailsDraw(scene, stage, &paint);
	bulletsDraw(scene, stage->bullets, &paint);
	if (!paintKeep(scene, &paint)) {
		plainDrawHazards(scene, stage);
	}
	EACH_PLAYER (const Player, player, stage) {
		if (stage->mode->drawHitbox) {
			stage->mode->drawHitbox(scene, player);
		}
	}
}
