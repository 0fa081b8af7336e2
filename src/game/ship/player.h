/* A player: a place, a kit and a score, in any mode. The mode says how it moves and what a hit does to it. */
#pragma once

#include "game/entities.h"
#include "game/input.h"

/* Struck, only a bomb can save the player. */
typedef enum { PLAYER_ACTIVE, PLAYER_STRUCK, PLAYER_DEAD } PlayerState;

typedef struct {
	enum { CAUSE_BULLET, CAUSE_LASER, CAUSE_TOUCH } kind;
	Owner owner;
	uint32_t bullet; /* its serial, or that of a curved laser's head */
} Cause;

typedef struct {
	int64_t points, nextLife;
	int feed, chainKills, chainLeft; /* chainLeft is in ticks */
	int kills, grazes, bestChain;
	float drained; /* what the chain has lost that is not yet a whole feed */
} Score;

typedef struct {
	int meter, until; /* it is going on before that tick */
	int gems, peak;   /* of the latest: how many, and the highest multiplier */
	int64_t points;   /* that the latest has scored */
} PounceState;

/* What a player has done in this sector. The bonuses are set as it ends. */
typedef struct {
	int kills, grazes, wipeouts, pounces, deaths, bestMultiplier;
	int64_t points, bestPounce, noLossBonus, shipBonus, bombBonus;
} Tally;

typedef struct Player {
	int index;
	const Ship *ship;
	Kit kit;
	Score score;
	PlayerState state;
	int stateStart, safeUntil, bombUntil, nextShot, nextDroneShot;
	Input held;
	int health, maxHealth; /* 0 where one hit is fatal */
	Shape hitbox;
	Vec pos, step, heading, dronePos, droneStep;
	float focus, bank; /* eased: 0 to 1, and -1 to 1 */
	int sidearmHealth[2];
	Cause cause; /* of the last hit */
	int touches; /* every contact, harmful or not */
	int hits, deaths, bombsUsed, continues, livesOwed;
	int shipIndex;
	int shotsFired, charge; /* the charge is in ticks */
	Vec bombPos;
	Vec sidearmsLag; /* from the ship to where the sidearms hold their place */
	PounceState pounce;
	Tally tally;
	int rescue, rescues; /* the ticks that a partner has spent by its beacon; how often it has been brought back */
} Player;

#define EACH_PLAYER(Type, player, stage)                                                                               \
	for (Type *player = (stage)->players; player < (stage)->players + (stage)->playerCount; player++)

void playerStart(Stage *stage, int index, const PlayerStart *start);
void playerContinue(const Stage *stage, Player *player);
void playerEnter(const Stage *stage, Player *player, PlayerState state);
/* Sends an event about this player. */
void playerEmit(const Stage *stage, const Player *player, Event event);
/* Gives them full health if the kit has them, and otherwise none. */
void playerRenewSidearms(Player *player);
/* `which` is 0 for the left one and 1 for the right. */
Vec playerSidearmOffset(const Player *player, int which);
/* White, but shimmering while nothing can hurt the player. */
Color playerTint(const Scene *scene, const Stage *stage, const Player *player);

static inline bool playerIsPouncing(const Stage *stage, const Player *player)
{
	return stage->tick < player->pounce.until;
}

/* Of all the players together. */
static inline int64_t stageScore(const Stage *stage)
{
	return stage->players[0].score.points + (stage->playerCount > 1 ? stage->players[1].score.points : 0);
}

static inline int stageDeaths(const Stage *stage)
{
	return stage->players[0].deaths + (stage->playerCount > 1 ? stage->players[1].deaths : 0);
}

/* Whom enemies go for: the nearest that has a life left. */
static inline Player *playerNearest(const Stage *stage, Vec from)
{
	Player *nearest = stage->players;
	for (int i = 1; i < stage->playerCount; i++) {
		Player *other = &stage->players[i];
		if (other->kit.lives > 0 &&
		    (nearest->kit.lives == 0 || vecWithin(other->pos, from, vecLength(vecSub(nearest->pos, from))))) {
			nearest = other;
		}
	}
	return nearest;
}

Vec playerDirectionFrom(const Stage *stage, Vec from);
