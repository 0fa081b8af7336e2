/* How Leo runs, jumps and falls. It is here so that a map is checked with the very rules that it is played by. */
#pragma once

#include "content/map/terrain.h"
#include "content/modes/boarding/rules.h"

typedef struct {
	int way; /* -1, 0 or 1 */
	bool jump, down;
} Moves;

typedef struct {
	Body body;
	int ticksInAir;             /* since it ran off an edge; past the grace once it has jumped */
	int jumpWanted;             /* ticks for which a press still counts */
	bool jumpHeld, rising;      /* rising: on a jump that letting go cuts short */
	int airJumps, airJumpsMade; /* those that gear allows, and those since it last stood */
} Runner;

typedef enum { RUNNER_GOES_ON, RUNNER_JUMPS, RUNNER_SPRINGS, RUNNER_LANDS } RunnerNews;

Runner runnerAt(const Boarding *rules, Cell cell);
RunnerNews runnerStep(Runner *runner, const Boarding *rules, Terrain terrain, Moves moves);
/* The cell that its feet are in; on the ground, one that has something under it. */
Cell runnerCell(const Runner *runner, const Boarding *rules, Terrain terrain);
bool runnerIsInHazard(const Runner *runner, const Boarding *rules, Terrain terrain);

/* The upward step that carries a body to that height. */
float jumpPace(const Boarding *rules, float height);
/* A tick of gravity. */
void bodyFall(Body *body, const Boarding *rules);
