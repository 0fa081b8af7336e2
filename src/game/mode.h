/* The two tables that make one kind of run differ from another. Both are chosen as a stage starts (modes/modes.c), and
 * the rest of the rules call through them without knowing which they have. */
#pragma once

#include "game/input.h"
#include "game/ship/player.h"

enum { MAX_MODE_STATE = 2048 };

/* What a player has left: ships, lives or mages, and their health. */
typedef struct {
	int left, health;
} Standing;

/* How players and enemies move and are hurt, and the world that they are in. */
typedef struct Mode {
	int mostPlayers;
	size_t stateSize; /* of stage->modeState, which starts zeroed */
	void (*start)(Stage *stage);

	void (*tickPlayer)(Stage *stage, Player *player, Input input);
	void (*drawPlayer)(const Scene *scene, const Stage *stage, const Player *player);
	/* For a hit that counts; the player's `cause` is set. */
	void (*hurt)(Stage *stage, Player *player);
	bool (*canUse)(const Stage *stage, const Player *player, PodKind kind);

	const Behaviour *enemy;
	/* Sets a new enemy going. Returns whether the player sees it appear. */
	bool (*arrive)(Stage *stage, Entity *enemy, Departure departure);
	/* Whether an enemy has the view of its prey that it needs to fire. */
	bool (*canFire)(Stage *stage, const Entity *enemy);
	/* Where a mission puts something that it asks for there; NaN asks for somewhere out of sight. */
	Vec (*place)(Stage *stage, const Enemy *def, Vec asked);
	float spawnSpacing; /* between those that a script puts in one place */
	bool podsFall;      /* down the field, rather than drift until their time is up */
	float podToss;      /* a new pod's upward speed, in pixels a tick */
	bool cargoBobs, pounces;
	bool wearsHull; /* its damage carries over to the next mission */

	/* The rest may be NULL. */
	/* Without it, enemies carry none. */
	void (*attachMounts)(Stage *stage, Entity *carrier, Mounts mounts, bool ofPhase);
	/* Whether an enemy fires even at a ship that is right beside it. */
	bool (*firesPointBlank)(const Stage *stage, const Entity *enemy);
	/* Brings in a player who joins a run that has begun. */
	void (*join)(Stage *stage, Player *player);
	void (*drawHitbox)(const Scene *scene, const Player *player);
	/* How far through its step (0 to 1) something meets a wall, or SWEEP_MISS. */
	float (*wallAlong)(const Stage *stage, Vec from, Vec step);
	/* Optional. Whether the player can surely get to it, with no gate that is yet to open. */
	bool (*canGetTo)(const Stage *stage, const Entity *entity);
	/* In ticks. Without it, a shot flies until it is out of sight. */
	int (*shotLife)(const Stage *stage);
	/* What this tick adds to the time survived, in place of 1. */
	int (*ticksSurvived)(const Stage *stage);
	/* In place of the player's lives and health. */
	Standing (*standing)(const Stage *stage);
	/* For a player whose health is shown as hearts: how many a life has. */
	int (*hearts)(const Content *content, const StageSetup *setup);
	/* Adds the mode's own state. */
	uint64_t (*hash)(const Stage *stage, uint64_t hash);
} Mode;

/* What a run is for, and when it ends: the endless arcade, or a mission's objectives. */
typedef struct Director {
	size_t stateSize; /* of stage->mission, which starts zeroed */
	StageStatus whenLost;
	bool bossesEscape, minionsDieWithBoss, bossesPayAlone;
	/* Runs before the first wave, and returns whether there is one. */
	bool (*start)(Stage *stage);
	/* Asked when the next wave is due. */
	bool (*sendsWave)(Stage *stage);

	/* The rest may be NULL. `tick` runs last in each tick. */
	void (*tick)(Stage *stage);
	/* The player has done with a line of dialogue. */
	void (*skipLine)(Stage *stage);
	/* Asked when a wave has nothing left to wait for. */
	bool (*holdsWave)(Stage *stage);
	/* A wave has just ended. */
	void (*endWave)(Stage *stage);
	/* An enemy or a boss has been destroyed. */
	void (*count)(Stage *stage, const Def *def);
	/* Whether one more enemy may be launched. */
	bool (*hasRoom)(Stage *stage);
	/* Adds its state, once for each player. */
	uint64_t (*hash)(const Stage *stage, const Player *player, uint64_t hash);
} Director;

static inline float stageWallAlong(const Stage *stage, Vec from, Vec step)
{
	return stage->mode->wallAlong ? stage->mode->wallAlong(stage, from, step) : SWEEP_MISS;
}

static inline bool stageIsClear(const Stage *stage, Vec from, Vec to)
{
	return stageWallAlong(stage, from, vecSub(to, from)) == SWEEP_MISS;
}

static inline Standing stageStanding(const Stage *stage, const Player *player)
{
	return stage->mode->standing ? stage->mode->standing(stage) : (Standing){player->kit.lives, player->health};
}

static inline void stageCount(Stage *stage, const Def *destroyed)
{
	if (stage->director->count) {
		stage->director->count(stage, destroyed);
	}
}

static inline void stageLose(Stage *stage)
{
	stage->status = stage->director->whenLost;
	stageEmit(stage, (Event){.type = EVENT_GAME_OVER});
}

/* Returns whether it had any effect. */
static inline bool playerHit(Stage *stage, Player *player, Cause cause)
{
	player->touches++;
	if (player->state != PLAYER_ACTIVE || stage->tick < player->safeUntil || stage->setup.invincible ||
	    stage->goal != GOAL_OPEN) {
		return false;
	}
	player->hits++;
	player->cause = cause;
	stage->mode->hurt(stage, player);
	return true;
}
