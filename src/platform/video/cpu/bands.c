#include "platform/video/cpu/bands.h"

#include "base/random.h"
#include "platform/system/parallel.h"
#include "platform/video/cpu/grounds.h"
#include "platform/video/cpu/sampler.h"
#include "platform/video/cpu/shapes.h"

#include <stdlib.h>

enum { BAND_ROWS = 32, MOST_BANDS = BANDS_LONGEST_SIDE / BAND_ROWS, MOST_MARKS_COMPARED = 200, CACHE_LINE = 64 };
/* Work is counted in pixels blended. A second thread is worth starting only for a frame that is heavier than usual. */
enum {
	WORK_PER_THREAD = 2000000,
	MARK_WORK = 100,
	SHADED_WORK = 4,
	SAMPLED_WORK = 8,
	SHADES_WORK = 5000,
	MOST_THREADS = 8
};
/* Past this much, marks are painted early, which bounds their memory. */
enum { MOST_WORK = 100000000 };

typedef enum { MARK_PICTURE, MARK_FILL, MARK_SAMPLED, MARK_STRIP, MARK_SLICE } MarkKind;

/* One thing to paint, as each band that it touches holds it. */
typedef struct {
	union {
		const Picture *picture;
		struct {
			int16_t width, height;
		} fill;
		struct {
			int index, shades;
		} shape;
	};
	Color color, tint;
	int16_t x, y;
	MarkKind kind;
} Mark;

typedef union {
	struct {
		Quad quad;
		Place place;
	};
	Slice slice;
} Shape;

typedef struct {
	Mark *items;
	int count, capacity;
	bool changed;
} Bin;

static struct {
	SDL_Surface *target;
	PaintedRegion region;
	int bandCount;
	int64_t work;
	Bin bins[MOST_BANDS];
	Buffer shapes, shades;
	Shades latestShades;
	uint64_t hashes[MAX_DRAW_REGIONS][MOST_BANDS]; /* of what each band shows, or 0 if that isn't known */
	Buffer rows[MOST_THREADS];
	SDL_atomic_t nextBand;
} bands;

void bandsBegin(SDL_Surface *target, PaintedRegion region)
{
	bands.target = target;
	bands.region = region;
	bands.bandCount = (region.area.h + BAND_ROWS - 1) / BAND_ROWS;
}

INLINED void writeMark(Bin *bin, const Mark *mark, SDL_Rect box)
{
	if (bin->count == bin->capacity) {
		bin->capacity = maxInt(64, bin->capacity * 2);
		bin->items = reallocate(bin->items, (size_t)bin->capacity * sizeof *bin->items);
	}
	Mark *copy = &bin->items[bin->count];
	*copy = *mark;
	copy->x = (int16_t)box.x;
	copy->y = (int16_t)box.y;
}

/* Gives it the box's corner. Returns how many pixels of the box are within the region. */
INLINED int addMark(const Mark *mark, SDL_Rect box, SDL_Rect area)
{
	int top = maxInt(0, box.y - area.y), bottom = minInt(area.h, box.y + box.h - area.y);
	int width = minInt(box.x + box.w, area.x + area.w) - maxInt(box.x, area.x);
	if (top >= bottom || width <= 0) {
		return 0;
	}
	Bin *bin = &bands.bins[(unsigned)top / BAND_ROWS], *last = &bands.bins[(unsigned)(bottom - 1) / BAND_ROWS];
	/* Whether a bullet reaches a second band can't be predicted, so it is written there anyway, and maybe not counted.
	 */
	writeMark(last, mark, box);
	last->count += last != bin;
	do {
		writeMark(bin, mark, box);
		bin->count++;
	} while (++bin < last);
	return width * (bottom - top);
}

static void addWork(int64_t work)
{
	bands.work += work;
	if (bands.work > MOST_WORK) {
		bandsPaintEarly();
	}
}

void bandsAddPictures(const Picture *picture, const Place *places, int count, Color color, Color tint)
{
	const int width = picture->width, height = pictureShownHeight(picture);
	const Mark mark = {{picture}, color, tint};
	const SDL_Rect area = bands.region.area;
	int64_t work = 0;
	for (const Place *place = places; place < places + count; place++) {
		int x = canvasSnap(place->centre.x - (float)width / 2), y = canvasSnap(place->centre.y - (float)height / 2);
		work += MARK_WORK + addMark(&mark, (SDL_Rect){x, y, width, height}, area);
	}
	addWork(work);
}

static void addFill(SDL_Rect bounds, Color color)
{
	SDL_Rect box;
	if (SDL_IntersectRect(&bounds, &bands.region.area, &box)) {
		Mark mark = {.fill = {(int16_t)box.w, (int16_t)box.h}, color, .kind = MARK_FILL};
		addWork(MARK_WORK + addMark(&mark, box, bands.region.area) / 2);
	}
}

