#include "game/stage.h"

enum { OUT_OF_SIGHT = 160, UPRIGHT_EXTRA = 140, FIELD_EDGE = 80, STATION_EDGE = 40 };

bool entityIsHostile(const Entity *entity)
{
	return entityIsEnemy(entity) ? enemyIsHostile(entity->enemy.def) : entityIsBoss(entity);
}

static int hostileCount(const Stage *stage)
{
	int count = 0;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		count += entityIsHostile(entity);
	}
	return count;
}

/* A map's vent; beyond a random side of a patrol's view; above an assault's field, where NaN means the usual height. */
static Vec hiddenPlace(Stage *stage, const Enemy *def)
{
	if (stage->ground.rules) {
		return groundVent(stage);
	}
	if (!stageIsPatrol(stage)) {
		return (Vec){randomFloat(&stage->random, FIELD_EDGE, FIELD_WIDTH - FIELD_EDGE),
		             def->role == ROLE_ENEMY ? NAN : FIELD_HEIGHT / 3.0F};
	}
	Box edge = boxGrown(stage->sight, OUT_OF_SIGHT + vecLength(shapeReach(def->hitbox)));
	/* An upright window sees further up and down. */
	edge.y -= UPRIGHT_EXTRA;
	edge.h += 2 * UPRIGHT_EXTRA;
	int side = randomInt(&stage->random, 0, 3);
	float along = randomFloat(&stage->random, 0, 1), across = (float)(side % 2);
	return side < 2 ? (Vec){edge.x + edge.w * along, edge.y + edge.h * across}
	                : (Vec){edge.x + edge.w * across, edge.y + edge.h * along};
}

/* An assault's ship can't leave the field, so cargo and enemies that stay put must be where it can get at them. */
static Vec withinReach(const Stage *stage, const Enemy *def, Vec at)
{
	bool staysPut = def->role == ROLE_CARGO ||
	                (enemyIsHostile(def) && (def->route.path == PATH_HOLD || def->route.path == PATH_HOVER));
	const Box reach = {STATION_EDGE, STATION_EDGE, FIELD_WIDTH - 2 * STATION_EDGE,
	                   FIELD_HEIGHT - STATION_EDGE - FIELD_EDGE};
	return staysPut && stageHasField(stage) ? boxClamp(reach, at) : at;
}

void forcesPlace(Stage *stage, const Enemy *def, Vec at, Vec bound)
{
	at = isnan(at.x) ? hiddenPlace(stage, def) : withinReach(stage, def, at);
	if (def->role == ROLE_ENEMY) {
		enemySpawn(stage, def, (Departure){&def->route, at, {0, 0}, 1, def->route.angle, def->route.speed});
		/* It belongs to no wave, so no wave waits for it. */
		Entity *placed = entityFrom(&stage->entities, stage->entities.links.tail);
		if (placed && placed->def == &def->def && !def->friendly) {
			placed->holdsWave = false;
		}
	} else if (def->role != ROLE_MAGE) {
		allySpawn(stage, def, stage->ground.rules ? cellStanding(cellAt(at), def->hitbox) : at, bound);
	}
}

static bool hasMoreToSend(const Stage *stage)
{
	const Supply *supply = stage->content->mission->enemies;
	if (!supply || stage->mission.phase != MISSION_UNDER_WAY) {
		return false;
	}
	/* Even an endless supply that nothing needs starts with its limit. */
	return supply->total == ENDLESS ? stage->tick == 0 || missionWantsEnemies(stage)
	                                : stage->mission.supplied < supply->total;
}

bool forcesHaveRoom(const Stage *stage)
{
	const Mission *mission = stage->content->mission;
	return !mission || !mission->enemies || hostileCount(stage) < mission->enemies->limit;
}

static bool launcherIsInSight(const Stage *stage)
{
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		if (entityIsEnemy(entity) && entity->enemy.def->launch && boxHolds(stage->sight, entity->pos)) {
			return true;
		}
	}
	return false;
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
		forcesPlace(stage, supply->types.items[stage->mission.supplied++ % supply->types.count], (Vec){NAN, NAN},
		            (Vec){NAN, NAN});
	}
}

bool forcesRenewWave(Stage *stage)
{
	int listed = stage->content->mission->waves.count;
	bool follows = listed > 0 && stage->mission.phase == MISSION_UNDER_WAY &&
	               (stage->wave.number % listed != 0 || missionWantsEnemies(stage));
	stage->mission.wavesAreOver = !follows;
	return follows;
}

bool forcesAreSpent(const Stage *stage)
{
	return stage->mission.wavesAreOver && !hasMoreToSend(stage) && !scriptsWillSendEnemies(stage) &&
	       hostileCount(stage) == 0;
}
