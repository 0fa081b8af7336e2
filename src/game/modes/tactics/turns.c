#include "game/modes/tactics/tactics.h"

#include "game/enemies.h"
#include "game/mission/mission.h"

enum { GHOST_PAUSE_TICKS = 10 };

Entity *battleCurrent(const Stage *stage)
{
	return (Entity *)entityGet(stage->entities, battleOf(stage)->current);
}

Entity *battleTarget(const Stage *stage)
{
	return (Entity *)entityGet(stage->entities, battleOf(stage)->target);
}

bool battleTakesOrders(const Stage *stage)
{
	return !battleOf(stage)->ghostsTurn && battleOf(stage)->activity == BATTLE_WAITING && stage->goal == GOAL_OPEN &&
	       stage->status == STAGE_PLAYING;
}

const Entity *battleMageInCommand(const Stage *stage)
{
	return battleTakesOrders(stage) ? battleCurrent(stage) : NULL;
}

bool battleMagesAreSpent(const Stage *stage)
{
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entityIsMage(entity) && unitState(entity)->points > 0) {
			return false;
		}
	}
	return true;
}

static bool seesMage(const Stage *stage, const Entity *ghost)
{
	EACH_ENTITY (const Entity, mage, stage->entities) {
		if (!entityIsMage(mage)) {
			return false; /* they were added first */
		}
		if (cellDistance(unitCell(mage), unitCell(ghost)) <= stage->content->game.tactics->alertRange &&
		    terrainIsClear(worldOf(stage)->terrain, ghost->pos, mage->pos)) {
			return true;
		}
	}
	return false;
}

/* One that is only now woken gets a single point. */
static int freshPoints(const Entity *entity)
{
	int full = unitOf(entity)->points;
	return unitState(entity)->awake ? maxInt(0, full - unitState(entity)->chill) : minInt(1, full);
}

static void beginTurn(Stage *stage, bool ofGhosts)
{
	Battle *battle = battleOf(stage);
	battle->ghostsTurn = ofGhosts;
	battle->turn += !ofGhosts;
	battle->current = battle->target = (Handle){0};
	battle->moves.count = 0;
	EACH_ENTITY (Entity, entity, stage->entities) {
		UnitState *unit = unitState(entity);
		bool plays = entityIsMage(entity) != ofGhosts;
		unit->points = plays ? freshPoints(entity) : 0;
		unit->chill = plays ? 0 : unit->chill;
		if (plays && !ofGhosts) {
			sunbeamHeal(stage, entity);
		}
	}
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (ofGhosts && !unitState(entity)->awake && seesMage(stage, entity)) {
			ghostWake(stage, entity);
		}
	}
	actionBegin(stage, BATTLE_BANNER, BANNER_TICKS);
	stageEmit(stage,
	          (Event){EVENT_TURN, .name = ofGhosts ? "ghosts" : "mages", .value = battle->turn, .detail = ofGhosts});
	if (!ofGhosts) {
		risingBeginTurn(stage);
		barragesMark(stage);
		orderSelectNext(stage, 1);
		scriptsStart(stage, ON_TURN, battle->turn);
	}
}

void battleEndTurn(Stage *stage)
{
	beginTurn(stage, true);
}

/* One decision of one ghost a tick, so that their thinking never adds up to a slow frame. */
static void playGhost(Stage *stage)
{
	Battle *battle = battleOf(stage);
	if (barrageStrikeNext(stage)) {
		return;
	}
	EACH_ENTITY (Entity, ghost, stage->entities) {
		if (unitState(ghost)->points == 0 || !unitState(ghost)->awake) {
			continue;
		}
		UnitPlan plan = planFor(stage, ghost);
		Walk walk;
		bool walks = walkFind(&walk, stage, ghost, plan.to);
		if (!walks && !plan.victim) {
			unitState(ghost)->points = 0;
		} else if (ghost != battleCurrent(stage)) {
			battle->current = ghost->handle;
			battle->target = (Handle){0};
			actionBegin(stage, BATTLE_RESTING, GHOST_PAUSE_TICKS);
		} else if (walks) {
			actionWalk(stage, &walk);
		} else {
			battle->target = plan.victim->handle;
			actionCast(stage);
		}
		return;
	}
	beginTurn(stage, false);
}

