#include "base/vec.h"

Vec vecFromAngle(float degrees)
{
	long long quarters = (long long)((double)degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
	double r = ((double)degrees - (double)quarters * 90) * (3.14159265358979323846 / 180), rr = r * r;
	float sine = (float)(r * (1 + rr * (-1.0 / 6 + rr * (1.0 / 120 + rr * (-1.0 / 5040 + rr * (1.0 / 362880))))));
	float cosine = (float)(1 + rr * (-0.5 + rr * (1.0 / 24 + rr * (-1.0 / 720 + rr * (1.0 / 40320)))));
	/* Each quarter turn swaps the two, and the signs follow its bits. */
	Vec way = {quarters & 1 ? cosine : sine, quarters & 1 ? sine : cosine};
	return (Vec){way.x * (float)(1 - (quarters & 2)), way.y * (float)(1 - ((quarters + 1) & 2))};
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