/* Returns their index. */
static int keepShades(const Picture *picture, float width, Color color, Color tint)
{
	if (shadesMake(&bands.latestShades, picture, width, color, tint) || bands.shades.size == 0) {
		bufferAppend(&bands.shades, &bands.latestShades, sizeof(Shades));
		bands.work += SHADES_WORK;
	}
	return BUFFER_COUNT(&bands.shades, Shades) - 1;
}

static int addShape(MarkKind kind, const Shape *shape, int shades, SDL_Rect bounds)
{
	int index = BUFFER_COUNT(&bands.shapes, Shape);
	bufferAppend(&bands.shapes, shape, sizeof *shape);
	return MARK_WORK + addMark(&(Mark){.shape = {index, shades}, .kind = kind}, bounds, bands.region.area);
}

void bandsAddQuad(const Quad *quad, Place place)
{
	const Picture *picture = quad->picture;
	const Shape shape = {.quad = *quad, place};
	SDL_Rect bounds = quadBounds(quad, place);
	if (!picture && quad->upright) {
		addFill(bounds, quad->color);
	} else if (!picture || picture->striped) {
		int shades = keepShades(picture, quad->size.x, quad->color, quad->tint);
		int pixels =
			addShape(MARK_STRIP, &shape, shades, (SDL_Rect){bounds.x - 1, bounds.y - 1, bounds.w + 2, bounds.h + 2});
		addWork((int64_t)minFloat((float)pixels, (quad->size.x + PICTURE_LANES) * quad->size.y) * SHADED_WORK);
	} else {
		addWork((int64_t)addShape(MARK_SAMPLED, &shape, 0, bounds) * SAMPLED_WORK);
	}
}

void bandsAddSlice(const Slice *slice)
{
	const Vec corners[] = {slice->middle[1], slice->edge[0], slice->edge[1]};
	Box box = {slice->middle[0].x, slice->middle[0].y, 0, 0};
	for (int i = 0; i < COUNT_OF(corners); i++) {
		box = boxJoined(box, (Box){corners[i].x, corners[i].y, 0, 0});
	}
	SDL_Rect bounds = quadBounds(&(Quad){.size = {box.w, box.h}}, (Place){boxCentre(box), DOWN});
	int shades = keepShades(slice->picture, 0, slice->color, slice->tint);
	addWork((int64_t)addShape(MARK_SLICE, &(Shape){.slice = *slice}, shades, bounds) * SHADED_WORK);
}

/* A picture's or a fill's. */
static SDL_Rect boxOf(const Mark *mark)
{
	return mark->kind == MARK_FILL
	           ? (SDL_Rect){mark->x, mark->y, mark->fill.width, mark->fill.height}
	           : (SDL_Rect){mark->x, mark->y, mark->picture->width, pictureShownHeight(mark->picture)};
}

/* Which of the first few marks is the last to hide all that is under it, in each column of a band. */
static void findGrounds(Grounds *grounds, const Bin *bin, SDL_Rect area)
{
	groundsBegin(grounds, area);
	for (int i = 0; i < minInt(bin->count, MOST_MARKS_COMPARED); i++) {
		const Mark *mark = &bin->items[i];
		if (mark->color.a == 0xff && mark->y <= area.y &&
		    (mark->kind == MARK_FILL || (mark->kind == MARK_PICTURE && mark->picture->covers))) {
			groundsAdd(grounds, i, boxOf(mark), mark->kind == MARK_FILL ? NULL : mark->picture);
		}
	}
}

static uint64_t hashMarks(const Bin *bin)
{
	uint64_t hash = bin->count <= MOST_MARKS_COMPARED;
	for (int i = 0; hash && i < bin->count; i++) {
		const Mark *mark = &bin->items[i];
		if (mark->kind > MARK_FILL) {
			return 0;
		}
		uint32_t look = mark->kind == MARK_FILL ? (uint32_t)(-1 - (mark->fill.width << 16 | mark->fill.height))
		                                        : mark->picture->serial;
		uint64_t colors = 0;
		memcpy(&colors, (Color[]){mark->color, mark->tint}, sizeof colors);
		/* Each is hashed by itself, with its turn, so that none waits for the one before. */
		hash +=
			scrambleBits(hashInt(colors, (int64_t)((uint64_t)look << 32) + mark->x * 65536 + mark->y) + (uint64_t)i);
	}
	return hash;
}

static void paintShape(const Band *band, const Mark *mark)
{
	const Shape *shape = (const Shape *)(void *)bands.shapes.bytes + mark->shape.index;
	const Shades *shades = (const Shades *)(void *)bands.shades.bytes;
	if (mark->kind == MARK_SAMPLED) {
		shapePaintSampled(band, &shape->quad, shape->place);
	} else if (mark->kind == MARK_STRIP) {
		shapePaintStrip(band, &shape->quad, shape->place, &shades[mark->shape.shades]);
	} else {
		shapePaintSlice(band, &shape->slice, &shades[mark->shape.shades]);
	}
}

