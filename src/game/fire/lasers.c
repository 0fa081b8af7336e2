#include "game/fire/lasers.h"

#include "game/mode.h"

enum { FLARE_TICKS = 6 };

void laserAdd(Stage *stage, Laser laser)
{
	Vec ownerAt;
	if (POOL_IS_FULL(*stage->lasers) || !muzzleLocate(stage, &laser.muzzle, &ownerAt)) {
		return;
	}
	laser.muzzle.at = vecAdd(laser.muzzle.at, vecSub(laser.pos, ownerAt));
	laser.burnsAt = stage->tick + laser.beam.warn;
	stage->lasers->items[stage->lasers->count++] = laser;
	stageEmit(stage, (Event){EVENT_LASER_WARN, .at = laser.pos, .name = laser.muzzle.owner.def->name});
}

float laserGap(const Beam *beam, Vec pos, Vec heading, Vec point)
{
	Vec from = vecSub(pos, point);
	return vecLength(vecAlong(from, heading, nearestTime(from, heading, beam->length))) -
	       beam->width / 2 * HARMFUL_SHARE;
}

static float sideOf(const Laser *laser, Vec point)
{
	return vecDot(vecSideways(laser->heading), vecSub(point, laser->pos));
}

float laserLength(const Stage *stage, const Laser *laser)
{
	float length = laser->beam.length;
	return length * minFloat(1, stageWallAlong(stage, laser->pos, vecScale(laser->heading, length)));
}

/* By the wall that ends the beam, or by one between the player and a wide beam's middle. */
static bool isShielded(const Stage *stage, const Laser *laser, Vec player, float along)
{
	return stage->mode->wallAlong &&
	       (along > laserLength(stage, laser) ||
	        !stageIsClear(stage, vecAlong(laser->pos, laser->heading, maxFloat(0, along)), player));
}

/* `before` is the beam as it was a tick ago, so that a fast sweep can't jump over the player. */
static bool touches(const Stage *stage, const Laser *before, const Laser *laser, const Player *player)
{
	/* Goes by the owner's step rather than its last place, so that a teleport sweeps nothing. */
	const Entity *owner = muzzleCarrier(&laser->muzzle, stage->entities);
	float sideBefore = sideOf(before, vecAdd(vecSub(player->pos, player->step), owner ? owner->step : (Vec){0}));
	float along = vecDot(laser->heading, vecSub(player->pos, laser->pos));
	bool crossed = sideBefore * sideOf(laser, player->pos) < 0 && along > 0 &&
	               (along <= laser->beam.length || stage->content->old.beamsSweepPastTheirEnd);
	float breadth = player->hitbox.radius + fabsf(laser->heading.y) * player->hitbox.half.x +
	                fabsf(laser->heading.x) * player->hitbox.half.y;
	return (crossed || laserGap(&laser->beam, laser->pos, laser->heading, player->pos) < breadth) &&
	       !isShielded(stage, laser, player->pos, along);
}

static void burn(Stage *stage, Laser *laser)
{
	const Laser before = *laser;
	if (stage->tick == laser->burnsAt) {
		stageEmit(stage,
		          (Event){EVENT_LASER, .at = laser->pos, .name = laser->muzzle.owner.def->name, .sound = laser->sound});
	}
	laser->heading = vecTurn(laser->heading, vecFromAngle(perTick(laser->beam.turn) * laser->muzzle.side));
	EACH_PLAYER (Player, player, stage) {
		if (touches(stage, &before, laser, player)) {
			playerHit(stage, player, (Cause){CAUSE_LASER, laser->muzzle.owner, 0});
		}
	}
}

void lasersTick(Stage *stage)
{
	int kept = 0;
	stageSpend(stage, stage->lasers->count, WORK_LASER);
	EACH (Laser, laser, *stage->lasers) {
		if (stage->tick >= laser->burnsAt + laser->beam.duration || !muzzleLocate(stage, &laser->muzzle, &laser->pos)) {
			continue;
		}
		if (stage->tick >= laser->burnsAt) {
			burn(stage, laser);
		}
		stage->lasers->items[kept++] = *laser;
	}
	stage->lasers->count = kept;
}

static void drawFlare(const Scene *scene, Vec at, float width, Color tint)
{
	const Sprite *sprite = scene->content->sprites[SPRITE_LASER_FLARE];
	Pose pose = poseAt(scene, at);
	pose.scale = width / spriteSize(sprite).x;
	pose.tint = tint;
	sceneSprite(scene, sprite, pose);
}

static void drawLaser(const Scene *scene, const Laser *laser, int tick, float length)
{
	const Beam *beam = &laser->beam;
	int burning = tick - laser->burnsAt;
	Vec end = vecAlong(laser->pos, laser->heading, length);
	float flare = 1;
	if (burning < 0) {
		const Color warning = laser->tint.a ? colorVisible(laser->tint) : (Color)RGB(0xff5ac8);
		flare = fraction(burning + beam->warn, beam->warn);
		drawLine(scene->list, laser->pos, end, beam->width * flare, faded(warning, 0.16F));
		drawLine(scene->list, laser->pos, end, 3, faded(colorMix(warning, WHITE, 0.7F), 0.5F + flare / 2));
	} else {
		const Sprite *sprite = scene->content->sprites[SPRITE_LASER];
		float swell = fraction(minInt(burning + 3, beam->duration - burning + 2), FLARE_TICKS);
		DrawItem *item = drawImage(scene->list, sprite->def.index, vecMix(laser->pos, end, 0.5F));
		item->size =
			(Vec){beam->width * swell * (1.2F + 0.08F * sineOfTurns(scene->seconds * 12)) / spriteSize(sprite).x,
		          length / spriteSize(sprite).y};
		item->facing = laser->heading;
		drawTint(item, laser->tint);
		if (beam->length < LASER_LENGTH) {
			drawFlare(scene, end, (20 + beam->width * 2) * swell, laser->tint);
		}
	}
	drawFlare(scene, laser->pos, (40 + beam->width * 2) * (0.3F + 0.7F * flare), laser->tint);
}

void lasersDraw(const Scene *scene, const Stage *stage)
{
	EACH (const Laser, laser, *stage->lasers) {
		drawLaser(scene, laser, stage->tick, laserLength(stage, laser));
	}
}
