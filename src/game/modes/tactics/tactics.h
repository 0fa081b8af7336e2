/* Turn-based combat. Mages and ghosts are entities that stand on cells (units.c). The player gives orders (orders.c),
 * which play out as walks and bolts (actions.c) within turns (turns.c). routes.c and odds.c answer what can be done,
 * and plans.c what had best be. pressure.c and barrages.c keep the mages moving. */
#pragma once

#include "base/search.h"
#include "content/modes/tactics/rules.h"
#include "game/modes/map/world.h"

/* Here an Input is one order rather than held buttons; orderStepCursor and orderMoveCursor make the rest. */
enum {
	ORDER_NONE,
	ORDER_UNDO,
	ORDER_END_TURN,
	ORDER_NEXT_MAGE,
	ORDER_PREVIOUS_MAGE,
	ORDER_NEXT_TARGET,
	ORDER_CHOOSE = BUTTON_FIRE,
};

/* Routes count in half cells, so that a diagonal is a whole number. */
enum { STRAIGHT_COST = 2, DIAGONAL_COST = 3, LONGEST_ROUTE = MAX_ACTION_POINTS * MAX_STRIDE };
enum { BANNER_TICKS = 50, MOST_SUNBEAMS_USED = 48, MOST_MARKS = 16 };

typedef enum { RANGE_MOVE, RANGE_ATTACK, RANGE_NONE } RangeShown;
typedef enum { BATTLE_WAITING, BATTLE_BANNER, BATTLE_WALKING, BATTLE_CASTING, BATTLE_RESTING } Activity;

typedef struct {
	POOL(Cell, LONGEST_ROUTE) cells; /* after the first step, to the last */
	int points;
} Walk;

typedef struct {
	Handle mage;
	Cell from;
	int points;
} PastMove;

typedef struct {
	Cell cell;
	int heals;
} SunbeamUse;

typedef struct {
	Handle ghost;
	Cell cell;
} BarrageMark;

typedef struct {
	World world;
	int turn; /* from 1 */
	bool ghostsTurn;
	Activity activity;
	int since, until; /* of the activity */
	Handle current, target;
	RangeShown range;
	Cell cursor;
	bool cursorLeads;   /* keys moved it, not a mouse, so a camera may scroll ahead of it */
	bool foundNoTarget; /* the last order asked for a ghost in vain, so choosing was meant to fire */
	Vec pickedAt;       /* where the mage stood that was last picked in turn, and at which tick */
	int pickedOn;
	Vec oldFocus; /* for profile/migrate/ alone */
	Walk walk;
	int stepsTaken;
	POOL(PastMove, MAX_MAGES *MAX_ACTION_POINTS) moves; /* those that can be undone */
	POOL(SunbeamUse, MOST_SUNBEAMS_USED) sunbeams;      /* when it is full, the others go out */
	POOL(BarrageMark, MOST_MARKS) marks;
	int progressTurn, risings; /* when an objective was last completed, and how many there have been since */
	Cell risingAt;
} Battle;

typedef struct {
	Cell cell;
	int points, chill;
	bool awake;
} UnitState;

ENEMY_OWN_STATE(UnitState, unitState)

static inline Battle *battleOf(const Stage *stage)
{
	return stage->modeState;
}

/* units.c */
extern const Behaviour ghostBehaviour;
void mageSpawn(Stage *stage, const Enemy *def, Vec at);
bool ghostArrive(Stage *stage, Entity *self, Departure departure);
bool entityIsMage(const Entity *entity);
const Entity *unitAt(const Stage *stage, Cell cell);
void ghostWake(Stage *stage, Entity *ghost);
Hardship battleHardship(const Stage *stage);
/* One of its unit's amounts of damage, on this difficulty. */
int unitDamage(const Stage *stage, const Entity *attacker, int damage);

static inline const Unit *unitOf(const Entity *entity)
{
	return entity->enemy.def->unit;
}

/* What the hangar has given it; ghosts get nothing. */
static inline int unitGear(const Stage *stage, const Entity *entity, Stat stat)
{
	return entityIsMage(entity) ? setupGear(&stage->setup, stat) : 0;
}

