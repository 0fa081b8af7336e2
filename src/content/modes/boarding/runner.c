#include "content/modes/boarding/runner.h"

/* Of a full jump's pace, the share that is kept when the key is let go. */
#define CUT_SHARE 0.4F

enum { NO_GRACE = 1 << 20, HAZARD_MERCY = 8 };

static float pull(const Boarding *rules)
{
	return perTick(perTick(rules->gravity));
}

float jumpPace(const Boarding *rules, float height)
{
	return sqrtf(2 * pull(rules) * height) + pull(rules) / 2;
}

void bodyFall(Body *body, const Boarding *rules)
{
	body->step.y = minFloat(body->step.y + pull(rules), perTick(rules->fallSpeed));
}

Runner runnerAt(const Boarding *rules, Cell cell)
{
	return (Runner){{cellStanding(cell, rules->hitbox), .grounded = true}};
}

Cell runnerCell(const Runner *runner, const Boarding *rules, Terrain terrain)
{
	const Body *body = &runner->body;
	Cell cell = cellAt((Vec){body->pos.x, body->pos.y + shapeReach(rules->hitbox).y - 1});
	bool overhangs = body->grounded && !terrainBears(terrain, cellAdd(cell, 0, 1));
	return overhangs ? cellAdd(cell, body->pos.x < cellCentre(cell).x ? -1 : 1, 0) : cell;
}

/* A hazard fills the lower half of its cell, and the very edge of a boot doesn't count. */
bool runnerIsInHazard(const Runner *runner, const Boarding *rules, Terrain terrain)
{
	Vec pos = runner->body.pos, half = shapeReach(rules->hitbox);
	float side = maxFloat(0, half.x - HAZARD_MERCY);
	Cell first = cellAt((Vec){pos.x - side, pos.y - half.y + HAZARD_MERCY}),
		 last = cellAt((Vec){pos.x + side, pos.y + half.y - TILE / 2.0F - HAZARD_MERCY});
	for (int y = minInt(first.y, last.y); y <= last.y; y++) {
		for (int x = first.x; x <= last.x; x++) {
			if (terrainAt(terrain, (Cell){x, y}) == TILE_HAZARD) {
				return true;
			}
		}
	}
	return false;
}

static void takeOff(Runner *runner, float pace, bool canBeCut)
{
	runner->body.step.y = -pace;
	runner->ticksInAir = NO_GRACE;
	runner->jumpWanted = 0;
	runner->rising = canBeCut;
}

RunnerNews runnerStep(Runner *runner, const Boarding *rules, Terrain terrain, Moves moves)
{
	Body *body = &runner->body;
	RunnerNews news = RUNNER_GOES_ON;
	bool wasGrounded = body->grounded, drops = false;
	runner->jumpWanted = moves.jump && !runner->jumpHeld ? rules->grace + 1 : maxInt(0, runner->jumpWanted - 1);
	runner->jumpHeld = moves.jump;
	runner->ticksInAir = wasGrounded ? 0 : minInt(runner->ticksInAir + 1, NO_GRACE);
	runner->airJumpsMade = wasGrounded ? 0 : runner->airJumpsMade;
	if (wasGrounded && terrainAt(terrain, runnerCell(runner, rules, terrain)) == TILE_SPRING) {
		takeOff(runner, jumpPace(rules, rules->springJump), false);
		news = RUNNER_SPRINGS;
	} else if (runner->jumpWanted > 0 && wasGrounded && moves.down) {
		takeOff(runner, 0, false);
		drops = true;
	} else if (runner->jumpWanted > 0 &&
	           (runner->ticksInAir <= rules->grace || runner->airJumpsMade < runner->airJumps)) {
		runner->airJumpsMade += runner->ticksInAir > rules->grace;
		takeOff(runner, jumpPace(rules, rules->jump), true);
		news = RUNNER_JUMPS;
	}
	if (runner->rising && !moves.jump) {
		body->step.y = maxFloat(body->step.y, -jumpPace(rules, rules->jump) * CUT_SHARE);
	}
	body->step.x = wasGrounded && moves.down ? 0 : (float)moves.way * perTick(rules->speed);
	bodyFall(body, rules);
	terrainMove(terrain, body, shapeReach(rules->hitbox), drops);
	return body->grounded && !wasGrounded ? RUNNER_LANDS : news;
}
