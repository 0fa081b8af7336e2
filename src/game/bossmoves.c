#include "game/bosses.h"

enum { SHORTEST_JUMP = 120 };

static void moveBy(Entity *self, Vec step)
{
	self->step = step;
	self->pos = vecAdd(self->pos, step);
}

bool bossDescend(const Stage *stage, Entity *self)
{
	const Boss *def = self->boss.def;
	float left = 1 - fraction(stage->tick - self->boss.statusStart, BOSS_ARRIVAL_TICKS);
	float y = mix(def->top + def->height / 2, -def->height, left * left);
	self->step.y = y - self->pos.y;
	self->pos.y = y;
	return left == 0;
}

bool bossClimb(const Stage *stage, Entity *self)
{
	moveBy(self, vecScale(UP, 0.15F * (float)(stage->tick - self->boss.statusStart)));
	return self->pos.y < -self->boss.def->height;
}

static void teleport(Stage *stage, Entity *self, const Teleport *jump, float left, float right)
{
	BossState *boss = &self->boss;
	if (stage->tick < boss->nextMove) {
		return;
	}
	if (boss->teleportX == 0) {
		/* Somewhere else along its track, wrapping round at the end. */
		float track = right - left, shortest = minFloat(SHORTEST_JUMP, track / 2);
		float x = self->pos.x + randomFloat(&stage->random, shortest, track - shortest);
		boss->teleportX = x > right ? x - track : x;
		boss->nextMove = stage->tick + jump->warn;
		return;
	}
	stageEmit(stage, entityEvent(self, EVENT_TELEPORT));
	self->pos.x = boss->teleportX;
	boss->teleportX = 0;
	boss->nextMove = stage->tick + jump->every;
}

void bossManoeuvre(Stage *stage, Entity *self)
{
	BossState *boss = &self->boss;
	const Phase *phase = bossPhase(self);
	float left = boss->def->width / 2, right = FIELD_WIDTH - left;
	if (phase->teleport) {
		teleport(stage, self, phase->teleport, left, right);
		return;
	}
	if (phase->sweep > 0) {
		boss->drift = boss->drift < 0 ? -phase->sweep : phase->sweep;
	} else if (stage->tick >= boss->nextMove) {
		bool still = randomChance(&stage->random, boss->def->stillChance);
		boss->drift = still ? 0 : randomFloat(&stage->random, -phase->drift, phase->drift);
		boss->nextMove = stage->tick + randomInt(&stage->random, boss->def->shortestDrift, boss->def->longestDrift);
	}
	float x = self->pos.x + perTick(boss->drift);
	if (x < left || x > right) {
		boss->drift = -boss->drift;
	}
	moveBy(self, (Vec){clampFloat(perTick(boss->drift), left - self->pos.x, right - self->pos.x), 0});
}
