/* The bosses share tick, draw, takeDamage and die, and differ only in their row of `inits`: what fireBullets fires,
 * and how that is paced. bossSpawn builds them all. */
#include "game/boss/bosses.h"

#include "content/phases.h"
#include "game/bullets.h"
#include "game/enemies.h"
#include "game/fire/clear.h"
#include "game/fire/patterns.h"
#include "game/fire/weapons.h"
#include "game/mode.h"
#include "game/mounts.h"
#include "game/schedule.h"
#include "game/scroll.h"
#include "game/ship/bounty.h"
#include "game/ship/pods.h"
#include "game/ship/score.h"

enum { FIRST_BURST_DELAY = 30, DECLARING_TICKS = 60, BOMB_ARMOR = 4 };

/* Each boss's own attack, which it fires beside its phases' patterns. A guardian's numbers are its Signature. */

static void fireShot(Stage *stage, const Entity *self, float x, Vec velocity)
{
	const Signature *signature = self->boss.def->signature;
	Bullet model = bulletModel((Look){signature->bullet, 1}, entityOwner(self));
	bulletAdd(stage, &model, vecAdd(self->pos, (Vec){x, signature->y}), vecUnit(velocity), vecLength(velocity));
}

/* For shot i of a volley, how many steps it is right of the middle. */
static float stepsOut(const Signature *signature, int i)
{
	return (float)i - (float)(signature->count - 1) / 2;
}

static void fireGreenBullets(Stage *stage, Entity *self)
{
	const Signature *signature = self->boss.def->signature;
	for (int i = 0; i < signature->count; i++) {
		fireShot(stage, self, stepsOut(signature, i) * signature->stepX, (Vec){0, signature->speed});
	}
}

static void fireYellowBullets(Stage *stage, Entity *self)
{
	const Signature *signature = self->boss.def->signature;
	for (int i = 0; i < signature->count; i++) {
		fireShot(stage, self, 0, (Vec){stepsOut(signature, i) * signature->stepDx, signature->speed});
	}
}

static void fireBlueBullets(Stage *stage, Entity *self)
{
	const Signature *signature = self->boss.def->signature;
	Vec aim = playerDirectionFrom(stage, vecAlong(self->pos, DOWN, signature->y));
	fireShot(stage, self, 0, vecScale(aim, signature->speed));
}

static void fireRedBullets(Stage *stage, Entity *self)
{
	fireYellowBullets(stage, self);
	self->boss.volleysLeft += randomChance(&stage->random, self->boss.def->signature->extraChance);
}

static void fireWardenBullets(Stage *stage, Entity *self)
{
	const Boss *def = self->boss.def;
	bool pair = self->health * 100 < self->maxHealth * def->pairBelow;
	int firing = stage->content->old.bossShotsNeverTurn ? 0 : self->boss.shotsFired++;
	for (int i = 0; i <= pair; i++) {
		Muzzle muzzle = muzzleOn(self, firing, self->boss.phaseStart + FIRST_BURST_DELAY);
		muzzle.side = i ? -1 : 1;
		muzzle.at.x = pair ? muzzle.side * def->pairGap / 2 : 0;
		patternFire(stage, bossPhase(self)->shot, muzzle, NULL);
	}
}

/* These decide when fireBullets is called: in bursts for a guardian, and at a steady rate for the warden. */

static void paceInBursts(Stage *stage, Entity *self)
{
	BossState *boss = &self->boss;
	const Signature *signature = boss->def->signature;
	if (!bossPhase(self)->signature) {
		return;
	}
	if (stage->tick >= boss->nextBurst) {
		boss->volleysLeft = randomInt(&stage->random, signature->fewestVolleys, signature->mostVolleys);
		boss->nextVolley = stage->tick;
		int pause = randomInt(&stage->random, 0, signature->burstEvery.count - 1);
		boss->nextBurst = stage->tick + firePeriod(stage, signature->burstEvery.items[pause]);
	}
	if (boss->volleysLeft > 0 && stage->tick >= boss->nextVolley) {
		boss->volleysLeft--;
		boss->nextVolley = stage->tick + signature->volleyEvery;
		stageEmit(stage,
		          (Event){EVENT_VOLLEY, .at = vecAlong(self->pos, DOWN, signature->y), .value = signature->count});
		boss->fireBullets(stage, self);
	}
}

