#include "game/fire/volleys.h"

#include "game/fire/lasers.h"
#include "game/mode.h"

typedef struct {
	const Pattern *source;
	const Pattern *pattern; /* the same, or `copy` if it has formulas */
	Pattern *copy;
	const Muzzle *muzzle;
	Scope scope;
	Vec owner, aim;
	int64_t before; /* how many volleys */
	int step, count, gapStart, gap;
} Volley;

static bool isRing(const Pattern *pattern)
{
	return pattern->spread == 360;
}

static int volleySize(const Stage *stage, const Pattern *pattern)
{
	int count = pattern->count;
	/* A count that goes by rank has had the difficulty already. */
	const Formula *formula = defFormula(&pattern->def, &pattern->count);
	if (count < 3 || formulaUses(formula, 1U << VAR_RANK) || pattern->fixed || pattern->laser) {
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

/* The first place in the volley, from `place` on, that isn't in its gap. A ring's gap may wrap round its end. */
static int pastGap(const Volley *volley, int place)
{
	int into = volley->gap > 0 ? wrapInt(place - volley->gapStart, volley->count) : 0;
	return place + maxInt(0, volley->gap - into);
}

bool volleyHasRoom(Stage *stage, const Pattern *pattern, int tasks)
{
	bool fits = pattern->laser ? !POOL_IS_FULL(*stage->lasers)
	                           : bulletsHaveRoom(stage->bullets) && tasksHaveRoom(stage->tasks, tasks);
	if (!fits) {
		const Def *place = pattern->bulletml ? &pattern->bulletml->def : &pattern->def;
		stageFault(stage, FAULT_NO_ROOM, place->source, place->offset);
	}
	return fits && !stageIsSpent(stage);
}

static bool hasRoom(Stage *stage, const Pattern *pattern)
{
	return volleyHasRoom(stage, pattern, pattern->bulletProgram ? pattern->bulletProgram->tasks.count : 0);
}

void lookChange(Look *look, Look change)
{
	look->kind = change.kind ? change.kind : look->kind;
	look->size = change.size > 0 ? change.size : look->size;
	look->tint = change.tint.a ? change.tint : look->tint;
}

/* One of red, green and blue, which is full within 60 degrees of its own hue. */
static uint8_t hueChannel(float hue, float own)
{
	float away = fabsf(wrapFloat(hue - own + 180, 360) - 180);
	return (uint8_t)(255 * clampFloat(2 - away / 60, 0, 1));
}

Look lookWithHue(Look look, float hue)
{
	if (!isnan(hue)) {
		look.tint = (Color){hueChannel(hue, 0), hueChannel(hue, 120), hueChannel(hue, 240), 0xff};
	}
	return look;
}

Bullet volleyBullet(const Stage *stage, const Pattern *pattern, const Pattern *settled, const Muzzle *muzzle)
{
	Look look = lookWithHue(settled->look, settled->hue);
	lookChange(&look, muzzle->look);
	return (Bullet){look,
	                pattern,
	                muzzle->owner,
	                .diesAt = stage->tick + settled->life,
	                .task = NO_TASK,
	                .margin = (int16_t)(settled->margin - BULLET_MARGIN),
	                .bounces = (uint8_t)settled->bounce,
	                .wraps = (uint8_t)settled->wrap,
	                .mirrored = muzzle->side < 0};
}

void volleySlots(Slot *slots, const Pattern *pattern, const Program *program, const Scope *scope)
{
	int parameters = pattern->params ? pattern->params->count : 0;
	slots[SLOT_I].pair[0] = scope->i;
	slots[SLOT_I].pair[1] = scope->layer;
	slots[SLOT_N].pair[0] = scope->n;
	slots[SLOT_VOLLEY].pair[0] = scope->volley;
	for (int i = 0; i < program->slots - FIRST_PARAMETER_SLOT; i++) {
		slots[FIRST_PARAMETER_SLOT + i] = i < parameters ? scope->parameters[i] : (Slot){0};
	}
}

float volleyAngle(const Pattern *pattern, int64_t before)
{
	return pattern->angle + (float)fmod((double)pattern->spin * (double)before, 360) +
	       pattern->sweep * sineOfTurns(fraction((int)(before % pattern->sweepVolleys), pattern->sweepVolleys));
}

/* What a layer's bullets share, unless formulas say otherwise. */
typedef struct {
	Vec from;
	float angle, speed;
	Bullet model;
} LayerStart;

static LayerStart layerStart(const Stage *stage, const Volley *volley)
{
	const Pattern *pattern = volley->pattern;
	const Muzzle *muzzle = volley->muzzle;
	LayerStart start = {vecAdd(volley->owner, vecTurn((Vec){pattern->x * muzzle->side, pattern->y}, muzzle->facing)),
	                    volleyAngle(pattern, pattern->restartSpin ? volley->step : volley->before),
	                    pattern->speed + pattern->burstSpeed * (float)volley->step +
	                        (pattern->inherit ? muzzle->speed : 0),
	                    volleyBullet(stage, volley->source, pattern, muzzle)};
	for (int layer = 0; layer < volley->scope.layer; layer++) {
		start.speed += pattern->layerSpeed;
		start.angle += pattern->layerAngle;
	}
	return start;
}

static void fireLaser(Stage *stage, const Volley *volley, Color tint, Vec pos, Vec heading)
{
	Beam beam = *volley->pattern->laser;
	scopeApply(stage, &beam.def, EACH_USE, &volley->scope);
	laserAdd(stage, (Laser){beam, *volley->muzzle, pos, heading, .tint = tint, .sound = volley->pattern->sound});
}

static void fireBullet(Stage *stage, const Volley *volley, LayerStart *start, Vec pos, Vec heading)
{
	const OldRules *old = &stage->content->old;
	const Program *program = volley->pattern->bulletProgram;
	float speed = start->speed + jitter(stage, volley->pattern->speedJitter);
	speed = old->speedsStopAtZero ? maxFloat(0, speed) : speed;
	if (program) {
		Slot slots[STACK_SLOTS];
		if (program->usesSlots) {
			volleySlots(slots, volley->pattern, program, &volley->scope);
		}
		start->model.task = tasksStart(stage->tasks, program, slots, stage->tick + 1, volley->muzzle->began);
	} else if (old->livesEndOnlyWithin > 0) {
		bool endless = speed * secondsOf(volley->pattern->life) >= old->livesEndOnlyWithin;
		start->model.diesAt = endless ? NEVER : stage->tick + volley->pattern->life;
	}
	volleyAdd(stage, volley->pattern, &start->model, pos, speed < 0 ? vecScale(heading, -1) : heading,
	          speed < 0 ? -speed : speed);
}

static void fireLayer(Stage *stage, Volley *volley)
{
	const Pattern *pattern = volley->pattern;
	float side = volley->muzzle->side;
	LayerStart start = layerStart(stage, volley);
	for (int i = pastGap(volley, 0); i < volley->count && hasRoom(stage, pattern); i = pastGap(volley, i + 1)) {
		stageSpend(stage, 1, WORK_FIRING);
		volley->scope.i = i;
		if (volley->copy) {
			scopeApply(stage, &volley->copy->def, EACH_USE, &volley->scope);
			start = layerStart(stage, volley);
			if (pattern->aim.kind == AIM_ANGLE) {
				volley->aim = aimDirection(stage, pattern->aim, volley->muzzle, start.from);
			}
		}
		float across = volley->count > 1 ? fraction(i, volley->count - 1) - 0.5F : 0;
		float angle = start.angle + pattern->spread * (isRing(pattern) ? fraction(i, volley->count) : across);
		Vec heading = vecTurn(volley->aim, vecFromAngle((angle + jitter(stage, pattern->jitter)) * side));
		Vec pos = vecAlong(vecAlong(start.from, vecSideways(volley->aim), pattern->width * across * side), heading,
		                   pattern->radius);
		if (!stageIsClear(stage, volley->owner, pos)) {
			continue;
		}
		if (pattern->laser) {
			fireLaser(stage, volley, start.model.look.tint, pos, heading);
		} else {
			fireBullet(stage, volley, &start, pos, heading);
		}
	}
}

/* How far to turn an aim at the ship, for bullets to meet it. Each guess at the time of flight betters the last. */
static Vec leadTurn(const Stage *stage, const Pattern *pattern, Vec from)
{
	enum { GUESSES = 4, LONGEST_TICKS = 3 * TICK_RATE };
	const Player *player = playerNearest(stage, from);
	float pace = perTick(maxFloat(1, pattern->speed * stage->challenge.speed));
	Vec gap = vecSub(player->pos, from), meeting = gap, straight = vecUnit(gap);
	for (int i = 0; i < GUESSES; i++) {
		meeting = vecAlong(gap, player->step, pattern->lead * minFloat(vecLength(meeting) / pace, LONGEST_TICKS));
	}
	return vecTurn(vecUnit(meeting), (Vec){-straight.x, straight.y});
}

static void fireLayers(Stage *stage, Volley *volley)
{
	const Pattern *pattern = volley->pattern;
	const Muzzle *muzzle = volley->muzzle;
	/* An x or y that is a formula is still 0 here, so a shape is aimed from its middle and keeps its form. */
	Vec from = vecAdd(volley->owner, vecTurn((Vec){pattern->x * muzzle->side, pattern->y}, muzzle->facing));
	volley->scope.at = from;
	volley->scope.n = volley->count = volleySize(stage, pattern);
	volley->aim = aimDirection(
		stage, pattern->inherit && pattern->aim.kind == AIM_DOWN ? (Aim){AIM_FORWARD} : pattern->aim, muzzle, from);
	if (pattern->lead > 0 && pattern->aim.kind == AIM_PLAYER) {
		volley->aim = vecTurn(volley->aim, leadTurn(stage, pattern, from));
	}
	if (pattern->gap > 0) {
		volley->gap = minInt(volley->count, (pattern->gap * volley->count + pattern->count - 1) / pattern->count);
		volley->gapStart = randomInt(&stage->random, 0, volley->count - (isRing(pattern) ? 1 : volley->gap));
	}
	if (!pattern->laser) {
		stageEmit(stage,
		          (Event){EVENT_VOLLEY, .at = from, .value = (int64_t)(volley->count - volley->gap) * pattern->layers,
		                  .sound = pattern->sound});
	}
	for (; volley->scope.layer < pattern->layers && volley->gap < volley->count && hasRoom(stage, pattern);
	     volley->scope.layer++) {
		fireLayer(stage, volley);
	}
}

void volleyFire(Stage *stage, const Pattern *pattern, const Muzzle *muzzle, const Slot *parameters, int step, int steps)
{
	Volley volley = {pattern, pattern, NULL, muzzle, .before = (int64_t)muzzle->firing * steps + step, .step = step};
	if (!hasRoom(stage, pattern)) {
		return;
	}
	stageSpend(stage, 1, WORK_VOLLEY);
	if (!muzzleLocate(stage, muzzle, &volley.owner) || muzzleHoldsFire(stage, muzzle)) {
		return;
	}
	volley.scope = muzzleScope(stage, muzzle, volley.owner);
	volley.scope.volley = (int)(volley.before % FOREVER);
	volley.scope.step = step;
	volley.scope.parameters = parameters;
	Pattern copy;
	if (pattern->def.formulas) {
		copy = *pattern;
		volley.pattern = volley.copy = &copy;
		scopeApply(stage, &copy.def, BEFORE_ALL, &volley.scope);
		volley.scope.n = copy.count;
		scopeApply(stage, &copy.def, EACH_VOLLEY, &volley.scope);
	}
	if (volley.pattern->count > 0) {
		fireLayers(stage, &volley);
	}
}
