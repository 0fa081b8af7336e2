#include "platform/video/blend.h"

#include <string.h>

/* Eight pixels, seen as pairs of channels so that each has eight bits to spare for a product. */
typedef uint16_t Pairs __attribute__((vector_size(4 * PICTURE_LANES)));
typedef int16_t SignedPairs __attribute__((vector_size(4 * PICTURE_LANES)));
typedef uint32_t Pixels __attribute__((vector_size(4 * PICTURE_LANES)));

typedef struct {
	uint32_t *to;
	const uint32_t *from;
	int toPitch, fromPitch, width, height;
	Pairs blueRed, greenAlpha; /* the colour to multiply by, out of 256 */
	Pairs tintBlueRed, tintGreen;
} Rows;

enum { MULTIPLIES = 1, RECOLOURS = 2 };

/* Each pixel's second channel in the place of its first; and its first in both places. */
#define SECONDS(pairs) ((Pairs)((Pixels)(pairs) >> 16))
#define DOUBLED(pairs) ((Pairs)(((Pixels)(pairs)&0xffff) | (Pixels)(pairs) << 16))

/* How far each of a is below b, as a number that is 0 or less. Signs stand in for comparisons, which GCC does lane by
 * lane where vectors are narrower. */
#define SHORTFALL(a, b) (((a) - (b)) & (Pairs)((SignedPairs)((a) - (b)) >> 15))

/* The lightness is the sum of the least and the most channel. Up to the alpha it is all tint, and past that more and
 * more of it is white. */
INLINED void recolour(Pairs *blueRed, Pairs *greenAlpha, const Rows *rows)
{
	Pairs blue = *blueRed, red = SECONDS(*blueRed), green = *greenAlpha, alpha = SECONDS(*greenAlpha);
	Pairs least = red + SHORTFALL(blue, red), most = blue - SHORTFALL(blue, red);
	Pairs lightness = least + SHORTFALL(green, least) + most - SHORTFALL(most, green);
	Pairs white = DOUBLED(-SHORTFALL(alpha, lightness)), colored = DOUBLED(lightness) - white - white;
	*blueRed = white + (colored * rows->tintBlueRed >> 8);
	*greenAlpha =
		(Pairs)(((Pixels)(white + (colored * rows->tintGreen >> 8)) & 0xffff) | ((Pixels)*greenAlpha & 0xffff0000));
}

INLINED void blendLanes(uint32_t *to, const uint32_t *from, const Rows *rows, unsigned steps)
{
	Pairs source, under;
	memcpy(&source, from, sizeof source);
	memcpy(&under, to, sizeof under);
	Pairs low = source & 0xff, high = source >> 8;
	if (steps & RECOLOURS) {
		recolour(&low, &high, rows);
		source = low | high << 8;
	}
	if (steps & MULTIPLIES) {
		low = low * rows->blueRed >> 8;
		high = high * rows->greenAlpha >> 8;
	}
	Pixels alpha = (Pixels)high >> 16;
	Pairs kept = 256 - (Pairs)(alpha | alpha << 16);
	if (steps & MULTIPLIES) {
		/* Added light can overflow. */
		low += (under & 0xff) * kept >> 8;
		high += (under >> 8) * kept >> 8;
		under = ((low | -(low >> 8)) & 0xff) | (high | -(high >> 8)) << 8;
	} else {
		under = source + (((under & 0xff) * kept >> 8) | ((under >> 8) * kept & 0xff00));
	}
	memcpy(to, &under, sizeof under);
}

INLINED void blendRows(const Rows *rows, unsigned steps)
{
	const int whole = rows->width / PICTURE_LANES * PICTURE_LANES;
	const size_t rest = (size_t)(rows->width - whole) * 4;
	uint32_t *to = rows->to;
	const uint32_t *from = rows->from;
	for (int y = rows->height; y > 0; y--, to += rows->toPitch, from += rows->fromPitch) {
		for (int x = 0; x < whole; x += PICTURE_LANES) {
			blendLanes(to + x, from + x, rows, steps);
		}
		if (rest) {
			uint32_t toEnd[PICTURE_LANES] = {0}, fromEnd[PICTURE_LANES] = {0};
			blendLanes(memcpy(toEnd, to + whole, rest), memcpy(fromEnd, from + whole, rest), rows, steps);
			memcpy(to + whole, toEnd, rest);
		}
	}
}

VECTORISED static void blendPlain(const Rows *restrict rows)
{
	blendRows(rows, 0);
}

VECTORISED static void blendColored(const Rows *restrict rows, unsigned steps)
{
	if (steps == MULTIPLIES) {
		blendRows(rows, MULTIPLIES);
	} else if (steps == RECOLOURS) {
		blendRows(rows, RECOLOURS);
	} else {
		blendRows(rows, MULTIPLIES | RECOLOURS);
	}
}

#define PAIRS_OF(low, high)                                                                                            \
	((Pairs)((Pixels){0} + ((uint32_t)((low) + ((low) >> 7)) | (uint32_t)((high) + ((high) >> 7)) << 16)))

static bool isWhite(Color color)
{
	return (color.r & color.g & color.b & color.a) == 0xff;
}

static void blendWith(Rows *rows, Color color, Color tint)
{
	rows->blueRed = PAIRS_OF(color.b, color.r);
	rows->greenAlpha = PAIRS_OF(color.g, color.a);
	rows->tintBlueRed = PAIRS_OF(tint.b, tint.r);
	rows->tintGreen = PAIRS_OF(tint.g, 0);
	blendColored(rows, !tint.a ? MULTIPLIES : isWhite(color) ? RECOLOURS : MULTIPLIES | RECOLOURS);
}

void blendRow(uint32_t *to, const uint32_t *from, int count, Color color, Color tint)
{
	blendWith(&(Rows){to, from, .width = count, .height = 1}, color, tint);
}

void blendPicture(SDL_Surface *target, SDL_Rect clip, const Picture *picture, int x, int y, Color color, Color tint)
{
	bool plain = isWhite(color) && !tint.a, copies = plain && picture->opaque;
	/* Running on over the transparent padding saves the slow part-vector at the end of each row. */
	int width = copies || picture->pitch == 0 ? picture->width : picturePitch(picture->width);
	int left = maxInt(x, clip.x), top = maxInt(y, clip.y), toPitch = target->pitch / 4;
	Rows rows;
	rows.width = minInt(x + width, clip.x + clip.w) - left;
	rows.height = minInt(y + picture->height, clip.y + clip.h) - top;
	if (rows.width <= 0 || rows.height <= 0) {
		return;
	}
	rows.to = (uint32_t *)target->pixels + (ptrdiff_t)top * toPitch + left;
	rows.from = picture->pixels + (ptrdiff_t)(top - y) * picture->pitch + (left - x);
	rows.toPitch = toPitch;
	rows.fromPitch = picture->pitch;
	if (copies) {
		for (ptrdiff_t row = 0; row < rows.height; row++) {
			memcpy(rows.to + row * toPitch, rows.from + row * picture->pitch, (size_t)rows.width * 4);
		}
	} else if (plain) {
		blendPlain(&rows);
	} else {
		blendWith(&rows, color, tint);
	}
}
