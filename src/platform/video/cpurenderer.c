/* Draws straight into the window's pixels. Small sprites are scaled and turned once and kept as stamps;
 * large ones are resampled as they are drawn. */
#include "base/random.h"
#include "platform/video/blend.h"
#include "platform/video/cpuslices.h"

#include <pixman.h>
#include <string.h>

enum { WIDEST = 16384, BAND_ROWS = 8, BAND_COLUMNS = 32, STAMP_SLOTS = 32768 };
/* Stamps that fill their memory within a few frames are all in use, so they are given more of it. */
enum { STAMP_BYTES = 8 << 20, MOST_STAMP_BYTES = 96 << 20, FEW_FRAMES = 60 };
/* The largest stamps, as shares of the frame's height. */
enum { TURNED_STAMP_SHARE = 6, UPRIGHT_STAMP_SHARE = 5 };

typedef struct {
	uint64_t key;
	const Picture *picture;
} Stamp;

static struct {
	SDL_Window *window;
	SDL_Surface *target, *memory; /* `memory` is the target when there is no window, or the picture is turned */
	SDL_Rect clip;
	SDL_Rect owed; /* an opaque fill that is put off, since a backdrop may be about to hide it */
	Color owedColor;
	int quarterTurns;
	Stamp stamps[STAMP_SLOTS];
	Arena stampMemory;
	size_t stampBytes;
	size_t stampRoom;          /* in bytes, beyond STAMP_BYTES */
	int stampCount, stampsAge; /* the age is in frames */
	Shades shades;
	uint32_t white[WIDEST], band[WIDEST * BAND_ROWS];
} cpu;

static void dropStamps(void)
{
	memset(cpu.stamps, 0, sizeof cpu.stamps);
	arenaFree(&cpu.stampMemory);
	cpu.stampBytes = 0;
	cpu.stampCount = cpu.stampsAge = 0;
}

static bool openCpu(SDL_Window *window)
{
	cpu.window = window;
	memset(cpu.white, 0xff, sizeof cpu.white);
	return !window || SDL_GetWindowSurface(window);
}

static void closeCpu(void)
{
	dropStamps();
	SDL_FreeSurface(cpu.memory);
	cpu.memory = NULL;
}

static bool begin(SDL_Point size, int quarterTurns)
{
	cpu.quarterTurns = cpu.window ? quarterTurns : 0;
	cpu.target = cpu.window && !quarterTurns ? SDL_GetWindowSurface(cpu.window) : NULL;
	if (cpu.target && cpu.target->format->BytesPerPixel == 4 && cpu.target->format->Rmask == 0xff0000) {
		return cpu.target->w >= size.x && cpu.target->h >= size.y;
	}
	if (!cpu.memory || cpu.memory->w != size.x || cpu.memory->h != size.y) {
		SDL_FreeSurface(cpu.memory);
		cpu.memory = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
	}
	cpu.target = cpu.memory;
	return cpu.target != NULL;
}

static void payOwedFill(void)
{
	SDL_Rect area = cpu.owed;
	if (area.h > 0) {
		/* SDL_FillRect writes past the cache, which slows all that is drawn over it. */
		pixman_fill(cpu.target->pixels, cpu.target->pitch / 4, 32, area.x, area.y, area.w, area.h,
		            SDL_MapRGB(cpu.target->format, cpu.owedColor.r, cpu.owedColor.g, cpu.owedColor.b));
		cpu.owed.h = 0;
	}
}

static void clip(SDL_Rect area)
{
	payOwedFill();
	cpu.clip = area;
}

static pixman_image_t *wrap(uint32_t *pixels, int width, int height, int pitch)
{
	return pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, pixels, pitch * 4);
}

/* An image of the quad whose origin is at `corner` in the window. */
static pixman_image_t *viewOf(const Quad *quad, const Picture *picture, SDL_Point corner)
{
	Vec across =
		vecScale(vecSideways(quad->facing), (quad->flipped ? -1.0F : 1.0F) * (float)picture->width / quad->size.x);
	Vec along = vecScale(quad->facing, (float)picture->height / quad->size.y);
	Vec from = vecSub((Vec){(float)corner.x, (float)corner.y}, quad->centre);
	struct pixman_f_transform exact = {{{across.x, across.y, vecDot(from, across) + picture->width / 2.0},
	                                    {along.x, along.y, vecDot(from, along) + picture->height / 2.0},
	                                    {0, 0, 1}}};
	pixman_transform_t transform;
	pixman_image_t *view = wrap(picture->pixels, picture->width, picture->height, picture->pitch);
	if (pixman_transform_from_pixman_f_transform(&transform, &exact)) {
		pixman_image_set_transform(view, &transform);
	}
	pixman_image_set_filter(view, PIXMAN_FILTER_BILINEAR, NULL, 0);
	pixman_image_set_repeat(view, quad->upright ? PIXMAN_REPEAT_PAD : PIXMAN_REPEAT_NONE);
	return view;
}

