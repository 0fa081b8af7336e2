#include "view/inspect.h"

#include "game/bullets.h"
#include "game/draw/traildraw.h"
#include "game/ship/player.h"
#include "view/modeview.h"
#include "view/ui/theme.h"

void inspectOutline(DrawList *list, Vec at, Shape shape, float width, Color color)
{
	if (shape.radius > 0) {
		drawCircle(list, at, shape.radius, width, color);
	} else {
		drawFrame(list, (Box){at.x - shape.half.x, at.y - shape.half.y, 2 * shape.half.x, 2 * shape.half.y}, width,
		          color);
	}
}

void inspectDraw(const Scene *scene, const Stage *stage)
{
	DrawList *list = scene->list;
	const ModeView *mode = modeViewOf(stage->content);
	if (mode->inspect) {
		mode->inspect(list, stage);
	}
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (!entityIsPod(entity)) {
			inspectOutline(list, entity->pos, entity->hitbox, 2, entity->deadly ? INK_GOLD : INK_LABEL);
		}
	}
	const Color harmful = RGB(0x00c850);
	trailsDrawHitboxes(scene, stage, harmful);
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			const Bullet *bullet = bulletAt(block, lane);
			if (!bullet->leadsTrail) {
				sceneIcon(scene, SPRITE_DISC, bulletPos(block, lane), 2 * bulletRadius(bullet), harmful);
			}
		}
	}
	EACH_PLAYER (const Player, player, stage) {
		drawCircle(list, player->pos, player->ship->grazeRadius, 1, INK_CYAN);
		inspectOutline(list, player->pos, player->hitbox, 3, INK_RED);
	}
}
