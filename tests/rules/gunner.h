/* One enemy at (100, 400), so the ship, at (400, 800), is 36.87 degrees right of down from it. */
#pragma once

#include "support/game.h"

#define AT_SHIP 36.87

/* It has 10 health, and its weapon has these keys. `patterns` are further members of that section. */
static inline const Content *loadGunner(const char *patterns, const char *weapon, const char *group)
{
	return loadValid(json("{'patterns': {%s}, 'enemies': {'gunner': {'like': 'target', 'health': 10, 'fire': {%s}}},"
	                      "'waves': [{'groups': [{'enemy': 'gunner', 'x': 100, 'y': 400, %s}," POST "]}]}",
	                      patterns, weapon, group));
}

static inline Stage *playUnhurt(const Content *content, DifficultyId difficulty)
{
	StageSetup setup = stageSetup(content, 1);
	setup.difficulty = difficulty;
	setup.invincible = true;
	return playSetup(content, setup);
}

/* It fires a pattern of these keys at tick 1, and this runs to that tick. */
static inline Stage *fireOnce(const char *keys, int tick)
{
	Stage *stage =
		playUnhurt(loadGunner("", scratch("'pattern': {%s}, 'delay': 0.017, 'every': 100", keys), ""), NORMAL);
	run(tick, 0);
	return stage;
}

static inline double firedAngle(int index)
{
	return degreesOf(nthEvent(EVENT_BULLET, index).velocity);
}

static inline float firedSpeed(int index)
{
	return vecLength(nthEvent(EVENT_BULLET, index).velocity) * TICK_RATE;
}

static inline int lastFired(void)
{
	return heard(EVENT_BULLET) - 1;
}
