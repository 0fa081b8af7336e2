#include "game/stage.h"

enum { SIDE_ROOM = 30, SCROLL_MARGIN = 100, GHOST_PAUSE_TICKS = 10 };

#define CAMERA_EASE 0.12F

Entity *battleCurrent(const Stage *stage)
{
	return (Entity *)entityGet(&stage->entities, stage->battle.current);
}

Entity *battleTarget(const Stage *stage)
{
	return (Entity *)entityGet(&stage->entities, stage->battle.target);
}

bool battleTakesOrders(const Stage *stage)
{
	return !stage->battle.ghostsTurn && stage->battle.activity == BATTLE_WAITING &&
	       stage->mission.phase == MISSION_UNDER_WAY && stage->status == STAGE_PLAYING;
}

const Entity *battleMageInCommand(const Stage *stage)
{
	return battleTakesOrders(stage) ? battleCurrent(stage) : NULL;
}

bool battleMagesAreSpent(const Stage *stage)
{
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		if (entityIsMage(entity) && entity->enemy.unit.points > 0) {
			return false;
		}
	}
	return true;
}

static bool seesMage(const Stage *stage, const Entity *ghost)
{
	EACH_ENTITY (const Entity, mage, &stage->entities) {
		if (!entityIsMage(mage)) {
			return false; /* they were added first */
		}
		if (cellDistance(unitCell(mage), unitCell(ghost)) <= stage->content->game.tactics->alertRange &&
		    terrainIsClear(stage->ground.terrain, ghost->pos, mage->pos)) {
			return true;
		}
	}
	return false;
}

static void bask(Stage *stage, Entity *mage)
{
	float gain = minFloat(mage->maxHealth - mage->health, (float)stage->content->game.tactics->sunbeam);
	if (gain > 0 && terrainAt(stage->ground.terrain, unitCell(mage)) == TILE_SUNBEAM) {
		mage->health += gain;
		stageEmit(stage, (Event){EVENT_HEAL, .at = mage->pos, .name = mage->def->name, .value = (int64_t)gain});
	}
}

/* One that is only now woken gets a single point. */
static int freshPoints(const Entity *entity)
{
	int full = unitOf(entity)->points;
	return entity->enemy.unit.awake ? maxInt(0, full - entity->enemy.unit.chill) : minInt(1, full);
}

