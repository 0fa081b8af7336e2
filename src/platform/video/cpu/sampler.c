#include "platform/video/cpu/sampler.h"

#include "platform/video/cpu/lanes.h"

#include <assert.h>
#include <stdlib.h>

enum { ONE_PIXEL = 65536, HALF_LANES = PICTURE_LANES / 2 };

/* Four pairs of pixels that lie side by side; and one pixel from each. */
typedef uint64_t Twins __attribute__((vector_size(4 * PICTURE_LANES)));
typedef uint32_t Singles __attribute__((vector_size(4 * HALF_LANES)));

Sampler samplerOf(const Quad *quad, Place place)
{
	const Picture *picture = quad->picture;
	float side = quad->flipped ? -1 : 1;
	return (Sampler){picture, place.centre,
	                 vecScale(vecSideways(place.facing), side * (float)picture->width / quad->size.x),
	                 vecScale(place.facing, (float)picture->height / quad->size.y), !quad->upright};
}

SDL_Rect quadBounds(const Quad *quad, Place place)
{
	const float farthest = 1e6F; /* A mod's sizes can be past what an int holds. */
	float sine = fabsf(place.facing.x), cosine = fabsf(place.facing.y);
	Vec half =
		vecScale((Vec){quad->size.x * cosine + quad->size.y * sine, quad->size.x * sine + quad->size.y * cosine}, 0.5F);
	Box near = {-farthest, -farthest, 2 * farthest, 2 * farthest};
	Vec from = boxClamp(near, vecSub(place.centre, half)), to = boxClamp(near, vecAdd(place.centre, half));
	int left = (int)floorf(from.x), top = (int)floorf(from.y);
	return (SDL_Rect){left, top, (int)ceilf(to.x) - left, (int)ceilf(to.y) - top};
}

/* For each pixel, where its four neighbours in the picture start, and their weights: out of 256, and twice over, since
 * each multiplies a pair of channels. Finding them all first keeps the processor busier than going pixel by pixel. */
typedef struct {
	int32_t offsets[MOST_SAMPLED];
	uint32_t upper[2 * MOST_SAMPLED], lower[2 * MOST_SAMPLED];
} Taps;

/* Along one axis. Past the picture's edge, one neighbour is missing and the weights add up to less. */
typedef struct {
	int first, nearWeight, farWeight;
} Neighbours;

INLINED Neighbours neighboursAt(uint32_t place, int size, int border)
{
	int at = clampInt((int32_t)place >> 8, -border * 256, (size - 1 + border) * 256);
	int first = maxInt(0, minInt(at >> 8, size - 2)), past = at - first * 256;
	return (Neighbours){first, maxInt(0, 256 - abs(past)), maxInt(0, 256 - abs(past - 256)) & -(size > 1)};
}

static uint32_t fixedOf(float value)
{
	return (uint32_t)(int32_t)(clampFloat(value, -16384, 16384) * ONE_PIXEL);
}

INLINED void findTaps(Taps *taps, const Sampler *sampler, Vec start, int count)
{
	const Picture picture = *sampler->picture;
	const int border = sampler->fadesAtEdges;
	const uint32_t columnStep = fixedOf(sampler->across.x), rowStep = fixedOf(sampler->along.x);
	uint32_t column = fixedOf(start.x), row = fixedOf(start.y);
	for (ptrdiff_t i = 0; i < count; i++, column += columnStep, row += rowStep) {
		Neighbours x = neighboursAt(column, picture.width, border), y = neighboursAt(row, picture.height, border);
		int both = x.nearWeight + x.farWeight;
		int upperRight = y.nearWeight * x.farWeight >> 8, lowerRight = y.farWeight * x.farWeight >> 8;
		taps->offsets[i] = y.first * picture.pitch + x.first;
		taps->upper[2 * i] = (uint32_t)((y.nearWeight * both >> 8) - upperRight) * 0x10001;
		taps->upper[2 * i + 1] = (uint32_t)upperRight * 0x10001;
		taps->lower[2 * i] = (uint32_t)((y.farWeight * both >> 8) - lowerRight) * 0x10001;
		taps->lower[2 * i + 1] = (uint32_t)lowerRight * 0x10001;
	}
}

