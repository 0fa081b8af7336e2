#include "platform/video/cpu/blend.h"

#include "platform/video/cpu/lanes.h"

typedef struct {
	uint32_t *to;
	const uint32_t *from;
	int toPitch, fromPitch, width, height;
	int ahead; /* in pixels: how far on the source is fetched early */
} Rows;

INLINED void blendRowsBy(Rows rows, Color color, Color tint, unsigned steps)
{
	Ink ink;
	mixInk(&ink, color, tint);
	for (; rows.height > 0; rows.height--, rows.to += rows.toPitch, rows.from += rows.fromPitch) {
		for (int x = 0; x < rows.width; x += PICTURE_LANES) {
			Pixels source;
			__builtin_prefetch(rows.from + x + rows.ahead);
			memcpy(&source, rows.from + x, sizeof source);
			blendLanes(rows.to + x, &source, &ink, steps);
		}
	}
}

VECTORISED static void blendPlain(const Rows *rows)
{
	blendRowsBy(*rows, WHITE, WHITE, 0);
}

VECTORISED static void blendInked(const Rows *rows, Color color, Color tint, unsigned steps)
{
	if (steps == MULTIPLIES) {
		blendRowsBy(*rows, color, tint, MULTIPLIES);
	} else if (steps == ADDS) {
		blendRowsBy(*rows, color, tint, ADDS);
	} else if (steps == (MULTIPLIES | ADDS)) {
		blendRowsBy(*rows, color, tint, MULTIPLIES | ADDS);
	} else if (steps == RECOLOURS) {
		blendRowsBy(*rows, color, tint, RECOLOURS);
	} else if (steps == (RECOLOURS | MULTIPLIES)) {
		blendRowsBy(*rows, color, tint, RECOLOURS | MULTIPLIES);
	} else {
		blendRowsBy(*rows, color, tint, RECOLOURS | MULTIPLIES | ADDS);
	}
}

INLINED void blendRows(const Rows *rows, Color color, Color tint)
{
	unsigned steps = stepsFor(color, tint);
	if (steps) {
		blendInked(rows, color, tint, steps);
	} else {
		blendPlain(rows);
	}
}

void blendRow(uint32_t *to, const uint32_t *from, int count, Color color, Color tint)
{
	blendRows(&(Rows){to, from, .width = count, .height = 1}, color, tint);
}

/* `part` is measured in the picture, whose corner is at x, y. */
INLINED Rows rowsOf(const Band *band, const Picture *picture, int x, int y, SDL_Rect part)
{
	return (Rows){bandAt(band, x + part.x, y + part.y),
	              picture->pixels + (ptrdiff_t)part.y * picture->pitch + part.x,
	              band->pitch,
	              picture->pitch,
	              part.w,
	              part.h};
}

static void copyRows(const Rows *rows)
{
	for (ptrdiff_t row = 0; row < rows->height; row++) {
		memcpy(rows->to + row * rows->toPitch, rows->from + row * rows->fromPitch, (size_t)rows->width * 4);
	}
}

INLINED uint8_t mean(uint8_t a, uint8_t b)
{
	return (uint8_t)((a + b + 1) >> 1);
}

/* Makes shown rows of a picture that has fewer of its own. Three means come within an eighth of a row of the true mix,
 * and each is one instruction. The width is rounded up to whole vectors. */
VECTORISED static void stretchRows(const Picture *picture, SDL_Rect part, uint32_t *to, int toPitch)
{
	enum { BYTES = 4 * PICTURE_LANES, ROWS_AHEAD = 4 };
	const ptrdiff_t pitch = (ptrdiff_t)picture->pitch * 4;
	for (int row = part.y; row < part.y + part.h; row++, to += toPitch) {
		const int at = pictureRowAt(picture, row);
		const uint8_t *upper = (const uint8_t *)(picture->pixels + part.x) + (at >> 8) * pitch,
					  *lower = at & 0xff ? upper + pitch : upper;
		const uint8_t *second = at & 0x40 ? lower : upper, *third = at & 0x80 ? lower : upper;
		const ptrdiff_t ahead = (at >> 8) + ROWS_AHEAD < picture->height ? ROWS_AHEAD * pitch : 0;
		uint8_t *bytes = (uint8_t *)to;
		for (int first = 0; first < part.w * 4; first += BYTES) {
			uint8_t mixed[BYTES];
			__builtin_prefetch(upper + first + ahead);
#pragma GCC unroll 1
			for (ptrdiff_t i = 0; i < BYTES; i++) {
				mixed[i] = mean(mean(mean(upper[first + i], lower[first + i]), second[first + i]), third[first + i]);
			}
			memcpy(bytes + first, mixed, BYTES);
		}
	}
}

