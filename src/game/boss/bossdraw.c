#include "game/boss/bosses.h"
#include "game/enemies.h"
#include "game/ship/player.h"

void bossDraw(const Scene *scene, const Stage *stage, const Entity *self)
{
	const BossState *boss = &self->boss;
	Pose pose = poseAt(scene, sceneAt(scene, self->pos, self->step));
	pose.phase = boss->phase + 1;
	pose.aim = playerDirectionFrom(stage, self->pos);
	if (bossIsFighting(self) && stage->tick < boss->stride.setsOff) {
		Color color = faded((Color)RGB(0xff6050), 0.16F);
		drawLine(scene->list, pose.at, boss->stride.to, 2 * shapeReach(self->hitbox).x, color);
		drawLine(scene->list, pose.at, boss->stride.to, 3, faded(color, 3));
	}
	if (bossIsFighting(self) && bossPhase(self)->survive) {
		pose.color = faded(WHITE, 1 - 0.35F * fraction(stage->tick - boss->phaseStart, BOSS_FLASH_TICKS));
	}
	float glow = stage->tick - self->hitAt < HIT_GLOW_TICKS ? 0.2F - 0.02F * (float)(stage->tick - self->hitAt) : 0;
	if (boss->phase > 0 && bossIsFighting(self) && stage->tick - boss->phaseStart < BOSS_FLASH_TICKS) {
		glow = 1 - 0.6F * fraction(stage->tick - boss->phaseStart, BOSS_FLASH_TICKS);
	}
	if (boss->status == BOSS_DYING) {
		glow = fraction(stage->tick - boss->statusStart, BOSS_DEATH_TICKS);
		pose.at = vecAlong(pose.at, vecFromAngle((float)(stage->tick % 360) * 137), 2 + 4 * glow);
	}
	sceneSprite(scene, boss->sprite, pose);
	if (self->shields > 0) {
		shieldDraw(scene, self, 0.45F);
	}
	pose.additive = true;
	if (glow > 0) {
		pose.color = faded(WHITE, scene->calm ? minFloat(glow, 0.3F) : glow);
		sceneSprite(scene, boss->sprite, pose);
	}
	if (boss->teleportX != 0 && boss->status == BOSS_FIGHTING) {
		pose.at.x = boss->teleportX;
		pose.color = faded((Color)RGB(0x80c0ff),
		                   0.7F - 0.5F * fraction(boss->nextMove - stage->tick, bossPhase(self)->teleport->warn));
		sceneSprite(scene, boss->sprite, pose);
	}
}
