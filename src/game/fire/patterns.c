#include "game/fire/patterns.h"

#include "game/bullets.h"
#include "game/fire/lasers.h"
#include "game/mode.h"

static bool isRing(const Pattern *pattern)
{
	return pattern->spread == 360;
}

static int volleySize(const Stage *stage, const Pattern *pattern)
{
	int count = pattern->count;
	if (count < 3 || pattern->fixed || pattern->laser) {
		return count;
	}
	/* A fan grows by pairs, so that one aimed at the ship, or around it, stays so. */
	float unit = isRing(pattern) ? 1 : 2;
	int change = (int)(unit * roundf((float)count * (stage->challenge.density - 1) / unit));
	return maxInt(count + change, 2 - count % 2);
}

static float jitter(Stage *stage, float amount)
{
	return amount > 0 ? randomFloat(&stage->random, -amount, amount) : 0;
}

typedef struct {
	const Pattern *pattern;
	const Muzzle *muzzle;
	Vec owner, from, aim;
	float angle, speed;
	int count, gapStart, gap;
} Volley;

static bool hasRoomFor(const Stage *stage, const Pattern *pattern)
{
	return !stageIsSpent(stage) && (pattern->laser ? !POOL_IS_FULL(*stage->lasers) : bulletsHaveRoom(stage->bullets));
}

/* The first place in the volley, from `place` on, that isn't in its gap. A ring's gap may wrap round its end. */
static int pastGap(const Volley *volley, int place)
{
	int into = volley->gap > 0 ? wrapInt(place - volley->gapStart, volley->count) : 0;
	return place + maxInt(0, volley->gap - into);
}

static void fireLayer(Stage *stage, const Volley *volley)
{
	const Pattern *pattern = volley->pattern;
	const Muzzle *muzzle = volley->muzzle;
	const Bullet model = {pattern->bullet, pattern, muzzle->owner, .mirrored = muzzle->side < 0};
	for (int i = pastGap(volley, 0); i < volley->count && hasRoomFor(stage, pattern); i = pastGap(volley, i + 1)) {
		stageSpend(stage, 1, WORK_FIRING);
		float across = volley->count > 1 ? fraction(i, volley->count - 1) - 0.5F : 0;
		float angle = volley->angle + pattern->spread * (isRing(pattern) ? fraction(i, volley->count) : across);
		Vec heading = vecTurn(volley->aim, vecFromAngle((angle + jitter(stage, pattern->jitter)) * muzzle->side));
		Vec pos = vecAlong(volley->from, vecSideways(volley->aim), pattern->width * across * muzzle->side);
		pos = vecAlong(pos, heading, pattern->radius);
		if (!stageIsClear(stage, volley->owner, pos)) {
			continue;
		}
		if (pattern->laser) {
			laserAdd(stage, pattern->laser, *muzzle, pos, heading);
			continue;
		}
		float speed = volley->speed + jitter(stage, pattern->speedJitter);
		if (speed >= 0) {
			bulletAdd(stage, &model, pos, heading, speed);
		} else if (stage->content->old.speedsStopAtZero) {
			bulletAdd(stage, &model, pos, heading, 0);
		} else {
			bulletAdd(stage, &model, pos, vecScale(heading, -1), -speed);
		}
	}
}

static void fireVolley(Stage *stage, const Pattern *pattern, const Muzzle *muzzle, int step)
{
	if (!hasRoomFor(stage, pattern)) {
		return;
	}
	Volley volley = {pattern, muzzle, .count = volleySize(stage, pattern)};
	stageSpend(stage, 1, WORK_VOLLEY);
	if (!muzzleLocate(stage, muzzle, &volley.owner) || muzzleHoldsFire(stage, muzzle)) {
		return;
	}
	volley.from = vecAdd(volley.owner, (Vec){pattern->x * muzzle->side, pattern->y});
	volley.aim = aimDirection(stage, pattern->aim, muzzle, volley.from);
	int64_t before = (int64_t)muzzle->firing * pattern->burst + step;
	volley.angle = pattern->angle + (float)fmod((double)pattern->spin * (double)before, 360) +
	               pattern->sweep * sineOfTurns(fraction((int)(before % pattern->sweepVolleys), pattern->sweepVolleys));
	volley.speed = pattern->speed + pattern->burstSpeed * (float)step;
	if (pattern->gap > 0) {
		volley.gap = (pattern->gap * volley.count + pattern->count - 1) / pattern->count;
		volley.gapStart = randomInt(&stage->random, 0, volley.count - (isRing(pattern) ? 1 : volley.gap));
	}
	if (!pattern->laser) {
		stageEmit(stage, (Event){EVENT_VOLLEY, .at = volley.from,
		                         .value = (int64_t)(volley.count - volley.gap) * pattern->layers});
	}
	for (int layer = 0; layer < pattern->layers && volley.gap < volley.count && hasRoomFor(stage, pattern); layer++) {
		fireLayer(stage, &volley);
		volley.speed += pattern->layerSpeed;
		volley.angle += pattern->layerAngle;
	}
}

