#include "game/fire/motion.h"

#include "content/defs.h"

#include <stdint.h>
#include <string.h>

static const struct {
	unsigned features;
	float idle;
} arrays[MOTION_ARRAYS] = {
	[END_SPEED] = {EASES | ACCELERATES},
	[SPEED_TICKS] = {EASES},
	[RISE] = {ACCELERATES},
	[FALL] = {ACCELERATES},
	[TURN_X] = {TURNS},
	[TURN_Y] = {TURNS, 1},
	[HOME_X] = {HOMES},
	[HOME_Y] = {HOMES, 1},
	[PULL] = {FALLS},
	[DRIFT_X] = {DRIFTS},
	[DRIFT_Y] = {DRIFTS},
	[DRIFT_DX] = {DRIFTS},
	[DRIFT_DY] = {DRIFTS},
};

bool motionUses(unsigned features, MotionArray array)
{
	return array <= RADIUS || arrays[array].features & features;
}

void motionClear(Motion motion, unsigned features, int first)
{
	/* An array that two features share is left alone if the other has it already. */
	unsigned others = *motion.features & ~features;
	for (MotionArray array = RADIUS + 1; array < MOTION_ARRAYS; array++) {
		if (arrays[array].features & features && !(arrays[array].features & others)) {
			float *values = motionAt(motion, array, 0), idle = arrays[array].idle;
			for (int i = first; i < motion.lanes; i++) {
				values[i] = idle;
			}
		}
	}
}

/* Replays depend on the exact arithmetic of these loops. Each works out every lane and then chooses, with no branch. */

INLINED void ease(int count, float *restrict speed, float *restrict ticks, const float *restrict end)
{
#pragma GCC unroll 1
	for (int i = 0; i < count; i++) {
		float left = ticks[i], eased = end[i] + (speed[i] - end[i]) * (1 - 1 / maxFloat(left, 1));
		speed[i] = left > 0 ? eased : speed[i];
		ticks[i] = maxFloat(left - 1, 0);
	}
}

INLINED void accelerate(int count, float *restrict speed, const float *restrict end, const float *restrict rise,
                        const float *restrict fall)
{
#pragma GCC unroll 1
	for (int i = 0; i < count; i++) {
		speed[i] = clampFloat(end[i], speed[i] - fall[i], speed[i] + rise[i]);
	}
}

INLINED void turn(int count, float *restrict x, float *restrict y, const float *restrict turnX,
                  const float *restrict turnY)
{
#pragma GCC unroll 1
	for (int i = 0; i < count; i++) {
		Vec turned = vecTurn((Vec){x[i], y[i]}, (Vec){turnX[i], turnY[i]});
		x[i] = turned.x;
		y[i] = turned.y;
	}
}

/* vecUnit, given the length. */
INLINED Vec unitOf(Vec v, float length)
{
	float x = v.x / length, y = v.y / length;
	return (Vec){length > 1e-6F ? x : 0, length > 1e-6F ? y : 1};
}

INLINED void home(int count, float *restrict x, float *restrict y, const float *restrict limitX,
                  const float *restrict limitY, const float *restrict atX, const float *restrict atY, Quarry quarry)
{
#pragma GCC unroll 1
	for (int i = 0; i < count; i++) {
		Vec first = {quarry.first.x - atX[i], quarry.first.y - atY[i]},
			second = {quarry.second.x - atX[i], quarry.second.y - atY[i]};
		bool secondIsNearer = vecDot(second, second) < vecDot(first, first);
		Vec gap = {secondIsNearer ? second.x : first.x, secondIsNearer ? second.y : first.y};
		Vec heading = {x[i], y[i]}, goal = unitOf(gap, vecLength(gap));
		Vec turned =
			vecTurn(heading, (Vec){vecDot(vecSideways(heading), goal) < 0 ? -limitX[i] : limitX[i], limitY[i]});
		bool arrives = (vecDot(heading, goal) >= limitY[i]) & (limitX[i] != 0);
		x[i] = arrives ? goal.x : turned.x;
		y[i] = arrives ? goal.y : turned.y;
	}
}

INLINED void fall(int count, float *restrict x, float *restrict y, float *restrict speed, const float *restrict pull)
{
#pragma GCC unroll 1
	for (int i = 0; i < count; i++) {
		Vec velocity = {x[i] * speed[i], y[i] * speed[i] + pull[i]};
		float length = vecLength(velocity);
		Vec heading = unitOf(velocity, length);
		x[i] = pull[i] != 0 ? heading.x : x[i];
		y[i] = pull[i] != 0 ? heading.y : y[i];
		speed[i] = pull[i] != 0 ? length : speed[i];
	}
}

INLINED void addTo(int count, float *restrict sum, const float *restrict added)
{
#pragma GCC unroll 1
	for (int i = 0; i < count; i++) {
		sum[i] += added[i];
	}
}

#define ARRAY(name) motionAt(motion, name, 0)

