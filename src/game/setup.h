/* What a run starts from, and how hard that makes each wave. */
#pragma once

#include "content/content.h"
#include "game/input.h"

/* What a ship carries from wave to wave. */
typedef struct {
	int lives, bombs;
	int levels[POWER_UP_COUNT]; /* by PodKind, from 0 */
} Kit;

/* What one player starts with. */
typedef struct {
	int ship; /* its place in Game.ships */
	Kit kit;
	int64_t score;
	int continues;
	/* A resumed run plays its wave again, and must gain nothing by that. */
	int livesOwed; /* extra lives that were earned and spent the first time */
	int sidearmWear[2];
	int sectorDeaths; /* these two decide the sector's bonus */
	int64_t sectorScore;
} PlayerStart;

/* Plain values, so that a replay or an interrupted run can store it. */
typedef struct {
	uint64_t seed;
	int wave;
	int phase; /* of the first wave's boss, from 0 */
	DifficultyId difficulty;
	bool invincible;
	int players; /* 0 means 1 */
	PlayerStart each[MAX_PLAYERS];
	int maxHealth, health, damageBonus; /* in a mission; the bonus is a percentage */
	int gear[GEAR_COUNT];               /* from the hangar; see setupGear */
	int resumes;
	float rankShift; /* see Stage */
	int captures;
	bool skipsEntrance; /* the first wave's boss fights at once */
	bool atLastBoss;    /* the first wave starts with the arcade's last boss, in place of its own */
} StageSetup;

/* All that the hangar has given a player. */
typedef struct {
	int ship; /* its place in Game.ships */
	int stats[STAT_COUNT];
} Outfit;

/* For a stat from FIRST_GEAR on. */
static inline int setupGear(const StageSetup *setup, Stat stat)
{
	return setup->gear[(int)stat - FIRST_GEAR];
}

static inline int64_t setupScore(const StageSetup *setup)
{
	return setup->each[0].score + (setup->players > 1 ? setup->each[1].score : 0);
}

/* The difficulty and the loop together. */
typedef struct {
	float density, speed, rate, armor, rank;
} Challenge;

/* The kit that suits a start at that wave. */
Kit kitForWave(const Ship *ship, int wave);
int kitMaxLevel(const Ship *ship, PodKind kind);

/* A Normal start at that wave, with the kit that suits it. */
StageSetup stageSetup(const Content *content, int wave);

/* Gives that player the ship, and outside a mission the kit that suits it at the setup's wave. */
void setupChooseShip(const Content *content, StageSetup *setup, int player, int ship);

/* A Normal start of a mission, with that outfit and a sound hull. */
StageSetup stageOutfitSetup(const Content *content, const Outfit *outfit);

/* A stored start can hold anything, but only a mission's ship has health, and it has one life. */
StageSetup setupFitted(const Content *content, StageSetup setup);
Challenge setupChallenge(const Content *content, DifficultyId difficulty, int wave, float rankShift);
/* The boss that a run starts with, or NULL. */
const Boss *setupBoss(const Content *content, const StageSetup *setup);