static void paceSteadily(Stage *stage, Entity *self)
{
	if (bossPhase(self)->shot && stage->tick >= self->boss.nextBurst) {
		self->boss.nextBurst = stage->tick + firePeriod(stage, bossPhase(self)->shotEvery);
		self->boss.fireBullets(stage, self);
	}
}

/* What all share. */

static bool isShootable(const Entity *self)
{
	return bossIsFighting(self) && !bossPhase(self)->survive && self->shields == 0;
}

static void enterStatus(Stage *stage, Entity *self, BossStatus status)
{
	self->boss.status = status;
	self->boss.statusStart = stage->tick;
	self->solid = isShootable(self);
	self->deadly = status == BOSS_ARRIVING || status == BOSS_FIGHTING;
	if (!self->deadly) {
		mountsDiscard(stage, self, false);
	}
}

static void startPhase(Stage *stage, Entity *self)
{
	BossState *boss = &self->boss;
	self->solid = isShootable(self);
	boss->nextMove = stage->tick;
	boss->volleysLeft = boss->shotsFired = 0;
	boss->teleportX = 0;
	boss->stride = (Stride){0};
	boss->nextBurst = stage->tick + FIRST_BURST_DELAY;
	boss->nextMinion = stage->tick + (bossPhase(self)->minions ? bossPhase(self)->minions->every : 0);
	armamentStart(stage, self, &boss->phaseArmament, bossPhase(self)->fire);
	armamentStart(stage, self, &boss->formArmament, boss->form->fire);
	attackBegin(stage, self);
}

static void startFight(Stage *stage, Entity *self)
{
	self->boss.escapesAt = stage->tick + phasesTimeAllowed(self->boss.def);
	enterStatus(stage, self, BOSS_FIGHTING);
	startPhase(stage, self);
}

/* `winner` is NULL if the time ran out. */
static void nextPhase(Stage *stage, Entity *self, Player *winner)
{
	BossState *boss = &self->boss;
	attackEnd(stage, self, winner);
	if (winner) {
		bountyClearFire(stage, winner);
	} else {
		fireClear(stage, NULL);
	}
	stageEmit(stage, (Event){EVENT_PHASE, .at = self->pos, .value = boss->phase + 2});
	attackPrepare(stage, self, boss->phase + 1);
	/* The other shots of this tick mustn't spill into it either. */
	boss->guardedUntil =
		stage->content->old.damageSpills ? 0 : stage->tick + (bossPhase(self)->name ? DECLARING_TICKS : 1);
	startPhase(stage, self);
}

bool bossCanEscape(const Stage *stage)
{
	return !stage->setup.invincible && stage->director->bossesEscape;
}

int bossTimeLeft(const Stage *stage, const Entity *boss)
{
	return boss->boss.status == BOSS_ARRIVING ? phasesTimeAllowed(boss->boss.def)
	                                          : maxInt(0, boss->boss.escapesAt - stage->tick);
}

static void callMinion(Stage *stage, BossState *boss, const Minions *minions)
{
	float x = randomFloat(&stage->random, 40, FIELD_WIDTH - 40);
	Departure departure = enemyDeparture(stage, minions->enemy, (Vec){x, NAN}, 0, 1);
	departure.speed = randomFloat(&stage->random, minions->slowest, minions->fastest);
	enemySpawn(stage, minions->enemy, departure);
	boss->nextMinion = stage->tick + minions->every;
}

static void escape(Stage *stage, Entity *self)
{
	attackEnd(stage, self, false);
	fireClear(stage, NULL);
	stageEmit(stage, entityEvent(self, EVENT_ESCAPE));
	enemiesDestroyAll(stage);
	enterStatus(stage, self, BOSS_LEAVING);
}