INLINED void steer(Motion motion, int count, unsigned features, const float *x, const float *y, Quarry quarry)
{
	if (features & EASES) {
		ease(count, ARRAY(SPEED), ARRAY(SPEED_TICKS), ARRAY(END_SPEED));
	}
	if (features & ACCELERATES) {
		accelerate(count, ARRAY(SPEED), ARRAY(END_SPEED), ARRAY(RISE), ARRAY(FALL));
	}
	if (features & TURNS) {
		turn(count, ARRAY(HEADING_X), ARRAY(HEADING_Y), ARRAY(TURN_X), ARRAY(TURN_Y));
	}
	if (features & HOMES) {
		home(count, ARRAY(HEADING_X), ARRAY(HEADING_Y), ARRAY(HOME_X), ARRAY(HOME_Y), x, y, quarry);
	}
	if (features & FALLS) {
		fall(count, ARRAY(HEADING_X), ARRAY(HEADING_Y), ARRAY(SPEED), ARRAY(PULL));
	}
	if (features & DRIFTS) {
		addTo(count, ARRAY(DRIFT_X), ARRAY(DRIFT_DX));
		addTo(count, ARRAY(DRIFT_Y), ARRAY(DRIFT_DY));
	}
}

/* Raises each of `most` to the bits of the length of its lane's step, if it is one of the first `used` and live.
 * Floats that aren't negative are in the order of their bits, and the largest integer is one that vectorises. */
INLINED void aim(Motion motion, int count, int used, float scale, bool drifts, const float *restrict at,
                 float *restrict dx, float *restrict dy, int32_t *restrict most)
{
	const float *restrict x = ARRAY(HEADING_X), *restrict y = ARRAY(HEADING_Y), *restrict speed = ARRAY(SPEED),
						  *restrict driftX = ARRAY(DRIFT_X), *restrict driftY = ARRAY(DRIFT_Y);
#pragma GCC unroll 1
	for (int i = 0; i < count; i++) {
		float pace = perTick(speed[i] * scale), reach = fabsf(pace);
		dx[i] = drifts ? x[i] * pace + driftX[i] : x[i] * pace;
		dy[i] = drifts ? y[i] * pace + driftY[i] : y[i] * pace;
		int32_t bits = (int32_t)floatBits(drifts ? reach + fabsf(driftX[i]) + fabsf(driftY[i]) : reach);
		most[i] = maxInt(most[i], bits & -(!isnan(at[i]) & (i < used)));
	}
}

Vec motionStepOne(Motion motion, Vec at)
{
	Vec step = {0};
	steer(motion, 1, *motion.features, &at.x, &at.y, (Quarry){at, at});
	aim(motion, 1, 1, 1, *motion.features & DRIFTS, &at.x, &step.x, &step.y, &(int32_t){0});
	return step;
}

/* A group goes through all its features at once, so its values are fetched only once. */
INLINED void stepGroups(unsigned features, Lanes lanes, Quarry quarry, float scale, int32_t *most)
{
	for (int first = 0; first < lanes.used; first += GROUP_LANES) {
		Motion group = {lanes.arrays + first, BLOCK_LANES};
		const float *x = lanes.x + first;
		steer(group, GROUP_LANES, features, x, lanes.y + first, quarry);
		if (features & DRIFTS) {
			aim(group, GROUP_LANES, lanes.used - first, scale, true, x, lanes.dx + first, lanes.dy + first, most);
		} else {
			aim(group, GROUP_LANES, lanes.used - first, scale, false, x, lanes.dx + first, lanes.dy + first, most);
		}
	}
}

VECTORISED float motionStepBlock(const Lanes *lanes, const Quarry *quarry, float scale)
{
	const unsigned features = lanes->features;
	int32_t most[GROUP_LANES] = {0}, bits = 0;
	/* The commonest have loops with no tests in them. */
	if (features == (EASES | TURNS)) {
		stepGroups(EASES | TURNS, *lanes, *quarry, scale, most);
	} else if (features == TURNS) {
		stepGroups(TURNS, *lanes, *quarry, scale, most);
	} else {
		stepGroups(features, *lanes, *quarry, scale, most);
	}
#pragma GCC unroll 1
	for (int i = 0; i < GROUP_LANES; i++) {
		bits = maxInt(bits, most[i]);
	}
	float reach = 0;
	memcpy(&reach, &bits, sizeof reach);
	return reach;
}

INLINED bool anyIsBusy(int count, const float *restrict values, float idle, const float *restrict at)
{
	int found = 0;
	for (int i = 0; i < count; i++) {
		found |= (values[i] != idle) & !isnan(at[i]);
	}
	return found;
}

VECTORISED void motionRetire(Motion motion, int count, const float *x)
{
	unsigned busy = 0;
	for (MotionArray array = END_SPEED + 1; array < MOTION_ARRAYS; array++) {
		unsigned feature = arrays[array].features & *motion.features & ~busy;
		busy |= feature && anyIsBusy(count, ARRAY(array), arrays[array].idle, x) ? feature : 0;
	}
	*motion.features = busy;
}
