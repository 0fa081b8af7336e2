#include "base/vec.h"

INLINED double nearQuarters(float degrees)
{
	return (double)degrees / 90 + copysign(0.5, degrees);
}

/* `quarters` is the nearest whole number of quarter turns, and `turn` has its low bits. */
INLINED Vec turnedPast(float degrees, double quarters, uint32_t turn)
{
	double r = ((double)degrees - quarters * 90) * (3.14159265358979323846 / 180), rr = r * r;
	float sine = (float)(r * (1 + rr * (-1.0 / 6 + rr * (1.0 / 120 + rr * (-1.0 / 5040 + rr * (1.0 / 362880))))));
	float cosine = (float)(1 + rr * (-0.5 + rr * (1.0 / 24 + rr * (-1.0 / 720 + rr * (1.0 / 40320)))));
	/* Each quarter turn swaps the two, and the signs follow its bits. A branch would be guessed wrong half the time. */
	uint32_t swap = (floatBits(sine) ^ floatBits(cosine)) & -(turn & 1);
	uint32_t x = floatBits(sine) ^ swap ^ (turn & 2) << 30, y = floatBits(cosine) ^ swap ^ ((turn + 1) & 2) << 30;
	memcpy(&sine, &x, sizeof x);
	memcpy(&cosine, &y, sizeof y);
	return (Vec){sine, cosine};
}

Vec vecFromAngle(float degrees)
{
	/* Most barrels, mounts and volleys aren't turned at all. */
	if (degrees == 0) {
		return (Vec){degrees, 1};
	}
	long long quarters = (long long)nearQuarters(degrees);
	return turnedPast(degrees, (double)quarters, (uint32_t)quarters);
}

VECTORISED void vecsFromAngles(int count, const float *restrict degrees, float *restrict x, float *restrict y)
{
	for (int i = 0; i < count; i++) {
		int32_t quarters = (int32_t)nearQuarters(degrees[i]);
		Vec way = turnedPast(degrees[i], quarters, (uint32_t)quarters);
		x[i] = way.x;
		y[i] = way.y;
	}
}

double vecAngle(Vec v)
{
	double across = fabs((double)v.x), down = fabs((double)v.y);
	double tangent = across > down ? down / across : down > 0 ? across / down : 0;
	/* Halving the angle twice leaves one so small that a short series is enough. */
	tangent /= 1 + sqrt(1 + tangent * tangent);
	tangent /= 1 + sqrt(1 + tangent * tangent);
	double tt = tangent * tangent;
	double series =
		1 + tt * (-1.0 / 3 + tt * (1.0 / 5 + tt * (-1.0 / 7 + tt * (1.0 / 9 + tt * (-1.0 / 11 + tt / 13)))));
	double degrees = across == down && down > 0 ? 45 : tangent * series * (4 * 180 / 3.14159265358979323846);
	degrees = across > down ? 90 - degrees : degrees;
	degrees = v.y < 0 ? 180 - degrees : degrees;
	return v.x < 0 ? -degrees : degrees;
}

float sineOfTurns(float turns)
{
	return vecFromAngle(turns * 360).x;
}

Vec vecSteer(Vec heading, Vec goal, Vec limit)
{
	if (vecDot(heading, goal) >= limit.y) {
		return goal;
	}
	limit.x *= unitSign(vecDot(vecSideways(heading), goal));
	return vecTurn(heading, limit);
}
