#include "game/boss/bosses.h"
#include "game/fire/muzzle.h"

#include <limits.h>

enum { SHORTEST_JUMP = 120, HOMING_SPEED = 5 };

static void moveBy(Entity *self, Vec step)
{
	self->step = step;
	self->pos = vecAdd(self->pos, step);
}

Vec bossHome(const Boss *def)
{
	return (Vec){FIELD_WIDTH / 2.0F, def->top + def->height / 2};
}

bool bossDescend(const Stage *stage, Entity *self)
{
	const Boss *def = self->boss.def;
	float left = 1 - fraction(stage->tick - self->boss.statusStart, BOSS_ARRIVAL_TICKS);
	float y = mix(bossHome(def).y, -def->height, left * left);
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

/* The step that it has begun, with its formulas worked out. */
static Move settledMove(Stage *stage, const Entity *self)
{
	const Stride *stride = &self->boss.stride;
	const Phase *phase = bossPhase(self);
	Move move = phase->move.items[(stride->begun - 1) % phase->move.count];
	Muzzle muzzle = muzzleOn(self, stride->begun - 1, self->boss.phaseStart);
	Scope scope = muzzleScope(stage, &muzzle, stride->from);
	scopeApply(stage, &move.def, EACH_USE, &scope);
	Vec to =
		boxClamp(PLAYFIELD, (Vec){isnan(move.x) ? stride->from.x : move.x, isnan(move.y) ? stride->from.y : move.y});
	move.x = to.x;
	move.y = to.y;
	return move;
}

static void beginStride(Stage *stage, Entity *self)
{
	Stride *stride = &self->boss.stride;
	stride->begun++;
	stride->from = self->pos;
	Move move = settledMove(stage, self);
	stride->to = (Vec){move.x, move.y};
	stride->setsOff = stage->tick + move.warn;
	stride->over = move.over;
	bool isForGood = move.wait == UNSET && bossPhase(self)->move.count == 1;
	self->boss.nextMove = isForGood ? INT_MAX : stride->setsOff + move.over + maxInt(0, move.wait);
}

static float eased(Ease ease, float share)
{
	return ease == EASE_LINEAR ? share : ease == EASE_DASH ? easeOut(share) : share * share * (3 - 2 * share);
}

static void takeSteps(Stage *stage, Entity *self)
{
	Stride *stride = &self->boss.stride;
	if (stage->tick >= self->boss.nextMove) {
		beginStride(stage, self);
	}
	const Move *move = &bossPhase(self)->move.items[(stride->begun - 1) % bossPhase(self)->move.count];
	if (formulaUses(defFormula(&move->def, &move->x), 1 << VAR_T) ||
	    formulaUses(defFormula(&move->def, &move->y), 1 << VAR_T)) {
		Move now = settledMove(stage, self);
		stride->to = (Vec){now.x, now.y};
	}
	if (stage->tick == stride->setsOff && move->ease == EASE_DASH) {
		stageEmit(stage, (Event){EVENT_DASH, .at = self->pos});
	}
	float share = stage->tick < stride->setsOff ? 0 : fraction(stage->tick - stride->setsOff + 1, stride->over);
	moveBy(self, vecSub(vecMix(stride->from, stride->to, eased((Ease)move->ease, share)), self->pos));
}

/* An earlier phase's steps may have left it off its track. Returns whether it is still on its way back. */
static bool returnToTrack(Entity *self, float left, float right)
{
	Vec gap = vecSub((Vec){clampFloat(self->pos.x, left, right), bossHome(self->boss.def).y}, self->pos);
	float distance = vecLength(gap);
	if (distance > 1) {
		moveBy(self, vecScale(vecUnit(gap), minFloat(HOMING_SPEED, 0.5F + distance / 12)));
	}
	return distance > 1;
}

void bossManoeuvre(Stage *stage, Entity *self)
{
	BossState *boss = &self->boss;
	const Phase *phase = bossPhase(self);
	float left = boss->def->width / 2, right = FIELD_WIDTH - left;
	if (phase->move.count > 0) {
		takeSteps(stage, self);
		return;
	}
	if (returnToTrack(self, left, right)) {
		return;
	}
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