static void sample(pixman_image_t *view, SDL_Point from, const Picture *into)
{
	pixman_image_t *target = wrap(into->pixels, into->width, into->height, into->pitch);
	pixman_image_composite32(PIXMAN_OP_SRC, view, NULL, target, from.x, from.y, 0, 0, 0, 0, into->width, into->height);
	pixman_image_unref(target);
}

static SDL_Rect boundsOf(const Quad *quad)
{
	float sine = fabsf(quad->facing.x), cosine = fabsf(quad->facing.y);
	Vec half =
		vecScale((Vec){quad->size.x * cosine + quad->size.y * sine, quad->size.x * sine + quad->size.y * cosine}, 0.5F);
	int left = (int)floorf(quad->centre.x - half.x), top = (int)floorf(quad->centre.y - half.y);
	return (SDL_Rect){left, top, (int)ceilf(quad->centre.x + half.x) - left, (int)ceilf(quad->centre.y + half.y) - top};
}

/* Narrows a band of rows to the columns where it crosses a strip of that half-width, across `axis`. */
static void narrowBand(SDL_Rect *band, Vec centre, Vec axis, float half)
{
	if (fabsf(axis.x) < 0.01F) {
		return;
	}
	float middle = centre.x - ((float)band->y + (float)band->h / 2 - centre.y) * axis.y / axis.x;
	float reach = (half + 1 + fabsf(axis.y) * (float)band->h / 2) / fabsf(axis.x);
	int left = maxInt(band->x, (int)(middle - reach) - 1), right = minInt(band->x + band->w, (int)(middle + reach) + 1);
	band->x = left;
	band->w = right - left;
}

static void drawBand(const Quad *quad, pixman_image_t *view, SDL_Point origin, SDL_Rect band)
{
	if (band.w > 0) {
		Picture rows = {cpu.band, band.w, band.h, picturePitch(band.w)};
		sample(view, (SDL_Point){band.x - origin.x, band.y - origin.y}, &rows);
		blendPicture(cpu.target, band, &rows, band.x, band.y, quad->color, quad->tint);
	}
}

/* Whether an upright quad is wholly transparent in that part of the window, allowing for the filter's reach. */
static bool isBlank(const Quad *quad, const Picture *picture, SDL_Rect part)
{
	Vec scale = {(float)picture->width / quad->size.x, (float)picture->height / quad->size.y};
	Vec middle = {((float)part.x + (float)part.w / 2 - quad->centre.x) * (quad->flipped ? -scale.x : scale.x) +
	                  (float)picture->width / 2,
	              ((float)part.y + (float)part.h / 2 - quad->centre.y) * scale.y + (float)picture->height / 2};
	Vec half = {(float)part.w / 2 * scale.x + 1, (float)part.h / 2 * scale.y + 1};
	int left = maxInt(0, (int)(middle.x - half.x)), right = minInt(picture->width - 1, (int)(middle.x + half.x));
	uint32_t ink = 0;
	for (int y = maxInt(0, (int)(middle.y - half.y));
	     y <= minInt(picture->height - 1, (int)(middle.y + half.y)) && !ink; y++) {
		for (int x = left; x <= right; x++) {
			ink |= picture->pixels[y * picture->pitch + x];
		}
	}
	return !ink;
}

/* Leaves out the blank parts, which are most of a shock ring that fills the window. */
static void drawInkOfBand(const Quad *quad, const Picture *picture, pixman_image_t *view, SDL_Point origin,
                          SDL_Rect band)
{
	SDL_Rect run = {band.x, band.y, 0, band.h};
	for (int x = band.x; x < band.x + band.w; x += BAND_COLUMNS) {
		SDL_Rect part = {x, band.y, minInt(BAND_COLUMNS, band.x + band.w - x), band.h};
		if (isBlank(quad, picture, part)) {
			drawBand(quad, view, origin, run);
			run = (SDL_Rect){x + part.w, band.y, 0, band.h};
		} else {
			run.w += part.w;
		}
	}
	drawBand(quad, view, origin, run);
}

