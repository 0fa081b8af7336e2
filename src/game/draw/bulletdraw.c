#include "game/draw/bulletdraw.h"

#include <string.h>

/* The CPU renderer keeps a stamp for each size at each angle, so a picture that turns has only eight sizes from each
 * one to its double. */
static float drawnSize(const Look *look)
{
	const Sprite *sprite = look->kind->sprite;
	if (!sprite->turns && sprite->spin == 0) {
		return look->size;
	}
	float step = 1;
	while (step * 8 > look->size) {
		step /= 2;
	}
	return step * floorf(look->size / step + 0.5F);
}

static void drawAnimated(const Scene *scene, const Look *look, Vec at, Vec heading)
{
	Pose pose = poseAt(scene, at);
	pose.heading = heading;
	pose.scale = drawnSize(look);
	pose.tint = look->tint;
	sceneSprite(scene, look->kind->sprite, pose);
}

/* What neighbours that look the same have in common, so that it is worked out once. */
typedef struct {
	Look look;
	bool isAnimated, turns;
	DrawItem item;
} Likeness;

static Likeness likenessOf(const Look *look)
{
	const Sprite *sprite = look->kind->sprite;
	float size = drawnSize(look);
	Likeness likeness = {
		*look,
		sprite->frames > 1 || sprite->spin != 0 || sprite->parts.count > 0,
		sprite->turns,
		{.size = {size, size}, DOWN, WHITE, (uint32_t)sprite->def.index, .kind = DRAW_IMAGE, .additive = sprite->glow}};
	drawTint(&likeness.item, look->tint);
	return likeness;
}

static void drawBlock(const Scene *scene, const BulletBlock *block)
{
	const Scene local = *scene; /* The compiler can tell that writing an item leaves a copy alone. */
	const Bullet *bullets = bulletAt(block, 0);
	Likeness last = likenessOf(&bullets[0].look);
	for (int lane = 0, used = block->header.used; lane < used; lane++) {
		const Look *look = &bullets[lane].look;
		if (isnan(block->x[lane]) || bullets[lane].leadsTrail) {
			continue;
		}
		if (look->kind != last.look.kind || look->size != last.look.size ||
		    memcmp(&look->tint, &last.look.tint, sizeof(Color)) != 0) {
			last = likenessOf(look);
		}
		Vec at = sceneAt(&local, bulletPos(block, lane), bulletStep(block, lane));
		if (last.isAnimated) {
			drawAnimated(scene, look, at, bulletHeading(block, lane));
		} else {
			DrawItem *item = drawCopy(local.list, &last.item, at);
			if (last.turns) {
				item->facing = bulletHeading(block, lane);
			}
		}
	}
}

void bulletsDraw(const Scene *scene, const Bullets *bullets, Paint *paint)
{
	EACH_BLOCK (const BulletBlock, block, bullets) {
		if (!paintKeep(scene, paint)) {
			return;
		}
		if (block->header.live > 0) {
			drawBlock(scene, block);
		}
	}
}
