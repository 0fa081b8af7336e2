#include "platform/video/cpuslices.h"

#include "platform/video/blend.h"

#include <string.h>

enum { FRACTION_BITS = 16 };

/* `amount` is out of 256. */
static uint32_t mixPixels(uint32_t from, uint32_t to, uint32_t amount)
{
	uint32_t blueRed = (from & 0xff00ff) * (256 - amount) + (to & 0xff00ff) * amount;
	uint32_t greenAlpha = (from >> 8 & 0xff00ff) * (256 - amount) + (to >> 8 & 0xff00ff) * amount;
	return (blueRed >> 8 & 0xff00ff) | (greenAlpha & 0xff00ff00);
}

static void makeShades(Shades *shades, const Slice *slice)
{
	const Picture *picture = slice->picture;
	const uint32_t *row = picture->pixels + (ptrdiff_t)(picture->height / 2) * picture->pitch;
	uint32_t samples[SHADE_COUNT];
	for (int i = 0; i < SHADE_COUNT; i++) {
		float x = (float)picture->width / 2 * (1 + ((float)i + 0.5F) / SHADE_COUNT) - 0.5F;
		samples[i] = mixPixels(row[(int)x], row[minInt((int)x + 1, picture->width - 1)], (uint32_t)(x * 256) & 0xff);
	}
	*shades = (Shades){picture->serial, slice->color, slice->tint};
	blendRow(shades->pixels, samples, SHADE_COUNT, slice->color, slice->tint);
}

/* A side of a triangle, which moves right by `slope` with each row. */
typedef struct {
	Vec top;
	float slope;
} Edge;

/* The shade changes evenly over a triangle. */
typedef struct {
	SDL_Surface *target;
	SDL_Rect clip;
	const uint32_t *shades;
	Vec origin, gradient;
	float shadeAtOrigin;
} Filling;

static Edge edgeBetween(Vec top, Vec bottom)
{
	return (Edge){top, (bottom.x - top.x) / maxFloat(bottom.y - top.y, 1e-6F)};
}

/* The first pixel whose centre is past that place, of the `count` from `first`. */
static int pixelPast(float place, int first, int count)
{
	return (int)(clampFloat(place, (float)first, (float)(first + count)) + 0.5F);
}

static void fillRun(uint32_t *to, int count, const uint32_t *shades, int shade, int step)
{
	for (int i = 0; i < count; i++, shade += step) {
		uint32_t source = shades[clampInt(shade >> FRACTION_BITS, 0, SHADE_COUNT - 1)], kept = 256 - (source >> 24);
		to[i] = source + ((to[i] & 0xff00ff) * kept >> 8 & 0xff00ff) + ((to[i] & 0xff00) * kept >> 8 & 0xff00);
	}
}

static void fillBetween(const Filling *filling, Edge left, Edge right, float top, float bottom)
{
	const SDL_Rect clip = filling->clip;
	const float most = SHADE_COUNT << FRACTION_BITS;
	const int step = (int)clampFloat(filling->gradient.x, -most, most);
	for (int y = pixelPast(top, clip.y, clip.h), end = pixelPast(bottom, clip.y, clip.h); y < end; y++) {
		float middle = (float)y + 0.5F;
		int from = pixelPast(left.top.x + (middle - left.top.y) * left.slope, clip.x, clip.w);
		int to = pixelPast(right.top.x + (middle - right.top.y) * right.slope, clip.x, clip.w);
		if (from < to) {
			float shade = filling->shadeAtOrigin +
			              vecDot(filling->gradient, vecSub((Vec){(float)from + 0.5F, middle}, filling->origin));
			fillRun((uint32_t *)filling->target->pixels + (ptrdiff_t)y * (filling->target->pitch / 4) + from, to - from,
			        filling->shades, (int)clampFloat(shade, 0, most), step);
		}
	}
}

static void putInOrder(Vec *upper, Vec *lower)
{
	if (lower->y < upper->y) {
		Vec was = *upper;
		*upper = *lower;
		*lower = was;
	}
}

/* The shade goes from `base` all along the side from a to b, to `tip` at c. */
static void fillTriangle(Filling *filling, Vec a, Vec b, Vec c, float base, float tip)
{
	Vec across = vecSideways(vecSub(b, a));
	float area = vecDot(across, vecSub(c, a));
	if (fabsf(area) < 1e-3F) {
		return;
	}
	filling->origin = a;
	filling->shadeAtOrigin = base;
	filling->gradient = vecScale(across, (tip - base) / area);
	putInOrder(&a, &b);
	putInOrder(&b, &c);
	putInOrder(&a, &b);
	Edge longest = edgeBetween(a, c), upper = edgeBetween(a, b), lower = edgeBetween(b, c);
	bool bulgesRight = vecDot(vecSideways(vecSub(c, a)), vecSub(b, a)) > 0;
	fillBetween(filling, bulgesRight ? longest : upper, bulgesRight ? upper : longest, a.y, b.y);
	fillBetween(filling, bulgesRight ? longest : lower, bulgesRight ? lower : longest, b.y, c.y);
}

void sliceFill(SDL_Surface *target, SDL_Rect clip, const Slice *slice, Shades *shades)
{
	const float atEdge = SHADE_COUNT << FRACTION_BITS;
	if (shades->serial != slice->picture->serial || memcmp(&shades->color, &slice->color, sizeof(Color)) != 0 ||
	    memcmp(&shades->tint, &slice->tint, sizeof(Color)) != 0) {
		makeShades(shades, slice);
	}
	Filling filling = {target, clip, shades->pixels};
	fillTriangle(&filling, slice->middle[0], slice->middle[1], slice->edge[1], 0, atEdge);
	fillTriangle(&filling, slice->edge[0], slice->edge[1], slice->middle[0], atEdge, 0);
}