/* Goes band by band, so that a long diagonal costs its own area and not its bounding box's. */
static void drawResampled(const Quad *quad, const Picture *picture)
{
	SDL_Rect bounds = boundsOf(quad), area;
	if (!SDL_IntersectRect(&bounds, &cpu.clip, &area)) {
		return;
	}
	pixman_image_t *view = viewOf(quad, picture, (SDL_Point){area.x, area.y});
	for (int y = area.y; y < area.y + area.h; y += BAND_ROWS) {
		SDL_Rect band = {area.x, y, minInt(area.w, WIDEST), minInt(BAND_ROWS, area.y + area.h - y)};
		narrowBand(&band, quad->centre, vecSideways(quad->facing), quad->size.x / 2);
		narrowBand(&band, quad->centre, quad->facing, quad->size.y / 2);
		if (quad->upright) {
			drawInkOfBand(quad, picture, view, (SDL_Point){area.x, area.y}, band);
		} else {
			drawBand(quad, view, (SDL_Point){area.x, area.y}, band);
		}
	}
	pixman_image_unref(view);
}

static const Picture *makeStamp(Quad quad)
{
	quad.centre = quad.upright ? vecScale(quad.size, 0.5F) : (Vec){0};
	SDL_Rect bounds = boundsOf(&quad);
	size_t bytes = (size_t)picturePitch(bounds.w) * (size_t)bounds.h * 4;
	Picture *stamp = arenaAllocate(&cpu.stampMemory, sizeof *stamp);
	*stamp = (Picture){arenaAllocate(&cpu.stampMemory, bytes), bounds.w, bounds.h, picturePitch(bounds.w)};
	pixman_image_t *view = viewOf(&quad, quad.picture, (SDL_Point){bounds.x, bounds.y});
	sample(view, (SDL_Point){0}, stamp);
	pixman_image_unref(view);
	cpu.stampBytes += bytes;
	cpu.stampCount++;
	return stamp;
}

static void makeRoomForStamps(void)
{
	if (cpu.stampCount <= STAMP_SLOTS / 2 && cpu.stampsAge < FEW_FRAMES && cpu.stampBytes < MOST_STAMP_BYTES) {
		cpu.stampRoom += STAMP_BYTES;
	} else {
		dropStamps();
	}
}

static const Picture *stampOf(const Quad *quad)
{
	if (cpu.stampBytes > STAMP_BYTES + cpu.stampRoom || cpu.stampCount > STAMP_SLOTS / 2) {
		makeRoomForStamps();
	}
	int angles = quad->size.x + quad->size.y > 48 ? 128 : 64;
	int angle =
		quad->upright
			? 255
			: (int)(atan2f(quad->facing.x, quad->facing.y) * (float)angles / 6.2831853F + (float)angles + 0.5F) %
				  angles;
	uint64_t key = (uint64_t)quad->picture->serial << 32 | (uint64_t)quad->size.x << 21 | (uint64_t)quad->size.y << 10 |
	               (uint64_t)angle << 1 | quad->flipped;
	size_t slot = hashInt(key, 0) % STAMP_SLOTS;
	while (cpu.stamps[slot].key && cpu.stamps[slot].key != key) {
		slot = (slot + 1) % STAMP_SLOTS;
	}
	if (!cpu.stamps[slot].key) {
		Quad turned = *quad;
		turned.facing = quad->upright ? DOWN : vecFromAngle(360 * fraction(angle, angles));
		cpu.stamps[slot] = (Stamp){key, makeStamp(turned)};
	}
	return cpu.stamps[slot].picture;
}

static void drawCentred(const Quad *quad, const Picture *picture)
{
	int x = (int)floorf(quad->centre.x - (float)picture->width / 2 + 0.5F),
		y = (int)floorf(quad->centre.y - (float)picture->height / 2 + 0.5F);
	blendPicture(cpu.target, cpu.clip, picture, x, y, quad->color, quad->tint);
}

static void drawFillQuad(const Quad *quad)
{
	const Picture white = {cpu.white, minInt((int)quad->size.x, WIDEST), minInt((int)quad->size.y, WIDEST), .pitch = 0};
	SDL_Rect bounds = boundsOf(quad), area;
	if (!quad->upright) {
		drawResampled(quad, &white);
	} else if (quad->color.a != 0xff) {
		drawCentred(quad, &white);
	} else if (SDL_IntersectRect(&bounds, &cpu.clip, &area)) {
		cpu.owed = area;
		cpu.owedColor = quad->color;
	}
}