static inline int unitStride(const Stage *stage, const Entity *entity)
{
	return minInt(unitOf(entity)->stride + unitGear(stage, entity, STAT_STRIDE), MAX_STRIDE);
}

static inline Cell unitCell(const Entity *entity)
{
	return unitState(entity)->cell;
}

static inline bool unitsAreFoes(const Entity *a, const Entity *b)
{
	return entityIsMage(a) != entityIsMage(b);
}

/* routes.c. Units walk through their friends but not their foes, and cut no corner. */
typedef struct {
	SearchNode nodes[MAX_TACTICS_CELLS];
	bool taken[MAX_TACTICS_CELLS]; /* by another unit */
} Reach;

/* Finds all that it can walk to with the points that it has. */
void reachFind(Reach *reach, const Stage *stage, const Entity *unit);
/* The points that it takes to end a walk there, or UNSET. */
int reachPoints(const Reach *reach, const Stage *stage, const Entity *unit, Cell cell);
/* Fills `nodes` with the cost of the way to the nearest foe, for every cell that is no further than the unit. */
void reachFromFoes(SearchNode *nodes, const Stage *stage, const Entity *unit);
/* Whether any way leads between it and a foe. */
bool reachJoinsFoes(const Stage *stage, const Entity *unit);
/* By A*. False if it can't end a walk there this turn. */
bool walkFind(Walk *walk, const Stage *stage, const Entity *unit, Cell to);

/* Moves the cell to the nearest that no unit stands on. False if there is none. */
bool walkFindFreeCell(const Stage *stage, Cell *cell);

/* odds.c */
typedef struct {
	const char *hindrance; /* why there can be no shot, or NULL */
	int chance;            /* in percent */
	bool covered;
} Odds;

Odds oddsOf(const Stage *stage, const Entity *attacker, Cell from, Cell at);
/* From where both stand now. */
Odds oddsAgainst(const Stage *stage, const Entity *attacker, const Entity *target);
bool oddsHasCover(const Stage *stage, Cell at, Cell from);

/* plans.c: where to go next, or if that is where it stands, whom to fire at; NULL if it has nothing left to do. */
typedef struct {
	Cell to;
	const Entity *victim;
} UnitPlan;

UnitPlan planFor(const Stage *stage, const Entity *unit);
/* The same with no thought for its own safety. */
UnitPlan planRashly(const Stage *stage, const Entity *unit);

/* pressure.c */
/* 0 if there is no sunbeam there, or ENDLESS. */
int sunbeamHealsLeft(const Stage *stage, Cell cell);
void sunbeamHeal(Stage *stage, Entity *mage);
/* The turn on which ghosts next rise, or UNSET; and then how many will. */
int risingTurn(const Stage *stage);
int risingCount(const Stage *stage);
void risingPutOff(Stage *stage);
void risingBeginTurn(Stage *stage);

/* barrages.c */
void barragesMark(Stage *stage);
/* False if no mark is left. */
bool barrageStrikeNext(Stage *stage);
/* What a mage who ended the turn there would lose. */
int barrageDamageAt(const Stage *stage, Cell cell);

/* actions.c. Each is done by the current unit. */
void actionBegin(Stage *stage, Activity activity, int ticks);
void actionWalk(Stage *stage, const Walk *walk);
void actionCast(Stage *stage);
void actionTick(Stage *stage);
void actionDrawBolt(const Scene *scene, const Stage *stage, const Player *player);

/* orders.c */
/* The order that takes the cursor that way: one cell, as a key does, or up to five on each axis, as a mouse does. */
Input orderStepCursor(int across, int down);
Input orderMoveCursor(int across, int down);
void orderObey(Stage *stage, Input order);
/* The next that has points, in that direction; or just the next. */
void orderSelectNext(Stage *stage, int way);

/* turns.c */
Entity *battleCurrent(const Stage *stage);
Entity *battleTarget(const Stage *stage);
bool battleTakesOrders(const Stage *stage);
/* The current mage while orders are taken, or else NULL. */
const Entity *battleMageInCommand(const Stage *stage);
bool battleMagesAreSpent(const Stage *stage);
/* Where the action is: a bolt, the ghost that is moving, or the cursor. */
Vec battleSubject(const Stage *stage);
void battleEndTurn(Stage *stage);
