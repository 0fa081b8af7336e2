#include "platform/video/cpu/shapes.h"

#include "platform/video/cpu/lanes.h"
#include "platform/video/cpu/sampler.h"

enum { FRACTION_BITS = 16, CELL_ROWS = 16, CELL_COLUMNS = 32 };

#define ALL_SHADES ((float)(SHADE_COUNT << FRACTION_BITS))

/* `amount` is out of 256. */
static uint32_t mixPixels(uint32_t from, uint32_t to, uint32_t amount)
{
	uint32_t blueRed = (from & 0xff00ff) * (256 - amount) + (to & 0xff00ff) * amount;
	uint32_t greenAlpha = (from >> 8 & 0xff00ff) * (256 - amount) + (to >> 8 & 0xff00ff) * amount;
	return (blueRed >> 8 & 0xff00ff) | (greenAlpha & 0xff00ff00);
}

static uint32_t sampleMiddleRow(const Picture *picture, float share)
{
	const uint32_t *row = picture->pixels + (ptrdiff_t)(picture->height / 2) * picture->pitch;
	float x = clampFloat((float)picture->width * share - 0.5F, 0, (float)picture->width - 1);
	return mixPixels(row[(int)x], row[minInt((int)x + 1, picture->width - 1)], (uint32_t)(x * 256) & 0xff);
}

bool shadesMake(Shades *shades, const Picture *picture, float width, Color color, Color tint)
{
	uint32_t serial = picture ? picture->serial : 0, samples[SHADE_COUNT];
	if (shades->serial == serial && shades->width == width && memcmp(&shades->color, &color, sizeof color) == 0 &&
	    memcmp(&shades->tint, &tint, sizeof tint) == 0) {
		return false;
	}
	for (int i = 0; i < SHADE_COUNT; i++) {
		float share = ((float)i + 0.5F) / SHADE_COUNT, opacity = 1;
		if (width > 0) {
			opacity = minFloat(1, minFloat(share, 1 - share) * (width + 1));
			share = (share * (width + 1) - 0.5F) / width;
		}
		samples[i] = mixPixels(0, picture ? sampleMiddleRow(picture, share) : 0xffffffff, (uint32_t)(opacity * 256));
	}
	*shades = (Shades){serial, width, color, tint};
	blendRow(shades->pixels, samples, SHADE_COUNT, color, tint);
	return true;
}

/* A side of a shape, which moves right by `slope` with each row. */
typedef struct {
	Vec top;
	float slope;
} Edge;

static Edge edgeBetween(Vec top, Vec bottom)
{
	return (Edge){top, (bottom.x - top.x) / maxFloat(bottom.y - top.y, 1e-6F)};
}

INLINED float edgeAt(Edge edge, float y)
{
	return edge.top.x + (y - edge.top.y) * edge.slope;
}

/* The first pixel whose centre is past that place, of the `count` from `first`. */
INLINED int pixelPast(float place, int first, int count)
{
	return (int)(clampFloat(place, (float)first, (float)(first + count)) + 0.5F);
}

/* A shade that changes evenly over the window. */
typedef struct {
	const Band *band;
	const Shades *shades;
	Vec origin, gradient;
	float shadeAtOrigin;
} Filling;

INLINED void fillRun(uint32_t *to, int count, const uint32_t *shades, uint32_t shade, uint32_t step, unsigned steps)
{
	for (int done = 0; done < count; done += PICTURE_LANES, shade += step * PICTURE_LANES) {
#define SHADE(lane) shades[(uint8_t)((shade + (lane)*step) >> FRACTION_BITS)]
		Pixels source = {SHADE(0), SHADE(1), SHADE(2), SHADE(3), SHADE(4), SHADE(5), SHADE(6), SHADE(7)};
#undef SHADE
		source &= FIRST_LANES(count - done);
		blendLanes(to + done, &source, NULL, steps);
	}
}

