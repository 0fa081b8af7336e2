/* What a wave does when it is left alone: where its enemies fly, when, and where the danger lies. */
#pragma once

#include "analysis/heat.h"

enum { TRACK_EVERY = 4, MAX_TRACKS = 600 };

typedef struct {
	int group; /* UNSET for a boss, or for what came out of another enemy */
	int born;
	Buffer points; /* Vecs, TRACK_EVERY ticks apart */
} Track;

typedef struct {
	Roster roster; /* at its start */
	int sent, appeared, lastSeen;
} GroupSurvey;

typedef struct {
	int ticks;
	bool ended;
	bool cutShort; /* there was too much to fly or to trace */
	int trackPoints;
	POOL(Track, MAX_TRACKS) tracks;
	LIST(GroupSurvey) groups;
	Buffer bullets;                      /* an int for each tick */
	POOL(int, 16) phaseStarts;           /* a boss's */
	float heat[HEAT_ROWS][HEAT_COLUMNS]; /* the share of the time for which each cell is deadly */
} Survey;

/* The ship holds its fire, except against a boss, whose phases need it. `withHeat` flies five times more,
 * and gives each flight a budget of its own in place of the stage's. */
Survey *surveyTake(Stage *stage, const Content *content, StageSetup setup, bool withHeat);
void surveyFree(Survey *survey);
