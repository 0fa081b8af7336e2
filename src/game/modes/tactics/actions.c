#include "game/modes/tactics/tactics.h"

enum { WIND_UP_TICKS = 12, AFTER_WALK_TICKS = 4, AFTER_BOLT_TICKS = 22, STAFF_HEIGHT = 14 };

void actionBegin(Stage *stage, Activity activity, int ticks)
{
	battleOf(stage)->activity = activity;
	battleOf(stage)->since = stage->tick;
	battleOf(stage)->until = stage->tick + ticks;
}

void actionWalk(Stage *stage, const Walk *walk)
{
	Battle *battle = battleOf(stage);
	UnitState *unit = unitState(battleCurrent(stage));
	battle->walk = *walk;
	battle->stepsTaken = 0;
	unit->points -= walk->points;
	/* Taken at once, so that nothing arrives there meanwhile. */
	unit->cell = walk->cells.items[walk->cells.count - 1];
	actionBegin(stage, BATTLE_WALKING, 0);
}

static void walkOn(Stage *stage, Entity *walker)
{
	Battle *battle = battleOf(stage);
	Cell cell = battle->walk.cells.items[battle->stepsTaken];
	Vec gap = vecSub(cellCentre(cell), walker->pos);
	float pace = perTick(stage->content->game.tactics->walkSpeed);
	bool arrives = vecLength(gap) <= pace;
	walker->heading = vecUnit(gap);
	walker->step = arrives ? gap : vecScale(walker->heading, pace);
	walker->pos = arrives ? cellCentre(cell) : vecAdd(walker->pos, walker->step);
	if (arrives && entityIsMage(walker)) {
		stageEmit(stage, (Event){EVENT_STEP, .at = walker->pos, .name = walker->def->name});
		/* What a script has done can't be taken back. */
		if (worldPass(stage, cell)) {
			battle->moves.count = 0;
		}
	}
	if (arrives && ++battle->stepsTaken == battle->walk.cells.count) {
		actionBegin(stage, BATTLE_RESTING, AFTER_WALK_TICKS);
	}
}

void actionCast(Stage *stage)
{
	Entity *caster = battleCurrent(stage);
	Vec gap = vecSub(battleTarget(stage)->pos, caster->pos);
	caster->heading = vecUnit(gap);
	unitState(caster)->points--;
	battleOf(stage)->moves.count = 0;
	actionBegin(stage, BATTLE_CASTING,
	            WIND_UP_TICKS + (int)ceilf(vecLength(gap) / perTick(stage->content->game.tactics->boltSpeed)));
	stageEmit(stage, (Event){EVENT_CAST, .at = caster->pos, .name = caster->def->name, .sound = unitOf(caster)->sound});
}

static void splash(Stage *stage, const Entity *caster, const Entity *target)
{
	EACH_ENTITY (Entity, other, stage->entities) {
		if (other != target && other->born < stage->tick && unitsAreFoes(caster, other) &&
		    cellDistance(unitCell(other), unitCell(target)) == 1 &&
		    terrainIsClear(worldOf(stage)->terrain, other->pos, target->pos)) {
			other->behaviour->takeDamage(
				stage, other,
				(Blow){(float)unitDamage(stage, caster, unitOf(caster)->splash), other->pos, stage->players});
		}
	}
}

static void landBolt(Stage *stage, const Entity *caster, Entity *target)
{
	const Unit *unit = unitOf(caster);
	if (!entityIsMage(target)) {
		ghostWake(stage, target);
	}
	if (randomInt(&stage->random, 1, 100) > oddsAgainst(stage, caster, target).chance) {
		stageEmit(stage, (Event){EVENT_MISS, .at = target->pos, .name = target->def->name});
	} else {
		unitState(target)->chill = maxInt(unitState(target)->chill, unit->chill);
		int damage = unitDamage(stage, caster, randomInt(&stage->random, unit->minDamage, unit->maxDamage));
		target->behaviour->takeDamage(stage, target, (Blow){(float)damage, target->pos, stage->players});
		if (unit->splash > 0) {
			splash(stage, caster, target);
		}
	}
	actionBegin(stage, BATTLE_RESTING, AFTER_BOLT_TICKS);
}

void actionTick(Stage *stage)
{
	Battle *battle = battleOf(stage);
	Entity *actor = battleCurrent(stage), *target = battleTarget(stage);
	if (battle->activity == BATTLE_WALKING && actor) {
		walkOn(stage, actor);
	} else if (stage->tick < battle->until) {
		return;
	} else if (battle->activity == BATTLE_CASTING && actor && target) {
		landBolt(stage, actor, target);
	} else {
		actionBegin(stage, BATTLE_WAITING, 0);
	}
}

void actionDrawBolt(const Scene *scene, const Stage *stage, const Player *player)
{
	(void)player;
	const Battle *battle = battleOf(stage);
	const Entity *caster = battleCurrent(stage), *target = battleTarget(stage);
	if (battle->activity != BATTLE_CASTING || !caster || !target) {
		return;
	}
	float age = (float)(stage->tick - battle->since) - scene->lag;
	float flight = (float)(battle->until - battle->since - WIND_UP_TICKS);
	Vec from = vecAlong(caster->pos, caster->heading, TILE / 3.0F);
	for (int trail = 3; trail >= 0; trail--) {
		float flown = clampFloat((age - WIND_UP_TICKS - 1.5F * (float)trail) / flight, 0, 1);
		Pose pose = poseAt(scene, vecAlong(vecMix(from, target->pos, flown), UP, STAFF_HEIGHT));
		pose.scale = clampFloat(age / WIND_UP_TICKS, 0.1F, 1) * (1 - 0.18F * (float)trail);
		pose.color = faded(WHITE, trail ? 0.3F : 1);
		pose.heading = caster->heading;
		sceneSprite(scene, unitOf(caster)->bolt->sprite, pose);
	}
}
