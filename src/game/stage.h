/* One run of the vertical game. It is a pure function of its content, its setup and one Input a tick:
 * nothing under game/ has globals, files, a clock or SDL, and a tick allocates nothing. */
#pragma once

#include "base/random.h"
#include "game/bosses.h"
#include "game/enemies.h"
#include "game/events.h"
#include "game/fire/lasers.h"
#include "game/mission/mission.h"
#include "game/modes/boarding/boarding.h"
#include "game/modes/patrol/patrol.h"
#include "game/modes/tactics/tactics.h"
#include "game/setup.h"
#include "game/ship/player.h"
#include "game/ship/pods.h"
#include "game/ship/score.h"
#include "game/waves.h"
#include "game/work.h"

/* Replays hold this. Raise it when the rules learn something that older builds can't play. */
enum { RULES_VERSION = 2 };

/* What a roaming camera shows, and how far beyond that bullets fly on. */
enum { SIGHT_WIDTH = 1600, SIGHT_HEIGHT = 900, BULLET_ROOM = 300 };

typedef enum { STAGE_PLAYING, STAGE_GAME_OVER, STAGE_COMPLETE, STAGE_FAILED } StageStatus;

struct Stage {
	Listener listener; /* the caller's to set; no snapshot or restart touches it */
	/* The caller's too: a budget that the rules count down (work.h). It starts endless. Once it is spent, nothing more
	 * is fired, so the caller must stop at that tick and keep nothing of it. */
	int64_t workLeft;

	const Content *content; /* must outlive the stage and its snapshots */
	StageSetup setup;
	StageStatus status;
	int tick;
	Random random;
	Challenge challenge;
	WaveState wave;
	Player player;
	Score score;
	Handle boss;
	uint32_t bulletSerial;
	Box sight;  /* the field, or what a mission's camera shows */
	Box bounds; /* bullets vanish outside */
	MissionState mission;
	Ground ground;
	union {
		Leo leo;
		Battle battle;
	};

	/* A snapshot copies everything above whole, and only what is live of these. */
	Shots shots;
	Emitters emitters;
	Lasers lasers;
	Gems gems;
	Entities entities;
	Bullets bullets;
};

/* Release it with free(). The pools are large, but only the pages in use are ever touched. */
Stage *stageCreate(Listener listener);
void stageStart(Stage *stage, const Content *content, StageSetup setup);
/* After a game over, only BUTTON_CONTINUE makes time go on. */
void stageTick(Stage *stage, Input input);

/* The view draws its effects between these two. */
void stageDrawCraft(const Scene *scene, const Stage *stage);
void stageDrawHazards(const Scene *scene, const Stage *stage);

static inline const Ship *stageShip(const Stage *stage)
{
	return stage->content->game.ship;
}

/* Only in a boarding mission. */
static inline const Boarding *stageBoarding(const Stage *stage)
{
	return stage->content->game.boarding;
}

static inline const Entity *stageBoss(const Stage *stage)
{
	return entityGet(&stage->entities, stage->boss);
}

static inline bool stageIs(const Stage *stage, ModeId kind)
{
	return stage->content->mission && stage->content->mission->kind == (int)kind;
}

static inline bool stageIsPatrol(const Stage *stage)
{
	return stageIs(stage, MODE_PATROL);
}

/* Whether it is the vertical game, rather than a world that a camera roams. */
static inline bool stageHasField(const Stage *stage)
{
	return !stage->content->mission || stageIs(stage, MODE_VERTICAL);
}

static inline void stageSpend(Stage *stage, int count, int workEach)
{
	stage->workLeft -= (int64_t)count * workEach;
}

static inline bool stageIsSpent(const Stage *stage)
{
	return stage->workLeft <= 0;
}

/* A boss counts as one. */
int stageEnemyCount(const Stage *stage);

/* For the rules' own use. */
void stageEmit(const Stage *stage, Event event);
void stageSay(const Stage *stage, const char *text);
void stageDamage(Stage *stage, Entity *entity, float damage, Vec at);
/* Game over, or the mission has failed. */
void stageLose(Stage *stage);
/* Removes bullets, lasers and bursts in progress. */
void stageClearFire(Stage *stage, bool intoGems);