static void beginTurn(Stage *stage, bool ofGhosts)
{
	Battle *battle = &stage->battle;
	battle->ghostsTurn = ofGhosts;
	battle->turn += !ofGhosts;
	battle->current = battle->target = (Handle){0};
	battle->moves.count = 0;
	EACH_ENTITY (Entity, entity, &stage->entities) {
		UnitState *unit = &entity->enemy.unit;
		bool plays = entityIsMage(entity) != ofGhosts;
		unit->points = plays ? freshPoints(entity) : 0;
		unit->chill = plays ? 0 : unit->chill;
		if (plays && !ofGhosts) {
			bask(stage, entity);
		}
	}
	EACH_ENTITY (Entity, entity, &stage->entities) {
		if (ofGhosts && !entity->enemy.unit.awake && seesMage(stage, entity)) {
			ghostWake(stage, entity);
		}
	}
	actionBegin(stage, BATTLE_BANNER, BANNER_TICKS);
	stageEmit(stage, (Event){EVENT_TURN, .name = ofGhosts ? "ghosts" : "mages", .value = battle->turn});
	if (!ofGhosts) {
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
	Battle *battle = &stage->battle;
	EACH_ENTITY (Entity, ghost, &stage->entities) {
		if (ghost->enemy.unit.points == 0 || !ghost->enemy.unit.awake) {
			continue;
		}
		UnitPlan plan = planFor(stage, ghost);
		Walk walk;
		bool walks = walkFind(&walk, stage, ghost, plan.to);
		if (!walks && !plan.victim) {
			ghost->enemy.unit.points = 0;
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
	if (stage->battle.moves.count > 0 || (mage && mage->enemy.unit.points > 0)) {
		return;
	}
	if (battleMagesAreSpent(stage)) {
		battleEndTurn(stage);
	} else if (stage->battle.since == stage->tick) {
		orderSelectNext(stage, 1);
	}
}

static Vec whatMatters(const Stage *stage)
{
	const Entity *actor = battleCurrent(stage), *target = battleTarget(stage);
	if (stage->battle.activity == BATTLE_CASTING && actor && target) {
		return vecMix(actor->pos, target->pos, 0.5F);
	}
	return stage->battle.ghostsTurn && actor ? actor->pos : cellCentre(stage->battle.cursor);
}

static float scrollMargin(const Battle *battle)
{
	if (battle->ghostsTurn) {
		return 2.5F * SCROLL_MARGIN;
	}
	return battle->cursorLeads ? SCROLL_MARGIN : 0;
}

/* The camera moves only as far as it must to keep what matters clear of the edges and the HUD. */
static void look(Stage *stage, float share)
{
	Battle *battle = &stage->battle;
	Box limits = boxGrown(groundExtent(stage), SIDE_ROOM);
	limits.y -= HUD_ABOVE - SIDE_ROOM;
	limits.h += HUD_ABOVE + HUD_BELOW - 2 * SIDE_ROOM;
	Vec subject = whatMatters(stage);
	Box room = {subject.x - SIGHT_WIDTH / 2.0F, subject.y - SIGHT_HEIGHT / 2.0F + HUD_BELOW, SIGHT_WIDTH,
	            SIGHT_HEIGHT - HUD_ABOVE - HUD_BELOW};
	battle->focus = boxClamp(boxGrown(room, -scrollMargin(battle)), battle->focus);
	groundLook(stage, battle->focus, share, limits);
}

/* The player's place and health stand for the mages', wherever the rest of the game asks. */
static void sumUpMages(Stage *stage)
{
	Player *player = &stage->player;
	player->health = player->kit.lives = 0;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		if (entityIsMage(entity)) {
			player->pos = player->kit.lives++ == 0 ? entity->pos : player->pos;
			player->health += (int)minFloat(ceilf(entity->health), 1e8F);
		}
	}
}

static void start(Stage *stage)
{
	stage->battle = (Battle){0};
	/* In the legend's order, whatever their places. */
	EACH (const Tile, tile, stage->ground.terrain.map->tiles) {
		EACH (const Placement, placed, stage->content->mission->entities) {
			Vec at = {placed->x, placed->y};
			if (placed->type->role == ROLE_MAGE && mapTile(stage->ground.terrain.map, cellAt(at)) == tile) {
				mageSpawn(stage, placed->type, at);
			}
		}
	}
	sumUpMages(stage);
	stage->player.maxHealth = stage->player.health;
	beginTurn(stage, false);
	look(stage, 1);
}

static void tick(Stage *stage, Input input)
{
	orderObey(stage, input);
	if (stage->battle.activity != BATTLE_WAITING) {
		actionTick(stage);
	} else if (stage->battle.ghostsTurn && stage->mission.phase == MISSION_UNDER_WAY) {
		playGhost(stage);
	}
	if (battleTakesOrders(stage)) {
		moveOnIfSpent(stage);
	}
	sumUpMages(stage);
	look(stage, CAMERA_EASE);
	if (stage->player.kit.lives == 0) {
		stageLose(stage);
	}
}

static uint64_t hash(const Stage *stage, uint64_t sum)
{
	const Battle *battle = &stage->battle;
	sum = groundHashCell(hashInt(hashInt(sum, battle->turn), battle->activity), battle->cursor);
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		sum = hashInt(sum, entity->enemy.unit.points);
	}
	return sum;
}

const GroundRules tacticsRules = {start, tick, actionDrawBolt, unitArrive, hash, &ghostBehaviour};
