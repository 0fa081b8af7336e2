/* The state of one run, which every rule is handed. It only points to its parts, so a file includes the headers of
 * those that it uses. The rules are a pure function of the content, the setup and each tick's Inputs: nothing under
 * game/ has globals, files, a clock or SDL, and a tick allocates nothing. */
#pragma once

#include "base/random.h"
#include "content/roster.h"
#include "game/events.h"
#include "game/setup.h"
#include "game/work.h"

typedef enum { STAGE_PLAYING, STAGE_GAME_OVER, STAGE_COMPLETE, STAGE_FAILED } StageStatus;
/* The arcade's goal is always open. Once a mission's is won, nothing more can hurt the player. */
typedef enum { GOAL_OPEN, GOAL_WON, GOAL_CLOSING } GoalStatus;

/* Refers to an entity that may be gone. A zeroed handle refers to nothing. */
typedef struct {
	int slot;
	uint32_t generation;
} Handle;

typedef struct {
	int number;
	const Wave *def; /* NULL for a guardian's */
	int start, lastSpawn;
	int nextStart; /* 0 until it has ended */
	int killed, missed;
	Vec lastKill;
	int bossesBeaten;
	int lastBossDue; /* the tick at which the last boss follows the guardian; 0 until then, and UNSET once it has */
} WaveState;

/* The ground that goes by. */
typedef struct {
	float speed, wanted, change; /* pixels a tick, and that a tick */
	double distance, placeBegan;
	int placeTick;      /* when the place began */
	const Place *place; /* NULL for the sector's own scenery */
} Scroll;

typedef struct Stage {
	/* These two are the caller's to set, and no snapshot or restart touches them. */
	Listener listener;
	/* A budget that the rules count down (work.h). It starts endless. Once it is spent, nothing more is fired, so the
	 * caller must stop at that tick and keep nothing of it. */
	int64_t workLeft;

	/* The parts, which are allocated with the stage. A snapshot copies only what is live of them. */
	struct Player *players;
	struct Entities *entities;
	struct Bullets *bullets;
	struct Shots *shots;
	struct Emitters *emitters;
	struct Lasers *lasers;
	struct Gems *gems;
	struct Tasks *tasks;
	struct Trails *trails;
	struct MissionState *mission;
	void *modeState;

	/* A snapshot copies all from here on. */
	const Content *content; /* must outlive the stage and its snapshots */
	const struct Mode *mode;
	const struct Director *director;
	StageSetup setup;
	StageStatus status;
	GoalStatus goal;
	int tick;
	Random random;
	int playerCount; /* a second can join */
	Challenge challenge;
	float rankShift; /* what scoring well and dying have added to the difficulty's rank */
	WaveState wave;
	Scroll scroll;
	Handle boss;
	int captures; /* in this loop */
	uint32_t bulletSerial;
	int loopTurns; /* of all programs, in this tick */
	Fault faults[FAULT_COUNT];
	int messageUntil; /* a script is speaking */
	Box sight;  /* enemies outside it hold their fire: the field, or the part of a larger world around the player */
	Box bounds; /* bullets vanish outside */
} Stage;

static inline void stageSpend(Stage *stage, int count, int workEach)
{
	stage->workLeft -= (int64_t)count * workEach;
}

static inline bool stageIsSpent(const Stage *stage)
{
	return stage->workLeft <= 0;
}

static inline void stageFault(Stage *stage, FaultKind kind, const Source *source, int offset)
{
	faultNote(stage->faults, kind, source, offset);
}

static inline Ledger stageLedger(Stage *stage)
{
	return (Ledger){stage->faults, &stage->workLeft};
}

void stageEmit(const Stage *stage, Event event);
/* Mittens' remark on a wave or a boss. `text` may be NULL. */
void stageSay(const Stage *stage, const char *text);
void stageConverse(const Stage *stage, Dialogue dialogue);
