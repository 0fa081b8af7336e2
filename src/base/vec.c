#include "base/vec.h"

Vec vecFromAngle(float degrees)
{
	long long quarters = (long long)((double)degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
	double r = ((double)degrees - (double)quarters * 90) * (3.14159265358979323846 / 180), rr = r * r;
	float sine = (float)(r * (1 + rr * (-1.0 / 6 + rr * (1.0 / 120 + rr * (-1.0 / 5040 + rr * (1.0 / 362880))))));
	float cosine = (float)(1 + rr * (-0.5 + rr * (1.0 / 24 + rr * (-1.0 / 720 + rr * (1.0 / 40320)))));
	const Vec byQuarter[] = {{sine, cosine}, {cosine, -sine}, {-sine, -cosine}, {-cosine, sine}};
	return byQuarter[quarters & 3];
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
