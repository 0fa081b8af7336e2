/* How long, how hard and how fair a wave is, found by flying it. */
#pragma once

#include "analysis/safespots.h"

enum { EXPERT_SEEDS = 3, OPENING_TICKS = 6 * TICK_RATE };

typedef struct {
	const Group *group;
	int missing, sent;
} Absence;

/* Of a whole wave, or of one of its boss's attacks. */
typedef struct {
	int clearTicks; /* the auto pilot's mean, or UNSET if it never cleared it */
	int peakBullets;
	bool hasRoute[EXPERT_SEEDS];
	int routes;       /* out of EXPERT_SEEDS */
	float noviceHits; /* a flight's mean, with those that the shield or a bomb undid */
	SafeSpots safeSpots;
	int phase, openingBullets; /* for an attack: those fired in OPENING_TICKS */
} Measures;

typedef struct {
	Measures whole; /* a boss's routes and safe spots are those of its attacks */
	LIST(Measures) attacks;
	bool cutShort;      /* a flight or a search was too much work to finish */
	int64_t work;       /* what it cost, in the units of game/work.h, counting only one share of the novice's */
	int flights;        /* the novice's; fewer than were asked for if they were too much work */
	float noviceDeaths; /* the share of its flights in which it dies */
	POOL(Absence, 16) absences;
} Fairness;

/* Flies the seeds from the setup's onwards. Free its attacks' items. */
Fairness fairnessOf(const Content *content, StageSetup setup, int flights);
