/* A mission, and the campaign that strings missions together. A mission's file is loaded over the game's data just as
 * a player's wave file is, so it can bring its own waves, enemies and patterns. */
#pragma once

#include "content/map/map.h"
#include "content/modes.h"

enum { MAX_OBJECTIVES = 16, MAX_SCRIPTS = 64, ENDLESS = -1 };

typedef enum { OT_NORMAL, OT_DEFEAT_ALL_ENEMIES, OT_SURVIVE, OT_PROTECT } ObjectiveType;
typedef enum { UPGRADE_DAMAGE, UPGRADE_WEAPONS, UPGRADE_OUTPUT, UPGRADE_HEALTH, UPGRADE_COUNT } UpgradeKind;

typedef struct {
	Def def;
	const char *id, *description, *targetName;
	int type, targetValue;
	bool active;
	const Def *target; /* an enemy or a boss */
} Objective;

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

typedef enum { OP_MSG_BOX, OP_WAIT, OP_SPAWN, OP_ACTIVATE, OP_MUSIC, OP_REWARD } Operation;

/* One compiled line of a script. */
typedef struct {
	Def def;
	int operation;
	const char *speaker, *text; /* for ACTIVATE, the text is the objective's id */
	const Sprite *portrait;
	const Enemy *enemy;
	Asset music;
	Vec at;     /* NaN for somewhere out of sight */
	int amount; /* ticks, enemies, catnip, or the objective's index */
} Line;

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
	LIST(Script) script;
	LIST(const Wave) waves;
	LIST(const char *const) map;
	Legend legend;
	const Map *board; /* made from those two; NULL unless it is a boarding or tactics mission */
} Mission;

static inline bool missionHasMap(const Mission *mission)
{
	return mission->kind >= MODE_BOARDING;
}

/* Only for a mission that has a map. */
static inline const Setting *missionSetting(const Mission *mission, const Game *game)
{
	return mission->kind == MODE_BOARDING ? (const Setting *)game->boarding : (const Setting *)game->tactics;
}

typedef struct Planet {
	Def def; /* its name is that of its mission's file */
	const char *title, *subtitle;
	const Sprite *sprite;
	float x, y;
	int reward;
	LIST(const struct Planet *const) requires;
	LIST(const char *const) formerly;
	LIST(const Line) briefing, debriefing;
} Planet;

typedef struct Campaign {
	Def def;
	const Sprite *map, *hangar, *catnip, *sky;
	Asset music;
	int health, healthStep, damageStep, bulletDamage, laserDamage, touchDamage, hitSafety, lifeRepair;
	int bounty, repairCost, freeRepair, repeatShare;
	LIST(const int) prices;
} Campaign;

extern const Type upgradesType, missionType, planetType, campaignType;
extern const char *const upgradeNames[], *const missionKindNames[];

/* The first member that makes a player's file a mission rather than a wave file, or NULL. */
const cJSON *missionKeyIn(const cJSON *root);
/* As far as the unchecked file shows. */
ModeId missionKindIn(const cJSON *root);
/* Takes the mission's own keys out of the file, leaving the sections that any file can have. Delete the result. */
cJSON *missionDetach(cJSON *root);
/* script.c: compiles the text at the end of the loader's trail. */
void lineCompile(Loader *loader, const char *text, Line *line);
/* missioncheck.c: false, after an error, if the mission's keys at the end of the trail look like a wave file's. */
bool missionIsMeant(Loader *loader);
/* missioncheck.c: ties scripts to objectives, and makes sure that every objective can be met. */
void missionCheck(Loader *loader, void *object);

/* The parts of that check that are in map/. mapRead gives NULL after an error. */
Map *mapRead(Loader *loader, Mission *mission, const Setting *setting);
void mapCheckFit(Loader *loader, const Mission *mission);
void mapCheckReach(Loader *loader, const Mission *mission);
/* An error at that cell's place in the file. */
void mapFail(Loader *loader, Cell cell, const char *problem);

/* How far a mission has got. Zeroed, it is yet to start. */
typedef struct {
	unsigned possible; /* a bit for each objective that is complete or can be completed */
	int supplied, linesRun[MAX_SCRIPTS];
} Outlook;

/* targets.c: the most of an objective's target that can come of one such enemy, itself included. May be infinite. */
double targetsFrom(const Mission *mission, const Objective *objective, const Enemy *enemy, bool isBound);
/* The same for all that the waves, the supply and the scripts have yet to bring. */
double targetsToCome(const Mission *mission, const Objective *objective, const Outlook *outlook);
/* Whether it starts before the mission is won, given the objectives that are possible. */
bool scriptCanRun(const Script *script, unsigned possible);