/* For at most one row of tiles. */
static void blendStretched(const Picture *picture, SDL_Rect part, uint32_t *to, int toPitch, Color color, Color tint)
{
	enum { PIECE = 256 };
	uint32_t piece[TILE_HEIGHT * PIECE];
	for (int done = 0; done < part.w; done += PIECE) {
		int width = minInt(PIECE, part.w - done);
		stretchRows(picture, (SDL_Rect){part.x + done, part.y, width, part.h}, piece, PIECE);
		blendRows(&(Rows){to + done, piece, toPitch, PIECE, width, part.h}, color, tint);
	}
}

static void blendRun(const Band *band, const Picture *picture, SDL_Point corner, SDL_Rect run, bool replaces,
                     Color color, Color tint)
{
	if (picture->magnify.y != 1) {
		uint32_t *to = bandAt(band, corner.x + run.x, corner.y + run.y);
		/* The padding after its last pixel must replace nothing. */
		if (replaces && picturePitch(run.x + run.w) <= picture->width) {
			stretchRows(picture, run, to, band->pitch);
		} else {
			blendStretched(picture, run, to, band->pitch, color, tint);
		}
		return;
	}
	Rows rows = rowsOf(band, picture, corner.x, corner.y, run);
	/* A backdrop has left the cache since the last frame, and the processor can't foresee a walk by tiles. */
	rows.ahead = run.y + run.h + TILE_HEIGHT <= picture->height ? TILE_HEIGHT * picture->pitch : 0;
	if (replaces) {
		copyRows(&rows);
	} else {
		blendRows(&rows, color, tint);
	}
}

/* Goes by runs of tiles with the same cover: clear ones are left out, and solid ones copied. */
static void blendTiles(const Band *band, const Picture *picture, int x, int y, SDL_Rect part, Color color, Color tint)
{
	const int right = part.x + part.w, bottom = part.y + part.h;
	for (int top = part.y, next = 0; top < bottom; top = next) {
		next = minInt(bottom, (top / TILE_HEIGHT + 1) * TILE_HEIGHT);
		const uint8_t *covers = picture->covers + (ptrdiff_t)(top / TILE_HEIGHT) * pictureTilesAcross(picture);
		for (int left = part.x, end = 0; left < right; left = end) {
			Cover cover = covers[left / TILE_WIDTH];
			for (end = left; end < right && covers[end / TILE_WIDTH] == cover;) {
				end = minInt(right, (end / TILE_WIDTH + 1) * TILE_WIDTH);
			}
			if (cover != COVER_CLEAR) {
				blendRun(band, picture, (SDL_Point){x, y}, (SDL_Rect){left, top, end - left, next - top},
				         cover == COVER_SOLID && !stepsFor(color, tint), color, tint);
			}
		}
	}
}

/* Rows start and end on the picture's own vectors, so what runs over is its transparent padding, or outside the band.
 */
void blendPicture(const Band *band, const Picture *picture, int x, int y, Color color, Color tint)
{
	const SDL_Rect area = band->area;
	SDL_Rect part = {maxInt(0, area.x - x) & -PICTURE_LANES, maxInt(0, area.y - y)};
	part.w = minInt(picture->width, area.x + area.w - x) - part.x;
	part.h = area.y + area.h - y - part.y;
	if (picture->covers) {
		part.h = minInt(part.h, pictureShownHeight(picture) - part.y);
		blendTiles(band, picture, x, y, part, color, tint);
	} else {
		part.h = minInt(part.h, picture->height - part.y);
		Rows rows = rowsOf(band, picture, x, y, part);
		blendRows(&rows, color, tint);
	}
}

INLINED void fillBy(const Band *band, SDL_Rect box, uint32_t pixel, unsigned steps)
{
	const int whole = (box.w - 1) & -PICTURE_LANES, pitch = band->pitch;
	const Pixels source = (Pixels){0} + pixel, last = source & FIRST_LANES(box.w - whole);
	for (uint32_t *row = bandAt(band, box.x, box.y); box.h > 0; box.h--, row += pitch) {
		for (int x = 0; x < whole; x += PICTURE_LANES) {
			blendLanes(row + x, &source, NULL, steps);
		}
		blendLanes(row + whole, &last, NULL, steps);
	}
}

VECTORISED static void fill(const Band *band, SDL_Rect box, uint32_t pixel)
{
	if (pixel >> 24) {
		fillBy(band, box, pixel, 0);
	} else {
		fillBy(band, box, pixel, ADDS);
	}
}

void blendFill(const Band *band, SDL_Rect box, Color color)
{
	fill(band, box, (uint32_t)color.a << 24 | (uint32_t)(color.r << 16 | color.g << 8 | color.b));
}
