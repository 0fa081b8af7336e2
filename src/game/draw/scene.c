#include "game/draw/scene.h"

static Vec turnedClockwise(Vec v, float degrees)
{
	return degrees == 0 ? v : vecTurn(v, vecFromAngle(-degrees));
}

/* `side` is -1 for a flipped picture. */
static void drawFrameOf(DrawList *list, const Sprite *sprite, const Pose *pose, Vec at, Vec facing, float side)
{
	DrawItem *item = drawImage(list, sprite->def.index, at);
	item->size = (Vec){pose->scale * side, pose->scale};
	item->facing = turnedClockwise(facing, sprite->spin * pose->seconds * side);
	item->color = pose->color;
	drawTint(item, pose->tint);
	item->additive = pose->additive || sprite->glow;
	if (sprite->frames > 1) {
		int frame = pose->frame == FRAME_BY_TIME ? (int)(pose->seconds * sprite->fps) : pose->frame;
		item->variant = (uint8_t)wrapInt(frame, sprite->frames);
	}
}

static void drawPart(DrawList *list, const Part *part, const Pose *pose, Vec facing)
{
	float wave = sineOfTurns(pose->seconds / part->period + part->offset);
	Vec turn = turnedClockwise(DOWN, part->angle + part->swing * wave + part->spin * pose->seconds);
	Vec pivot = {part->pivotX, part->pivotY};
	Vec offset =
		vecAdd((Vec){part->x + part->swayX * wave, part->y + part->swayY * wave}, vecSub(pivot, vecTurn(pivot, turn)));
	for (int twin = 0; twin <= part->mirror; twin++) {
		float side = twin != pose->flipped ? -1 : 1;
		Vec at = vecAlong(pose->at, vecTurn((Vec){offset.x * side, offset.y}, facing), pose->scale);
		bool aims = part->aims && vecDot(pose->aim, pose->aim) > 0;
		drawFrameOf(list, part->sprite, pose, at, vecTurn((Vec){turn.x * side, turn.y}, aims ? pose->aim : facing),
		            side);
	}
}

void sceneSprite(const Scene *scene, const Sprite *sprite, Pose pose)
{
	Vec facing = sprite->turns || pose.turned ? pose.heading : DOWN;
	if (sprite->parts.count == 0) {
		drawFrameOf(scene->list, sprite, &pose, pose.at, facing, pose.flipped ? -1 : 1);
		return;
	}
	facing = turnedClockwise(facing, sprite->spin * pose.seconds);
	pose.additive |= sprite->glow;
	EACH (const Part, part, sprite->parts) {
		if (pose.phase >= part->fromPhase && pose.phase <= part->untilPhase) {
			drawPart(scene->list, part, &pose, facing);
		}
	}
}

void sceneIcon(const Scene *scene, SpriteId id, Vec at, float width, Color color)
{
	sceneFitted(scene, scene->content->sprites[id], at, width, color);
}

void sceneFitted(const Scene *scene, const Sprite *sprite, Vec at, float width, Color color)
{
	Pose pose = poseAt(scene, at);
	pose.scale = width / spriteSize(sprite).x;
	pose.color = color;
	sceneSprite(scene, sprite, pose);
}

Vec spriteSize(const Sprite *sprite)
{
	if (!sprite->file.path && !sprite->plain.color.a) {
		return (Vec){64, 64};
	}
	return (Vec){(float)sprite->file.width / (float)sprite->frames * sprite->scale,
	             (float)sprite->file.height * sprite->scale};
}
