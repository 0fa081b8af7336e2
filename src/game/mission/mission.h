/* What every kind of mission shares: objectives (objectives.c), scripts (scripts.c), what is placed and supplied
 * (forces.c), and wards and cargo (allies.c). The rest of the rules reach it through missionDirector. */
#pragma once

#include "game/mode.h"

typedef enum { OBJECTIVE_HIDDEN, OBJECTIVE_OPEN, OBJECTIVE_COMPLETE, OBJECTIVE_FAILED } ObjectiveStatus;

typedef struct {
	ObjectiveStatus status;
	int count; /* targets, losses, or ticks survived */
	int early; /* targets from before it opened, which only make up a shortfall */
	int changedAt;
} Progress;

typedef struct {
	bool started;
	int startedAt, line, resumesAt;
} ScriptState;

/* What goals and grades are judged by. It stops changing once the mission is won. */
typedef struct {
	int counts[MAX_GOALS]; /* of each goal's targets, or its wards lost */
	int newsAt[MAX_GOALS]; /* the tick on which each was last counted towards, met or missed, or 0 */
	bool isDecided[MAX_GOALS];
	int time; /* in ticks, where a turn counts as a second */
	int64_t healthLost, score;
	int fullHealth, livesLost, bombsUsed;
	Standing last;
	bool leftEnemies;
} Conduct;

typedef struct MissionState {
	Conduct conduct;
	Progress objectives[MAX_OBJECTIVES];
	ScriptState scripts[MAX_SCRIPTS];
	int supplied, suppliedOf[MAX_SUPPLY_TYPES];
	int catnip, wonAt;
	bool wavesAreOver;
	const char *music;
} MissionState;

extern const Director missionDirector;

/* An enemy or boss was destroyed, cargo was collected, or a ward arrived. */
void missionCount(Stage *stage, const Def *def);
void missionLoseWard(Stage *stage, const Def *def);
void missionActivate(Stage *stage, int objective);
/* Whether an open objective needs more enemies than those that are there. */
bool missionWantsEnemies(const Stage *stage);
/* Whether an open objective is about this entity. */
bool missionTargets(const Stage *stage, const Entity *entity);

/* What this tick adds to the mission's time. */
int missionTicksPassed(const Stage *stage);

void scriptsStart(Stage *stage, Trigger trigger, int when);
void scriptsTick(Stage *stage);
/* Ends every wait for a line. Until the mission is won, a WAIT paces the play, and so is kept. */
void scriptsSkipLine(Stage *stage);
/* Whether a started script has yet to reach its end. */
bool scriptsAreBusy(const Stage *stage);
/* Whether a script that has started, or that waits only for its time, has yet to SPAWN an enemy. */
bool scriptsWillSendEnemies(const Stage *stage);

/* At NaN, it comes from out of sight. */
void forcesPlace(Stage *stage, const Enemy *def, Vec at, Vec bound);
void forcesRefill(Stage *stage);
/* When a wave is due: settles whether one follows. The list plays once, and again only while an objective needs it. */
bool forcesRenewWave(Stage *stage);
bool forcesAreSpent(const Stage *stage);
/* Whether the supply's limit leaves room for one more. */
bool forcesHaveRoom(Stage *stage);

void allySpawn(Stage *stage, const Enemy *def, Vec at, Vec bound);

bool entityIsWard(const Entity *entity);
bool entityIsCargo(const Entity *entity);
/* The nearest ward, or NULL. */
const Entity *allyWardNear(const Stage *stage, Vec at);
