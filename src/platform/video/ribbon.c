#include "platform/video/ribbon.h"

/* Joints nearer than this count as one, since the way between them says nothing. */
#define SHORTEST_PIECE 0.25F
/* The cosine of the sharpest bend that needs no rounding. */
#define GENTLE_BEND 0.9F
/* How much wider, in pixels, a slice may be at one end than at the other. */
#define MOST_TAPER 1.0F

static void drawSlice(Ribbon *ribbon, Vec from, Vec fromSide, Vec to, Vec toSide)
{
	Slice *slice = &ribbon->slice;
	slice->middle[0] = from;
	slice->middle[1] = to;
	slice->edge[0] = vecAdd(from, fromSide);
	slice->edge[1] = vecAdd(to, toSide);
	ribbon->renderer->drawSlice(slice);
}

/* Fans out round the last joint, from one side to another, through that many degrees. */
static void drawFan(Ribbon *ribbon, Vec side, Vec lastSide, float degrees)
{
	int steps = 1 + (int)(fabsf(degrees) / 180 * (2 + sqrtf(ribbon->half)));
	Vec turn = vecFromAngle(degrees / (float)steps);
	for (int step = 1; step <= steps; step++) {
		Vec next = step == steps ? lastSide : vecTurn(side, turn);
		drawSlice(ribbon, ribbon->at, side, ribbon->at, next);
		side = next;
	}
}

static Vec sideOf(const Ribbon *ribbon, Vec heading)
{
	return vecScale(vecSideways(heading), ribbon->half);
}

/* The colours kink where a slice's two triangles meet, by as much as it tapers, so one that tapers is cut up. */
static void drawPiece(Ribbon *ribbon, Vec lastSide)
{
	int parts = 1 + (int)(fabsf(ribbon->half - vecLength(ribbon->fromSide)) / MOST_TAPER);
	Vec from = ribbon->from, fromSide = ribbon->fromSide;
	for (int part = 1; part <= parts; part++) {
		Vec to = part == parts ? ribbon->at : vecMix(ribbon->from, ribbon->at, fraction(part, parts));
		Vec side = part == parts ? lastSide : vecMix(ribbon->fromSide, lastSide, fraction(part, parts));
		drawSlice(ribbon, from, fromSide, to, side);
		drawSlice(ribbon, from, vecScale(fromSide, -1), to, vecScale(side, -1));
		from = to;
		fromSide = side;
	}
}

/* Draws as far as the last joint, now that the way on from it is known. Returns the side that the next piece starts
 * with.
 */
static Vec drawUpTo(Ribbon *ribbon, Vec heading)
{
	Vec before = sideOf(ribbon, ribbon->heading), after = sideOf(ribbon, heading);
	if (ribbon->joints == 1) {
		drawFan(ribbon, after, vecScale(after, -1), 180);
	} else if (vecDot(ribbon->heading, heading) > GENTLE_BEND) {
		after = sideOf(ribbon, vecUnit(vecAdd(ribbon->heading, heading)));
		drawPiece(ribbon, after);
	} else {
		float bend =
			(float)vecAngle((Vec){vecDot(heading, vecSideways(ribbon->heading)), vecDot(heading, ribbon->heading)});
		drawPiece(ribbon, before);
		drawFan(ribbon, vecScale(before, -unitSign(bend)), vecScale(after, -unitSign(bend)), bend);
	}
	return after;
}

void ribbonAdd(Ribbon *ribbon, Vec at, float width)
{
	if (ribbon->joints > 0 && vecWithin(at, ribbon->at, SHORTEST_PIECE)) {
		ribbon->half = maxFloat(ribbon->half, width / 2);
		return;
	}
	if (ribbon->joints > 0) {
		Vec heading = vecUnit(vecSub(at, ribbon->at));
		ribbon->fromSide = drawUpTo(ribbon, heading);
		ribbon->from = ribbon->at;
		ribbon->heading = heading;
	}
	ribbon->joints++;
	ribbon->at = at;
	ribbon->half = width / 2;
}

void ribbonEnd(Ribbon *ribbon)
{
	Vec side = ribbon->joints > 1 ? sideOf(ribbon, ribbon->heading) : drawUpTo(ribbon, DOWN);
	if (ribbon->joints > 1) {
		drawPiece(ribbon, side);
	}
	drawFan(ribbon, vecScale(side, -1), side, 180);
}
