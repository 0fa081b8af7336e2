#include "game/draw/plaindraw.h"

#include "base/cover.h"
#include "game/bullets.h"
#include "game/fire/lasers.h"
#include "game/fire/trails.h"
#include "game/ship/shots.h"

enum { CELL = 4, SHOT_SIZE = 6, PLAYER_SIZE = 10, MOST_BULLET_ROWS = 1000000 };
enum { HAZARDS_LINE, CRAFT_LINE, PLAYER_LINE };

static void drawCover(const Scene *scene, const Cover *cover, Color color)
{
	for (int row = 0; row < cover->rows; row++) {
		for (CoverRun run = {0}; coverNextRun(cover, row, &run);) {
			Vec corner = vecAlong(cover->corner, (Vec){(float)run.first, (float)row}, cover->cell);
			drawFill(scene->list, (Box){corner.x, corner.y, (float)(run.end - run.first) * cover->cell, cover->cell},
			         color);
		}
	}
}

static void drawSquare(const Scene *scene, Vec at, float size, Color color)
{
	drawFill(scene->list, boxGrown((Box){at.x, at.y, 0, 0}, size / 2), color);
}

static void drawCause(const Scene *scene, const Stage *stage, int line, const char *what)
{
	Vec at = {boxCentre(stage->sight).x, stage->sight.y + stage->sight.h - 50 - 24 * (float)line};
	drawText(scene->list, at, (TextStyle){FONT_BODY, 17, WHITE, ALIGN_CENTRE}, "Too much to draw: plain shapes show %s",
	         what);
}

static void drawEntities(const Scene *scene, const Stage *stage, bool hostile, Color color)
{
	Cover cover;
	coverStart(&cover, stage->sight, CELL);
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if ((entity->solid || entity->deadly) == hostile) {
			coverShape(&cover, entity->pos, entity->hitbox);
		}
	}
	drawCover(scene, &cover, color);
}

void plainDrawCraft(const Scene *scene, const Stage *stage)
{
	EACH (const Shot, shot, *stage->shots) {
		drawSquare(scene, shot->pos, SHOT_SIZE, (Color)RGB(0x4fd2ff));
	}
	drawEntities(scene, stage, true, faded((Color)RGB(0xff9a50), 0.8F));
	drawEntities(scene, stage, false, faded((Color)RGB(0x6cf09a), 0.8F));
	drawCause(scene, stage, CRAFT_LINE, "enemies and shots");
}

void plainDrawPlayer(const Scene *scene, const Stage *stage)
{
	EACH_PLAYER (const Player, player, stage) {
		drawSquare(scene, player->pos, PLAYER_SIZE, WHITE);
	}
	drawCause(scene, stage, PLAYER_LINE, "the player");
}

static void coverLasers(Cover *cover, const Stage *stage, bool burning)
{
	EACH (const Laser, laser, *stage->lasers) {
		if ((stage->tick >= laser->burnsAt) == burning) {
			coverBeam(cover, laser->pos, laser->heading, laserLength(stage, laser), laser->beam.width);
		}
	}
}

/* Coarser when there are so many wide bullets that even their rows would be too much work. */
static float cellFor(const Bullets *bullets)
{
	float heights = 0;
	EACH_BLOCK (const BulletBlock, block, bullets) {
		EACH_BULLET (lane, block) {
			heights += 2 * bulletRadius(bulletAt(block, lane));
		}
	}
	return maxFloat(CELL, floorf(heights / MOST_BULLET_ROWS));
}

void plainDrawHazards(const Scene *scene, const Stage *stage)
{
	const Color danger = RGB(0xff5ac8);
	Cover cover;
	coverStart(&cover, stage->sight, CELL);
	coverLasers(&cover, stage, false);
	drawCover(scene, &cover, faded(danger, 0.2F));

	coverStart(&cover, stage->sight, cellFor(stage->bullets));
	coverLasers(&cover, stage, true);
	trailsCover(stage, &cover, 0);
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			coverShape(&cover, bulletPos(block, lane), (Shape){bulletRadius(bulletAt(block, lane))});
		}
	}
	drawCover(scene, &cover, faded(danger, 0.8F));
	drawCause(scene, stage, HAZARDS_LINE, "bullets and lasers");
}