static bool isUnscaled(const Quad *quad)
{
	return quad->upright && !quad->flipped && (int)quad->size.x == quad->picture->width &&
	       (int)quad->size.y == quad->picture->height;
}

/* Takes from the owed fill what the quad hides of its top, and returns whether the rest can still wait. */
static bool hidesOwedFill(const Quad *quad)
{
	if (!quad->picture || !quad->picture->opaque || !isUnscaled(quad) ||
	    (quad->color.r & quad->color.g & quad->color.b & quad->color.a) != 0xff) {
		return false;
	}
	SDL_Rect cover = boundsOf(quad), *owed = &cpu.owed;
	if (cover.x > owed->x || cover.x + cover.w < owed->x + owed->w || cover.y > owed->y) {
		return false;
	}
	int hidden = clampInt(cover.y + cover.h - owed->y, 0, owed->h);
	owed->y += hidden;
	owed->h -= hidden;
	return true;
}

static void draw(const Quad *quad)
{
	const Picture *picture = quad->picture;
	if (cpu.owed.h > 0 && !hidesOwedFill(quad)) {
		payOwedFill();
	}
	if (!picture) {
		drawFillQuad(quad);
	} else if (isUnscaled(quad)) {
		drawCentred(quad, picture);
	} else if ((int)maxFloat(quad->size.x, quad->size.y) <=
	           cpu.target->h / (quad->upright ? UPRIGHT_STAMP_SHARE : TURNED_STAMP_SHARE)) {
		drawCentred(quad, stampOf(quad));
	} else {
		drawResampled(quad, picture);
	}
}

static void drawSlice(const Slice *slice)
{
	payOwedFill();
	sliceFill(cpu.target, cpu.clip, slice, &cpu.shades);
}

static void turnOnto(SDL_Surface *screen)
{
	SDL_Surface *from = cpu.memory;
	pixman_image_t *source = wrap(from->pixels, from->w, from->h, from->pitch / 4),
				   *target = wrap(screen->pixels, screen->w, screen->h, screen->pitch / 4);
	pixman_transform_t transform;
	pixman_transform_init_rotate(&transform, 0, cpu.quarterTurns == 1 ? -pixman_fixed_1 : pixman_fixed_1);
	pixman_transform_translate(&transform, NULL, cpu.quarterTurns == 1 ? 0 : from->w * pixman_fixed_1,
	                           cpu.quarterTurns == 1 ? from->h * pixman_fixed_1 : 0);
	pixman_image_set_transform(source, &transform);
	pixman_image_composite32(PIXMAN_OP_SRC, source, NULL, target, 0, 0, 0, 0, 0, 0, screen->w, screen->h);
	pixman_image_unref(source);
	pixman_image_unref(target);
}

static SDL_Surface *capture(void)
{
	payOwedFill();
	SDL_Surface *turned =
		cpu.quarterTurns ? SDL_CreateRGBSurfaceWithFormat(0, cpu.target->h, cpu.target->w, 32, SDL_PIXELFORMAT_RGB888)
						 : NULL;
	if (turned) {
		turnOnto(turned);
	}
	SDL_Surface *copy = SDL_ConvertSurfaceFormat(turned ? turned : cpu.target, SDL_PIXELFORMAT_RGB24, 0);
	SDL_FreeSurface(turned);
	return copy;
}

static void present(const SDL_Rect *changed, int count)
{
	payOwedFill();
	cpu.stampsAge = minInt(cpu.stampsAge + 1, FEW_FRAMES);
	SDL_Surface *screen = cpu.window ? SDL_GetWindowSurface(cpu.window) : NULL;
	if (screen && screen == cpu.target) {
		SDL_UpdateWindowSurfaceRects(cpu.window, changed, count);
	} else if (screen) {
		if (cpu.quarterTurns && screen->format->BytesPerPixel == 4) {
			turnOnto(screen);
		} else {
			SDL_BlitSurface(cpu.memory, NULL, screen, NULL);
		}
		SDL_UpdateWindowSurface(cpu.window);
	}
}

const Renderer cpuRenderer = {"cpu", true, openCpu, closeCpu, NULL, begin, clip, draw, drawSlice, capture, present};
