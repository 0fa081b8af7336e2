/* Private to platform/: how eight pixels are blended at once. Every loop of the CPU renderer ends in blendLanes.
 * A call into pixman costs more than a whole bullet. */
#pragma once

#include "platform/video/picture.h"

/* Eight pixels, whole or as pairs of channels, so that each has eight bits to spare for a product. */
typedef uint32_t Pixels __attribute__((vector_size(4 * PICTURE_LANES)));
typedef int32_t Numbers __attribute__((vector_size(4 * PICTURE_LANES)));
typedef uint16_t Pairs __attribute__((vector_size(4 * PICTURE_LANES)));
typedef int16_t SignedPairs __attribute__((vector_size(4 * PICTURE_LANES)));

#define LANE_NUMBERS ((Numbers){0, 1, 2, 3, 4, 5, 6, 7})
/* All bits are set in the first `count` lanes. */
#define FIRST_LANES(count) ((Pixels)((LANE_NUMBERS - (count)) >> 31))

/* Each pixel's second channel in the place of its first; and its first in both places. */
#define SECONDS(pairs) ((Pairs)((Pixels)(pairs) >> 16))
#define DOUBLED(pairs) ((Pairs)(((Pixels)(pairs)&0xffff) | (Pixels)(pairs) << 16))

/* How far each of a is below b, as a number that is 0 or less. Signs stand in for comparisons, which GCC does lane by
 * lane where vectors are narrower. */
#define SHORTFALL(a, b) (((a) - (b)) & (Pairs)((SignedPairs)((a) - (b)) >> 15))

/* What is done to a source besides laying it over the target. Each loop is compiled for the steps that it needs. */
enum { MULTIPLIES = 1, RECOLOURS = 2, ADDS = 4 };

/* A colour to multiply by and a tint, out of 256. */
typedef struct {
	Pairs blueRed, greenAlpha;
	Pairs tintBlueRed, tintGreen;
} Ink;

#define PAIRS_OF(low, high)                                                                                            \
	((Pairs)((Pixels){0} + ((uint32_t)((low) + ((low) >> 7)) | (uint32_t)((high) + ((high) >> 7)) << 16)))

INLINED void mixInk(Ink *ink, Color color, Color tint)
{
	*ink = (Ink){PAIRS_OF(color.b, color.r), PAIRS_OF(color.g, color.a), PAIRS_OF(tint.b, tint.r), PAIRS_OF(tint.g, 0)};
}

INLINED unsigned stepsFor(Color color, Color tint)
{
	bool isWhite = (color.r & color.g & color.b) == 0xff && (color.a == 0 || color.a == 0xff);
	return (isWhite ? 0U : MULTIPLIES) | (tint.a ? RECOLOURS : 0U) | (color.a ? 0U : ADDS);
}

/* The lightness is the sum of the least and the most channel. Up to the alpha it is all tint, and past that more and
 * more of it is white. */
INLINED void recolour(Pairs *blueRed, Pairs *greenAlpha, const Ink *ink)
{
	Pairs blue = *blueRed, red = SECONDS(*blueRed), green = *greenAlpha, alpha = SECONDS(*greenAlpha);
	Pairs least = red + SHORTFALL(blue, red), most = blue - SHORTFALL(blue, red);
	Pairs lightness = least + SHORTFALL(green, least) + most - SHORTFALL(most, green);
	Pairs white = DOUBLED(-SHORTFALL(alpha, lightness)), colored = DOUBLED(lightness) - white - white;
	*blueRed = white + (colored * ink->tintBlueRed >> 8);
	*greenAlpha =
		(Pairs)(((Pixels)(white + (colored * ink->tintGreen >> 8)) & 0xffff) | ((Pixels)*greenAlpha & 0xffff0000));
}

/* Added light can overflow. Compilers make a few instructions of this loop. */
INLINED void addLanes(uint32_t *to, const Pixels *from)
{
	const Pixels colors = *from & 0xffffff;
	uint8_t light[sizeof colors], under[sizeof colors];
	memcpy(light, &colors, sizeof light);
	memcpy(under, to, sizeof under);
#pragma GCC unroll 1
	for (size_t i = 0; i < sizeof under; i++) {
		uint8_t room = (uint8_t)~under[i];
		under[i] = (uint8_t)(under[i] + (light[i] < room ? light[i] : room));
	}
	memcpy(to, under, sizeof under);
}

/* Only MULTIPLIES and RECOLOURS look at the ink. */
INLINED void blendLanes(uint32_t *to, const Pixels *from, const Ink *ink, unsigned steps)
{
	Pairs source = (Pairs)*from, low = source & 0xff, high = source >> 8, under;
	if (steps & RECOLOURS) {
		recolour(&low, &high, ink);
	}
	if (steps & MULTIPLIES) {
		low = low * ink->blueRed >> 8;
		high = high * ink->greenAlpha >> 8;
	}
	source = steps & (RECOLOURS | MULTIPLIES) ? low | high << 8 : source;
	if (steps & ADDS) {
		const Pixels light = (Pixels)source;
		addLanes(to, &light);
		return;
	}
	Pixels alpha = (Pixels)high >> 16;
	Pairs kept = 256 - (Pairs)(alpha | alpha << 16);
	memcpy(&under, to, sizeof under);
	under = source + (((under & 0xff) * kept >> 8) | ((under >> 8) * kept & 0xff00));
	memcpy(to, &under, sizeof under);
}