static void paintMark(const Band *band, const Mark *mark)
{
	if (mark->kind == MARK_PICTURE) {
		blendPicture(band, mark->picture, mark->x, mark->y, mark->color, mark->tint);
	} else if (mark->kind == MARK_FILL) {
		SDL_Rect whole = boxOf(mark), box;
		if (SDL_IntersectRect(&whole, &band->area, &box)) {
			blendFill(band, box, mark->color);
		}
	} else {
		paintShape(band, mark);
	}
}

/* What spills past a part's sides lands where a later mark will hide it. */
static void paintWhereSeen(const Band *band, const Mark *mark, int index, const Grounds *grounds)
{
	for (SDL_Rect part = {0}; groundsNextSeen(grounds, index, boxOf(mark), &part);) {
		paintMark(&(Band){bandAt(band, part.x, part.y), band->pitch, part}, mark);
	}
}

static void copyBand(const Band *band, bool toTarget)
{
	const SDL_Rect area = band->area;
	for (int y = area.y; y < area.y + area.h; y++) {
		uint32_t *own = bandAt(band, area.x, y);
		uint32_t *target = (uint32_t *)bands.target->pixels + (ptrdiff_t)y * (bands.target->pitch / 4) + area.x;
		memcpy(toTarget ? target : own, toTarget ? own : target, (size_t)area.w * 4);
	}
}

static SDL_Rect areaOfBand(int index)
{
	SDL_Rect area = bands.region.area;
	return (SDL_Rect){area.x, area.y + index * BAND_ROWS, area.w, minInt(BAND_ROWS, area.h - index * BAND_ROWS)};
}

static void paintBand(Band *band, int index)
{
	Bin *bin = &bands.bins[index];
	uint64_t hash = hashMarks(bin), *shown = &bands.hashes[bands.region.index][index];
	bool isSame = bands.region.isIntact && hash && hash == *shown;
	*shown = hash;
	if (isSame || bin->count == 0) {
		return;
	}
	band->area = areaOfBand(index);
	Grounds grounds;
	findGrounds(&grounds, bin, band->area);
	int first = groundsLowest(&grounds);
	if (first == NO_GROUND) {
		copyBand(band, false);
	}
	for (int i = maxInt(0, first); i < bin->count; i++) {
		const Mark *mark = &bin->items[i];
		if (i < grounds.highest && mark->kind <= MARK_FILL) {
			paintWhereSeen(band, mark, i, &grounds);
		} else {
			paintMark(band, mark);
		}
	}
	copyBand(band, true);
	bin->changed = true;
}

/* Takes bands until none is left. */
static void paintBands(void *unused, int thread)
{
	(void)unused;
	/* Rows start on cache lines, an odd number apart, so that those of a sprite don't compete for one place there. */
	const int line = CACHE_LINE / 4, pitch = ((bands.region.area.w + 3 * line - 1) / line | 1) * line;
	bufferClear(&bands.rows[thread]);
	char *memory = bufferExtend(&bands.rows[thread], (size_t)(pitch * BAND_ROWS + 2 * line) * 4);
	Band band = {(uint32_t *)(void *)(memory + -(uintptr_t)memory % CACHE_LINE) + line, pitch};
	for (int index = 0; (index = SDL_AtomicAdd(&bands.nextBand, 1)) < bands.bandCount;) {
		paintBand(&band, index);
	}
}

static void paintAll(void)
{
	int64_t threads = bands.work / WORK_PER_THREAD;
	SDL_AtomicSet(&bands.nextBand, 0);
	parallelRun((Jobs){paintBands, .count = threads < MOST_THREADS ? maxInt(1, (int)threads) : MOST_THREADS});
	for (int i = 0; i < bands.bandCount; i++) {
		bands.bins[i].count = 0;
	}
	bufferClear(&bands.shapes);
	bufferClear(&bands.shades);
	bands.work = 0;
}

void bandsPaintEarly(void)
{
	bands.region.isIntact = false;
	paintAll();
}

/* Regions that lie over one another are painted together, and needn't each be shown. */
static void noteChange(Buffer *changes, SDL_Rect area)
{
	for (int i = 0; i < BUFFER_COUNT(changes, SDL_Rect); i++) {
		if (SDL_RectEquals((const SDL_Rect *)(void *)changes->bytes + i, &area)) {
			return;
		}
	}
	bufferAppend(changes, &area, sizeof area);
}

void bandsEnd(Buffer *changes)
{
	paintAll();
	for (int first = 0, end = 0; first < bands.bandCount; first = ++end) {
		SDL_Rect run = areaOfBand(first);
		for (run.h = 0; end < bands.bandCount && bands.bins[end].changed; end++) {
			run.h += areaOfBand(end).h;
			bands.bins[end].changed = false;
		}
		if (run.h > 0) {
			noteChange(changes, run);
		}
	}
	bands.bandCount = 0;
}

void bandsFree(void)
{
	for (int i = 0; i < MOST_BANDS; i++) {
		free(bands.bins[i].items);
		bands.bins[i] = (Bin){0};
	}
	for (int i = 0; i < MOST_THREADS; i++) {
		bufferFree(&bands.rows[i]);
	}
	bufferFree(&bands.shapes);
	bufferFree(&bands.shades);
}