/* With a move to take back, the choice stays the player's. */
static void moveOnIfSpent(Stage *stage)
{
	const Entity *mage = battleCurrent(stage);
	if (battleOf(stage)->moves.count > 0 || (mage && unitState(mage)->points > 0)) {
		return;
	}
	if (battleMagesAreSpent(stage)) {
		battleEndTurn(stage);
	} else if (battleOf(stage)->since == stage->tick) {
		orderSelectNext(stage, 1);
	}
}

Vec battleSubject(const Stage *stage)
{
	const Entity *actor = battleCurrent(stage), *target = battleTarget(stage);
	if (battleOf(stage)->activity == BATTLE_CASTING && actor && target) {
		return vecMix(actor->pos, target->pos, 0.5F);
	}
	return battleOf(stage)->ghostsTurn && actor ? actor->pos : cellCentre(battleOf(stage)->cursor);
}

static Standing standing(const Stage *stage)
{
	Standing mages = {0};
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entityIsMage(entity)) {
			mages.left++;
			mages.health += (int)minFloat(ceilf(entity->health), 1e8F);
		}
	}
	return mages;
}

/* The player is where the first mage stands, and ghosts come from the vents in sight of there. */
static void followFirstMage(Stage *stage, Player *player)
{
	const Entity *first = entityFrom(stage->entities, stage->entities->links.head);
	player->pos = first && entityIsMage(first) ? first->pos : player->pos;
	if (stage->content->old.placeSight) {
		stage->content->old.placeSight(stage);
	} else {
		worldLook(stage, player->pos, 1, worldExtent(stage));
	}
}

static void start(Stage *stage)
{
	worldStart(stage);
	/* In the legend's order, whatever their places. */
	EACH (const Tile, tile, worldOf(stage)->terrain.map->tiles) {
		EACH (const Placement, placed, stage->content->mission->entities) {
			Vec at = {placed->x, placed->y};
			if (placed->type->role == ROLE_MAGE && mapTile(worldOf(stage)->terrain.map, cellAt(at)) == tile) {
				mageSpawn(stage, placed->type, at);
			}
		}
	}
	beginTurn(stage, false);
	followFirstMage(stage, stage->players);
}

static void tick(Stage *stage, Player *player, Input input)
{
	if (worldTerrainDue(stage).complete != worldOf(stage)->terrain.complete) {
		risingPutOff(stage);
	}
	worldOpenGates(stage);
	orderObey(stage, input);
	if (battleOf(stage)->activity != BATTLE_WAITING) {
		actionTick(stage);
	} else if (battleOf(stage)->ghostsTurn && stage->goal == GOAL_OPEN) {
		playGhost(stage);
	}
	if (battleTakesOrders(stage)) {
		moveOnIfSpent(stage);
	}
	followFirstMage(stage, player);
	if (standing(stage).left == 0) {
		stageLose(stage);
	}
}

static uint64_t hash(const Stage *stage, uint64_t sum)
{
	const Battle *battle = battleOf(stage);
	sum = hashCell(hashInt(hashInt(sum, battle->turn), battle->activity), battle->cursor);
	EACH_ENTITY (const Entity, entity, stage->entities) {
		sum = hashInt(sum, unitState(entity)->points);
	}
	return sum;
}

/* Each of the mages' turns stands for a second. */
static int ticksSurvived(const Stage *stage)
{
	const Battle *battle = battleOf(stage);
	bool turnBegins = battle->activity == BATTLE_BANNER && battle->since == stage->tick && !battle->ghostsTurn;
	return turnBegins ? TICK_RATE : 0;
}

/* Only bolts hurt here, and they hurt the mages. */
static void hurt(Stage *stage, Player *player)
{
	(void)stage;
	(void)player;
}

static bool canUse(const Stage *stage, const Player *player, PodKind kind)
{
	(void)stage;
	(void)player;
	(void)kind;
	return false;
}

_Static_assert(sizeof(Battle) <= MAX_MODE_STATE, "raise MAX_MODE_STATE");

const Mode tacticsMode = {
	.mostPlayers = 1,
	.stateSize = sizeof(Battle),
	.start = start,
	.tickPlayer = tick,
	.drawPlayer = actionDrawBolt,
	.hurt = hurt,
	.canUse = canUse,
	.enemy = &ghostBehaviour,
	.arrive = ghostArrive,
	.canFire = enemyIsInSight,
	.place = worldPlace,
	.canGetTo = reachJoinsFoes,
	.wallAlong = worldWallAlong,
	.ticksSurvived = ticksSurvived,
	.standing = standing,
	.hash = hash,
};
