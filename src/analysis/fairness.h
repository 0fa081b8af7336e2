/* How long, how hard and how fair a wave is, found by flying it. */
#pragma once

#include "analysis/trial.h"

enum { EXPERT_SEEDS = 3, NOVICE_SEEDS = 96, STILL_COLUMNS = 9, STILL_ROWS = 3 };

typedef struct {
	const Group *group;
	int missing, sent;
} Absence;

typedef struct {
	int clearTicks; /* the auto pilot's mean, or UNSET if it never cleared the wave */
	int peakBullets;
	bool cutShort; /* a flight or a search was too much work to finish */
	int64_t work;  /* what it all cost, in the units of game/work.h */
	bool hasRoute[EXPERT_SEEDS];
	int routes;         /* out of EXPERT_SEEDS */
	float noviceDeaths; /* the share of its flights in which it dies */
	float noviceHits;   /* a flight's mean, with those that the shield or a bomb undid */
	POOL(Vec, STILL_COLUMNS *STILL_ROWS) safeSpots;
	POOL(Absence, 16) absences;
} Fairness;

/* Flies the seeds from the setup's onwards. */
Fairness fairnessOf(const Content *content, StageSetup setup);