static void startPattern(Stage *stage, const Pattern *pattern, Muzzle muzzle)
{
	Emitter emitter = {pattern, muzzle, 1, stage->tick + pattern->burstEvery};
	stageSpend(stage, 1, WORK_VOLLEY);
	if (pattern->sequence.count > 0) {
		emitter.step = 0;
		emitter.due = stage->tick + pattern->sequence.items[0].delay;
	} else {
		fireVolley(stage, pattern, &muzzle, 0);
	}
	if ((pattern->sequence.count > 0 || pattern->burst > 1) && !POOL_IS_FULL(*stage->emitters)) {
		stage->emitters->items[stage->emitters->count++] = emitter;
	}
}

void patternFire(Stage *stage, const Pattern *pattern, Muzzle muzzle)
{
	muzzle.side *= pattern->mirror ? -1.0F : 1.0F;
	startPattern(stage, pattern, muzzle);
	if (pattern->twin) {
		muzzle.side = -muzzle.side;
		startPattern(stage, pattern, muzzle);
	}
}

/* Returns whether it has more to fire. */
static bool runEmitter(Stage *stage, Emitter *emitter)
{
	const Pattern *pattern = emitter->pattern;
	int steps = pattern->sequence.count > 0 ? pattern->sequence.count : pattern->burst;
	while (emitter->step < steps && emitter->due <= stage->tick) {
		int step = emitter->step++;
		if (pattern->sequence.count > 0) {
			patternFire(stage, pattern->sequence.items[step].pattern, emitter->muzzle);
			emitter->due += step + 1 < steps ? pattern->sequence.items[step + 1].delay : 0;
		} else {
			fireVolley(stage, pattern, &emitter->muzzle, step);
			emitter->due += pattern->burstEvery;
		}
	}
	return emitter->step < steps;
}

/* Finished emitters keep their room until the end, which bounds what nested sequences can do in one tick. */
void emittersTick(Stage *stage)
{
	int kept = 0;
	EACH (Emitter, emitter, *stage->emitters) {
		Vec at;
		stageSpend(stage, 1, WORK_EMITTER);
		if (muzzleLocate(stage, &emitter->muzzle, &at) && runEmitter(stage, emitter)) {
			stage->emitters->items[kept++] = *emitter;
		}
	}
	stage->emitters->count = kept;
}

int firePeriod(const Stage *stage, int ticks)
{
	return maxInt(1, (int)roundf((float)ticks / stage->challenge.rate));
}

void armamentStart(const Stage *stage, Armament *armament, Weapons weapons)
{
	*armament = (Armament){0};
	for (int i = 0; i < weapons.count; i++) {
		const Weapon *weapon = &weapons.items[i];
		armament->due[i] = stage->tick + firePeriod(stage, weapon->delay == UNSET ? weapon->every : weapon->delay);
	}
}

void armamentTick(Stage *stage, const Entity *entity, Armament *armament, Weapons weapons)
{
	for (int i = 0; i < weapons.count; i++) {
		const Weapon *weapon = &weapons.items[i];
		if (stage->tick >= armament->due[i]) {
			armament->due[i] = stage->tick + firePeriod(stage, weapon->every);
			if (weaponIsArmed(weapon, entity)) {
				patternFire(stage, weapon->pattern, muzzleOn(entity, armament->firings[i]++));
			}
		}
	}
}
