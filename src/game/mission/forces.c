#include "game/mission/mission.h"

#include "game/enemies.h"

/* An enemy and its mounts count as one. */
static int hostileCount(const Stage *stage)
{
	int count = 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		count += entityIsHostile(entity) && !(entityIsEnemy(entity) && enemyCarrier(stage, entity));
	}
	return count;
}

void forcesPlace(Stage *stage, const Enemy *def, Vec at, Vec bound)
{
	at = stage->mode->place(stage, def, at);
	if (def->role == ROLE_ENEMY) {
		enemySpawn(stage, def, enemyDeparture(stage, def, at, 0, 1));
		/* It belongs to no wave, so no wave waits for it. */
		Entity *placed = entityFrom(stage->entities, stage->entities->links.tail);
		if (placed && placed->def == &def->def && !def->friendly) {
			placed->holdsWave = false;
		}
	} else if (def->role != ROLE_MAGE) {
		allySpawn(stage, def, at, bound);
	}
}

static bool hasMoreToSend(const Stage *stage)
{
	const Supply *supply = stage->content->mission->enemies;
	if (!supply || stage->goal != GOAL_OPEN) {
		return false;
	}
	/* Even an endless supply that nothing needs starts with its limit. */
	return supply->total == ENDLESS ? stage->tick == 0 || missionWantsEnemies(stage)
	                                : stage->mission->supplied < supply->total;
}

bool forcesHaveRoom(Stage *stage)
{
	const Supply *supply = stage->content->mission->enemies;
	stageSpend(stage, stage->entities->links.count, WORK_GLANCE);
	return !supply || hostileCount(stage) < supply->limit;
}

static bool launcherIsInSight(const Stage *stage)
{
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entityIsEnemy(entity) && entity->enemy.def->launch && boxHolds(stage->sight, entity->pos)) {
			return true;
		}
	}
	return false;
}

/* At random. A supply that runs out still sends each type its share, so an objective can count on them. */
static int chooseType(Stage *stage, const Supply *supply)
{
	const MissionState *state = stage->mission;
	if (stage->content->old.suppliesComeInTurn) {
		return state->supplied % supply->types.count;
	}
	if (supply->total == ENDLESS) {
		return randomInt(&stage->random, 0, supply->types.count - 1);
	}
	int type = 0, pick = randomInt(&stage->random, 0, supply->total - state->supplied - 1);
	while ((pick -= supplyShare(supply, type) - state->suppliedOf[type]) >= 0) {
		type++;
	}
	return type;
}

void forcesRefill(Stage *stage)
{
	const Supply *supply = stage->content->mission->enemies;
	if (!supply) {
		return;
	}
	/* Launches keep to the limit too, so the supply leaves them a place. */
	int wanted = maxInt(1, supply->limit - (stage->tick > 0 && launcherIsInSight(stage)));
	for (int alive = hostileCount(stage); alive < wanted && hasMoreToSend(stage); alive++) {
		int type = chooseType(stage, supply);
		stage->mission->supplied++;
		stage->mission->suppliedOf[type]++;
		forcesPlace(stage, supply->types.items[type], (Vec){NAN, NAN}, (Vec){NAN, NAN});
	}
}

bool forcesRenewWave(Stage *stage)
{
	int listed = stage->content->mission->waves.count;
	bool follows =
		listed > 0 && stage->goal == GOAL_OPEN && (stage->wave.number % listed != 0 || missionWantsEnemies(stage));
	stage->mission->wavesAreOver = !follows;
	return follows;
}

bool forcesAreSpent(const Stage *stage)
{
	return stage->mission->wavesAreOver && !hasMoreToSend(stage) && !scriptsWillSendEnemies(stage) &&
	       hostileCount(stage) == 0;
}
