/* A mission, and the campaign that strings missions together. A mission's file is loaded over the game's data just as
 * a player's wave file is, so it can bring its own waves, enemies and patterns. */
#pragma once

#include "content/extras.h"
#include "content/map/map.h"
#include "content/stock.h"

enum { MAX_OBJECTIVES = 16, MAX_GOALS = 4, MAX_SCRIPTS = 64, MAX_SUPPLY_TYPES = 32, ENDLESS = -1 };

/* Those from OT_TIME on are for goals alone. */
typedef enum {
	OT_NORMAL,
	OT_DEFEAT_ALL_ENEMIES,
	OT_SURVIVE,
	OT_PROTECT,
	OT_TIME,
	OT_DAMAGE,
	OT_NO_BOMB,
	OT_NO_LOSS,
	OT_SCORE
} ObjectiveType;
typedef enum { GRADE_NONE, GRADE_C, GRADE_B, GRADE_A, GRADE_S, GRADE_COUNT } Grade;
typedef enum { UPGRADE_DAMAGE, UPGRADE_WEAPONS, UPGRADE_OUTPUT, UPGRADE_HEALTH, UPGRADE_COUNT } UpgradeKind;

typedef struct {
	Def def;
	const char *id, *description, *targetName;
	int type, targetValue;
	bool active;
	const Def *target; /* an enemy or a boss */
	int reward;        /* of a goal */
} Objective;

/* What a win must keep to for one grade. A time or a damage of UNSET is no limit. */
typedef struct {
	Def def;
	int time, damage, goals;
} GradeLimits;

typedef struct {
	Def def;
	const GradeLimits *of[GRADE_COUNT]; /* NULL where it is left out */
} Grades;

typedef struct {
	Def def;
	const Enemy *type;
	float x, y, toX, toY;
} Placement;

typedef struct {
	Def def;
	LIST(const Enemy *const) types;
	int total, limit;
} Supply;

/* How many of a supply that runs out are of that type. */
static inline int supplyShare(const Supply *supply, int type)
{
	return (supply->total + supply->types.count - 1 - type) / supply->types.count;
}

/* Replays hash these, so new ones go last. */
typedef enum {
	ON_START,
	ON_COMPLETE,
	ON_POST_MISSION,
	ON_TIME,
	ON_OBJECTIVE,
	ON_TILE,
	ON_TURN,
	ON_FIRST_MOVE,
	ON_FIRST_TARGET,
	ON_FIRST_SHOT
} Trigger;

typedef struct {
	Def def;
	const char *name;
	LIST(Line) lines;
	int trigger, when; /* the tick, the turn, the objective's index, or for a tile the script's own */
} Script;

typedef struct {
	Def def;
	int levels[UPGRADE_COUNT];
} Upgrades;

typedef struct {
	Def def;
	int kind, sector;
	const char *title;
	Asset musicFilename;
	const Sprite *backdrop;
	const Upgrades *upgrades;
	LIST(const Placement) entities;
	const Supply *enemies;
	LIST(Objective) objectives;
	LIST(Objective) goals; /* optional, and never part of the play */
	const Grades *grades;
	LIST(Script) script;
	LIST(const Wave) waves;
	LIST(const char *const) map;
	Legend legend;
	const Map *board; /* made from those two; NULL unless its mode has a map */
} Mission;

/* The section of its mode. Only for a mission that has a map. */
const Setting *missionSetting(const Mission *mission, const Game *game);

typedef struct Planet {
	Def def; /* its name is that of its mission's file */
	const char *title, *subtitle;
	const Sprite *sprite;
	float x, y;
	int reward;
	LIST(const struct Planet *const) requires;
	LIST(const char *const) formerly;
	LIST(const Line) briefing, debriefing;
	const Ending *ending;
} Planet;

typedef struct Campaign {
	Def def;
	const Sprite *map, *hangar, *catnip, *sky;
	Asset music;
	int health, healthStep, damageStep, bulletDamage, laserDamage, touchDamage, hitSafety, lifeRepair;
	int bounty, repairCost, freeRepair, repeatShare;
	int wage;
	LIST(const int) prices;
	LIST(Ware) stock;
} Campaign;

extern const Type upgradesType, missionType, planetType, campaignType;
/* Each ends with NULL. The kinds are by ModeId. */
extern const char *const upgradeNames[], *const missionKindNames[], *const gradeNames[];

/* How far a mission has got. Zeroed, it is yet to start. */
typedef struct {
	unsigned possible;     /* a bit for each objective that is complete or can be completed */
	const int *suppliedOf; /* by type; NULL before any */
	int linesRun[MAX_SCRIPTS];
} Outlook;

/* targets.c: the most of an objective's target that can come of one such enemy, itself included. May be infinite. */
double targetsFrom(const Mission *mission, const Objective *objective, const Enemy *enemy, bool isBound);
/* The same for all that the waves, the supply and the scripts have yet to bring. */
double targetsToCome(const Mission *mission, const Objective *objective, const Outlook *outlook);
/* Whether it starts before the mission is won, given the objectives that are possible. */
bool scriptCanRun(const Script *script, unsigned possible);
