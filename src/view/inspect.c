#include "view/inspect.h"

#include "view/ui/theme.h"

enum { FORESIGHT_TICKS = 4 * TICK_RATE, DOT_EVERY = 5, MOST_PATHS = 200 };

void inspectOutline(DrawList *list, Vec at, Shape shape, float width, Color color)
{
	if (shape.radius > 0) {
		drawCircle(list, at, shape.radius, width, color);
	} else {
		drawFrame(list, (Box){at.x - shape.half.x, at.y - shape.half.y, 2 * shape.half.x, 2 * shape.half.y}, width,
		          color);
	}
}

static void drawPathAhead(DrawList *list, const Stage *stage, Entity ghost)
{
	int age = stage->tick - ghost.born;
	for (int ahead = 1; ahead <= FORESIGHT_TICKS && flightStep(&ghost, age + ahead, stage->player.pos); ahead++) {
		if ((age + ahead) % DOT_EVERY == 0) {
			drawFill(list, (Box){ghost.pos.x - 1.5F, ghost.pos.y - 1.5F, 3, 3},
			         faded(INK_CYAN, 1 - 0.7F * fraction(ahead, FORESIGHT_TICKS)));
		}
	}
}

void inspectDraw(const Scene *scene, const Stage *stage)
{
	DrawList *list = scene->list;
	int paths = 0;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		if (entityIsEnemy(entity) && stageHasField(stage) && paths++ < MOST_PATHS) {
			drawPathAhead(list, stage, *entity);
		}
		if (!entityIsPod(entity)) {
			inspectOutline(list, entity->pos, entity->hitbox, 2, entity->deadly ? INK_GOLD : INK_LABEL);
		}
	}
	EACH_BLOCK (const BulletBlock, block, &stage->bullets) {
		EACH_BULLET (lane, block) {
			sceneIcon(scene, SPRITE_DISC, bulletPos(block, lane), 2 * block->bullets[lane].kind->radius,
			          (Color)RGB(0x00c850));
		}
	}
	drawCircle(list, stage->player.pos, stageShip(stage)->grazeRadius, 1, INK_CYAN);
	inspectOutline(list, stage->player.pos, stage->player.hitbox, 3, INK_RED);
}