VECTORISED static void fillBetween(const Filling *shared, Edge left, Edge right, float top, float bottom)
{
	const Filling filling = *shared;
	const Band band = *filling.band;
	const SDL_Rect area = band.area;
	const uint32_t step = (uint32_t)(int)clampFloat(filling.gradient.x, -ALL_SHADES, ALL_SHADES);
	for (int y = pixelPast(top, area.y, area.h), end = pixelPast(bottom, area.y, area.h); y < end; y++) {
		float middle = (float)y + 0.5F;
		int from = pixelPast(edgeAt(left, middle), area.x, area.w),
			to = pixelPast(edgeAt(right, middle), area.x, area.w);
		float shade =
			filling.shadeAtOrigin + vecDot(filling.gradient, vecSub((Vec){(float)from + 0.5F, middle}, filling.origin));
		uint32_t first = (uint32_t)(int)clampFloat(shade, 0, ALL_SHADES);
		if (filling.shades->color.a) {
			fillRun(bandAt(&band, from, y), to - from, filling.shades->pixels, first, step, 0);
		} else {
			fillRun(bandAt(&band, from, y), to - from, filling.shades->pixels, first, step, ADDS);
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

void shapePaintSlice(const Band *band, const Slice *slice, const Shades *shades)
{
	Filling filling = {band, shades};
	fillTriangle(&filling, slice->middle[0], slice->middle[1], slice->edge[1], ALL_SHADES / 2, ALL_SHADES);
	fillTriangle(&filling, slice->edge[0], slice->edge[1], slice->middle[0], ALL_SHADES, ALL_SHADES / 2);
}

/* A turned box's corners. */
typedef struct {
	Vec top, left, right, bottom;
} Corners;

static Corners cornersOf(Place place, Vec size)
{
	Vec a = vecScale(vecSideways(place.facing), size.x / 2), b = vecScale(place.facing, size.y / 2);
	a = a.y < 0 ? vecScale(a, -1) : a;
	b = b.y < 0 ? vecScale(b, -1) : b;
	Vec down = vecAdd(a, b), aside = a.x * b.y > b.x * a.y ? vecSub(a, b) : vecSub(b, a);
	return (Corners){vecSub(place.centre, down), vecSub(place.centre, aside), vecAdd(place.centre, aside),
	                 vecAdd(place.centre, down)};
}

void shapePaintStrip(const Band *band, const Quad *quad, Place place, const Shades *shades)
{
	float width = quad->size.x + 1;
	Vec gradient = vecScale(vecSideways(place.facing), (quad->flipped ? -ALL_SHADES : ALL_SHADES) / width);
	Filling filling = {band, shades, place.centre, gradient, ALL_SHADES / 2};
	Corners at = cornersOf(place, (Vec){width, quad->size.y});
	Edge upperLeft = edgeBetween(at.top, at.left), lowerLeft = edgeBetween(at.left, at.bottom);
	Edge upperRight = edgeBetween(at.top, at.right), lowerRight = edgeBetween(at.right, at.bottom);
	bool leftFirst = at.left.y < at.right.y;
	float first = minFloat(at.left.y, at.right.y), second = maxFloat(at.left.y, at.right.y);
	fillBetween(&filling, upperLeft, upperRight, at.top.y, first);
	fillBetween(&filling, leftFirst ? lowerLeft : upperLeft, leftFirst ? upperRight : lowerRight, first, second);
	fillBetween(&filling, lowerLeft, lowerRight, second, at.bottom.y);
}

/* Narrows some rows to the columns where they cross a strip of that half-width, across `axis`. */
static void narrowRows(SDL_Rect *rows, Vec centre, Vec axis, float half)
{
	if (fabsf(axis.x) < 0.01F) {
		return;
	}
	float middle = centre.x - ((float)rows->y + (float)rows->h / 2 - centre.y) * axis.y / axis.x;
	float reach = (half + 1 + fabsf(axis.y) * (float)rows->h / 2) / fabsf(axis.x);
	int left = pixelPast(middle - reach, rows->x, rows->w);
	rows->w = pixelPast(middle + reach, rows->x, rows->w) - left;
	rows->x = left;
}

static void paintSamples(const Band *band, const Quad *quad, const Sampler *sampler, SDL_Rect part)
{
	uint32_t samples[MOST_SAMPLED];
	for (int y = part.y; y < part.y + part.h && part.w > 0; y++) {
		samplerRead(sampler, part.x, y, part.w, samples);
		blendRow(bandAt(band, part.x, y), samples, part.w, quad->color, quad->tint);
	}
}

/* It goes by a few rows at a time and leaves out clear cells, so that a long diagonal or a ring costs its own area and
 * not its bounding box's. */
void shapePaintSampled(const Band *band, const Quad *quad, Place place)
{
	Sampler sampler = samplerOf(quad, place);
	SDL_Rect bounds = quadBounds(quad, place), area = {0};
	SDL_IntersectRect(&bounds, &band->area, &area);
	for (int y = area.y; y < area.y + area.h; y += CELL_ROWS) {
		SDL_Rect rows = {area.x, y, area.w, minInt(CELL_ROWS, area.y + area.h - y)};
		narrowRows(&rows, place.centre, vecSideways(place.facing), quad->size.x / 2);
		narrowRows(&rows, place.centre, place.facing, quad->size.y / 2);
		SDL_Rect run = {rows.x, y, 0, rows.h};
		for (int x = rows.x; x < rows.x + rows.w; x += CELL_COLUMNS) {
			SDL_Rect cell = {x, y, minInt(CELL_COLUMNS, rows.x + rows.w - x), rows.h};
			bool isClear = samplerIsClear(&sampler, cell);
			run.w += isClear ? 0 : cell.w;
			if (isClear || run.w == MOST_SAMPLED) {
				paintSamples(band, quad, &sampler, run);
				run = (SDL_Rect){x + cell.w, y, 0, rows.h};
			}
		}
		paintSamples(band, quad, &sampler, run);
	}
}
