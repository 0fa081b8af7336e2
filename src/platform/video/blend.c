#include "platform/video/blend.h"

#include <string.h>

/* Eight pixels, seen as pairs of channels so that each has eight bits to spare for a product. */
typedef uint16_t Pairs __attribute__((vector_size(4 * PICTURE_LANES)));
typedef uint32_t Pixels __attribute__((vector_size(4 * PICTURE_LANES)));

typedef struct {
	uint32_t *to;
	const uint32_t *from;
	int toPitch, fromPitch, width, height;
	Pairs blueRed, greenAlpha; /* the tint, out of 256 */
} Rows;

INLINED void blendLanes(uint32_t *to, const uint32_t *from, const Rows *rows, bool tinted)
{
	Pairs source, under;
	memcpy(&source, from, sizeof source);
	memcpy(&under, to, sizeof under);
	Pairs low = tinted ? (source & 0xff) * rows->blueRed >> 8 : source & 0xff;
	Pairs high = tinted ? (source >> 8) * rows->greenAlpha >> 8 : source >> 8;
	Pixels alpha = (Pixels)high >> 16;
	Pairs kept = 256 - (Pairs)(alpha | alpha << 16);
	if (tinted) {
		/* Added light can overflow. */
		low += (under & 0xff) * kept >> 8;
		high += (under >> 8) * kept >> 8;
		under = ((low | -(low >> 8)) & 0xff) | (high | -(high >> 8)) << 8;
	} else {
		under = source + (((under & 0xff) * kept >> 8) | ((under >> 8) * kept & 0xff00));
	}
	memcpy(to, &under, sizeof under);
}

INLINED void blendRows(const Rows *rows, bool tinted)
{
	const int whole = rows->width / PICTURE_LANES * PICTURE_LANES;
	const size_t rest = (size_t)(rows->width - whole) * 4;
	uint32_t *to = rows->to;
	const uint32_t *from = rows->from;
	for (int y = rows->height; y > 0; y--, to += rows->toPitch, from += rows->fromPitch) {
		for (int x = 0; x < whole; x += PICTURE_LANES) {
			blendLanes(to + x, from + x, rows, tinted);
		}
		if (rest) {
			uint32_t toEnd[PICTURE_LANES] = {0}, fromEnd[PICTURE_LANES] = {0};
			blendLanes(memcpy(toEnd, to + whole, rest), memcpy(fromEnd, from + whole, rest), rows, tinted);
			memcpy(to + whole, toEnd, rest);
		}
	}
}

VECTORISED static void blendPlain(const Rows *restrict rows)
{
	blendRows(rows, false);
}

VECTORISED static void blendTinted(const Rows *restrict rows)
{
	blendRows(rows, true);
}

static uint32_t tintPair(uint8_t low, uint8_t high)
{
	return (uint32_t)(low + (low >> 7)) | (uint32_t)(high + (high >> 7)) << 16;
}

void blendPicture(SDL_Surface *target, SDL_Rect clip, const Picture *picture, int x, int y, Color color)
{
	bool plain = (color.r & color.g & color.b & color.a) == 0xff, copies = plain && picture->opaque;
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
		rows.blueRed = (Pairs)((Pixels){0} + tintPair(color.b, color.r));
		rows.greenAlpha = (Pairs)((Pixels){0} + tintPair(color.g, color.a));
		blendTinted(&rows);
	}
}