INLINED uint64_t twinAt(const uint32_t *pixels, int offset)
{
	uint64_t twin = 0;
	memcpy(&twin, pixels + offset, sizeof twin);
	return twin;
}

#define TWINS_AT(pixels, at)                                                                                           \
	((Pairs)(Twins){twinAt(pixels, (at)[0]), twinAt(pixels, (at)[1]), twinAt(pixels, (at)[2]), twinAt(pixels, (at)[3])})

VECTORISED static void readRow(const Sampler *sampler, Vec start, int count, uint32_t *to)
{
	const Picture *picture = sampler->picture;
	const uint32_t *pixels = picture->pixels, *nextRow = pixels + (picture->height > 1 ? picture->pitch : 0);
	const int padded = picturePitch(count);
	Taps taps;
	assert(padded >= PICTURE_LANES && padded <= MOST_SAMPLED);
	findTaps(&taps, sampler, start, padded);
	for (ptrdiff_t i = 0; i < padded; i += HALF_LANES) {
		Pairs upper = TWINS_AT(pixels, taps.offsets + i), lower = TWINS_AT(nextRow, taps.offsets + i), ofUpper, ofLower;
		memcpy(&ofUpper, taps.upper + 2 * i, sizeof ofUpper);
		memcpy(&ofLower, taps.lower + 2 * i, sizeof ofLower);
		Pairs low = (upper & 0xff) * ofUpper + (lower & 0xff) * ofLower;
		Pairs high = (upper >> 8) * ofUpper + (lower >> 8) * ofLower;
		low += (Pairs)((Twins)low >> 32) + 128;
		high += (Pairs)((Twins)high >> 32) + 128;
		Singles mixed = __builtin_convertvector((Twins)(low >> 8 | (high & 0xff00)), Singles);
		mixed &= -(((Singles){0, 1, 2, 3} - (uint32_t)(count - i)) >> 31);
		memcpy(to + i, &mixed, sizeof mixed);
	}
}

void samplerRead(const Sampler *sampler, int x, int y, int count, uint32_t *to)
{
	Vec from = vecSub((Vec){(float)x + 0.5F, (float)y + 0.5F}, sampler->centre);
	Vec start = {vecDot(from, sampler->across) + (float)(sampler->picture->width - 1) / 2,
	             vecDot(from, sampler->along) + (float)(sampler->picture->height - 1) / 2};
	readRow(sampler, start, count, to);
}

/* It looks at the tiles under the part's bounding box in the picture, and one pixel more for the filter's reach. */
bool samplerIsClear(const Sampler *sampler, SDL_Rect part)
{
	const Picture *picture = sampler->picture;
	Vec half = {(float)part.w / 2, (float)part.h / 2};
	Vec from = vecSub(vecAdd((Vec){(float)part.x, (float)part.y}, half), sampler->centre);
	Vec middle = {vecDot(from, sampler->across) + (float)picture->width / 2,
	              vecDot(from, sampler->along) + (float)picture->height / 2};
	Vec reach = {fabsf(sampler->across.x) * half.x + fabsf(sampler->across.y) * half.y + 1,
	             fabsf(sampler->along.x) * half.x + fabsf(sampler->along.y) * half.y + 1};
	Box all = {0, 0, (float)picture->width - 1, (float)picture->height - 1};
	Vec first = boxClamp(all, vecSub(middle, reach)), last = boxClamp(all, vecAdd(middle, reach));
	const int top = (int)(floorf(first.y) * picture->magnify.y),
			  bottom = minInt((int)((floorf(last.y) + 1) * picture->magnify.y), pictureShownHeight(picture)) - 1;
	for (int y = top / TILE_HEIGHT; picture->covers && y <= bottom / TILE_HEIGHT; y++) {
		for (int x = (int)first.x / TILE_WIDTH; x <= (int)last.x / TILE_WIDTH; x++) {
			if (picture->covers[y * pictureTilesAcross(picture) + x] != COVER_CLEAR) {
				return false;
			}
		}
	}
	return picture->covers;
}