static void watchClock(Stage *stage, Entity *self)
{
	const Phase *phase = bossPhase(self);
	int left = attackTimeLeft(stage, self);
	Player *survivor = phase->survive ? (Player *)playerNearest(stage, self->pos) : NULL;
	if (phase->survive) {
		self->health -= (self->health - self->boss.healthFloor) / (float)(left + 1);
	}
	if (left == 0 && !bossIsInLastPhase(self)) {
		nextPhase(stage, self, survivor);
	} else if (left == 0 && survivor) {
		self->behaviour->die(stage, self, survivor);
	} else if (((left == 0 || bossTimeLeft(stage, self) == 0) && bossCanEscape(stage)) || stage->goal != GOAL_OPEN) {
		escape(stage, self);
	}
}

static void fight(Stage *stage, Entity *self)
{
	BossState *boss = &self->boss;
	const Phase *phase = bossPhase(self);
	self->solid = isShootable(self);
	bossManoeuvre(stage, self);
	boss->pace(stage, self);
	armamentTick(stage, self, &boss->phaseArmament, phase->fire);
	armamentTick(stage, self, &boss->formArmament, boss->form->fire);
	if (phase->minions && stage->tick >= boss->nextMinion) {
		callMinion(stage, boss, phase->minions);
	}
	watchClock(stage, self);
}

/* Spreads the explosions evenly over its death, and then drops its pods and removes it. */
static void burnOut(Stage *stage, Entity *self)
{
	int age = stage->tick - self->boss.statusStart, blasts = age * BOSS_DEATH_BLASTS / BOSS_DEATH_TICKS;
	Event event = {EVENT_BLAST, .at = self->pos, .size = {self->boss.def->width / 2, self->boss.def->height / 2},
	               .name = self->def->name, .value = blasts};
	if (blasts > (age - 1) * BOSS_DEATH_BLASTS / BOSS_DEATH_TICKS) {
		stageEmit(stage, event);
	}
	if (age == BOSS_DEATH_TICKS) {
		event.type = EVENT_DEFEATED;
		event.value = self->boss.award;
		stageEmit(stage, event);
		podsDrop(stage, self->boss.def->drops.items, self->boss.def->drops.count, self->pos);
		self->removed = true;
	}
}

static void tick(Stage *stage, Entity *self)
{
	self->step = (Vec){0};
	if (self->boss.status == BOSS_FIGHTING) {
		fight(stage, self);
	} else if (self->boss.status == BOSS_DYING) {
		burnOut(stage, self);
	} else if (self->boss.status == BOSS_LEAVING) {
		self->removed = bossClimb(stage, self);
	} else if (bossDescend(stage, self)) {
		startFight(stage, self);
	}
}

static bool isPhaseWon(const Stage *stage, const Entity *self)
{
	return !bossIsInLastPhase(self) &&
	       (stage->content->old.damageSpills ? entityIsAtOrBelow(self, bossPhase(self)[1].below)
	                                         : self->health <= self->boss.healthFloor);
}

/* A bomb gets the ship out of a named attack's trouble, but mustn't win it too. */
static float bombArmor(const Stage *stage, const Entity *self, const Player *by)
{
	bool isSheltered = by->bombsUsed > 0 && stage->tick < by->bombUntil - by->ship->bombDuration + by->ship->bombSafety;
	return isSheltered && bossPhase(self)->name ? BOMB_ARMOR : 1;
}

static void takeDamage(Stage *stage, Entity *self, Blow blow)
{
	BossState *boss = &self->boss;
	if (stage->tick < boss->guardedUntil || bossPhase(self)->survive) {
		stageEmit(stage, (Event){EVENT_SHIELD_HIT, .at = blow.at});
		return;
	}
	float armor = blow.pierces ? 1 : bossPhase(self)->armor * boss->form->armor * bombArmor(stage, self, blow.by);
	self->health =
		maxFloat(stage->content->old.damageSpills ? 0 : boss->healthFloor, self->health - blow.damage / armor);
	self->hitAt = stage->tick;
	scoreKeepChain(stage, blow.by);
	stageEmit(stage, (Event){EVENT_BOSS_HIT, .at = blow.at});
	if (self->health == 0) {
		self->behaviour->die(stage, self, blow.by);
		return;
	}
	while (isPhaseWon(stage, self)) {
		nextPhase(stage, self, blow.by);
	}
}

/* Dying makes it no longer solid, so the other shots of this tick can't kill it again. */
static void die(Stage *stage, Entity *self, Player *killer)
{
	BossState *boss = &self->boss;
	attackEnd(stage, self, true);
	stage->wave.bossesBeaten++;
	boss->award = bountyPay(stage, self, bossTimeLeft(stage, self), killer);
	enterStatus(stage, self, BOSS_DYING);
	stageCount(stage, self->def);
	Event event = entityEvent(self, EVENT_KILL);
	event.value = boss->award;
	stageEmit(stage, event);
	bountyClearFire(stage, killer);
	if (stage->director->minionsDieWithBoss) {
		enemiesDestroyAll(stage);
	}
}

static const Behaviour bossBehaviour = {ENTITY_BOSS, tick, bossDraw, takeDamage, die};

/* The starting state of each kind of boss. All other differences between them are in the data. */
static const BossState inits[] = {
	[BOSS_GREEN] = {.fireBullets = fireGreenBullets, .pace = paceInBursts},
	[BOSS_YELLOW] = {.fireBullets = fireYellowBullets, .pace = paceInBursts},
	[BOSS_BLUE] = {.fireBullets = fireBlueBullets, .pace = paceInBursts},
	[BOSS_RED] = {.fireBullets = fireRedBullets, .pace = paceInBursts},
	[BOSS_WARDEN] = {.fireBullets = fireWardenBullets, .pace = paceSteadily},
};

void bossSpawn(Stage *stage, const Boss *def)
{
	entitiesMakeRoom(stage->entities);
	Entity *self = entityAdd(stage, &bossBehaviour, (Vec){FIELD_WIDTH / 2.0F, -def->height});
	self->def = &def->def;
	self->hitbox = def->hitbox;
	self->health = self->maxHealth = def->health;
	self->holdsWave = true;
	self->boss = inits[def->kind == UNSET ? BOSS_WARDEN : def->kind];
	self->boss.def = def;
	self->boss.form = bossForm(def, waveTheme(stage->content, stage->wave.number));
	self->boss.sprite = self->boss.form->sprite;
	bountyOpen(stage, self);
	enterStatus(stage, self, BOSS_ARRIVING);
	stage->boss = self->handle;
	bool skipsEntrance = stage->tick == 0 && stage->setup.skipsEntrance;
	self->pos = skipsEntrance ? bossHome(def) : self->pos;

	stageEmit(stage, (Event){EVENT_BOSS, .name = def->def.name, .text = self->boss.form->title,
	                         .value = (int64_t)ceilf(def->health), .detail = skipsEntrance});
	stageEmit(stage, entityEvent(self, EVENT_SPAWN));
	mountsAttach(stage, self, def->mounts, false);
	attackPrepare(stage, self, stage->tick == 0 ? clampInt(stage->setup.phase, 0, def->phases.count - 1) : 0);
	if (skipsEntrance) {
		startFight(stage, self);
	} else {
		stageSay(stage, self->boss.form->say);
		stageConverse(stage, def->dialogue);
	}
}

void bossSpawnLast(Stage *stage)
{
	const Boss *def = stage->content->game.arcade->lastBoss;
	scrollChange(stage, isnan(def->scroll) ? stage->scroll.wanted * TICK_RATE : def->scroll,
	             def->place ? def->place : stage->scroll.place);
	bossSpawn(stage, def);
}
