/* Draws into the window's pixels. Small sprites are drawn from stamps; large ones are resampled as they are drawn. */
#include "platform/video/cpu/bands.h"
#include "platform/video/cpu/stamps.h"

#include <pixman.h>

/* The largest stamps, as shares of the frame's height. */
enum { TURNED_STAMP_SHARE = 6, UPRIGHT_STAMP_SHARE = 5 };

static struct {
	SDL_Window *window;
	SDL_Surface *target, *memory; /* `memory` is the target when there is no window, or the picture is turned */
	int quarterTurns;
	Buffer changed; /* SDL_Rect */
} cpu;

static bool openCpu(SDL_Window *window)
{
	cpu.window = window;
	return !window || SDL_GetWindowSurface(window);
}

static void closeCpu(void)
{
	stampsDrop();
	bandsFree();
	bufferFree(&cpu.changed);
	SDL_FreeSurface(cpu.memory);
	cpu.memory = NULL;
}

static bool begin(SDL_Point size, int quarterTurns)
{
	if (maxInt(size.x, size.y) > BANDS_LONGEST_SIDE) {
		return false;
	}
	stampsBeginFrame(size.y);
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

static void clip(PaintedRegion region)
{
	bandsEnd(&cpu.changed);
	bandsBegin(cpu.target, region);
}

static void drawStamps(const Quad *quad, const Place *places, int count)
{
	const Picture *stamp = stampOf(quad, places->facing);
	if (!stamp) {
		bandsPaintEarly();
		stampsDrop();
		stamp = stampOf(quad, places->facing);
	}
	bandsAddPictures(stamp, places, count, quad->color, quad->tint);
}

static void draw(const Quad *quad, const Place *places, int count)
{
	const Picture *picture = quad->picture;
	float share = quad->upright ? UPRIGHT_STAMP_SHARE : TURNED_STAMP_SHARE;
	bool isStamped = picture && maxFloat(quad->size.x, quad->size.y) * share <= (float)cpu.target->h;
	if (picture && quad->upright && !quad->flipped && quad->size.x == (float)picture->width &&
	    quad->size.y == (float)pictureShownHeight(picture) &&
	    picture->magnify.y <= (picture->covers ? MOST_STRETCH : 1)) {
		bandsAddPictures(picture, places, count, quad->color, quad->tint);
	} else if (isStamped && quad->upright) {
		drawStamps(quad, places, count);
	} else if (isStamped) {
		for (int i = 0; i < count; i++) {
			drawStamps(quad, &places[i], 1);
		}
	} else {
		for (int i = 0; i < count; i++) {
			bandsAddQuad(quad, places[i]);
		}
	}
}

static pixman_image_t *wrap(SDL_Surface *surface)
{
	return pixman_image_create_bits(PIXMAN_a8r8g8b8, surface->w, surface->h, surface->pixels, surface->pitch);
}

static void turnOnto(SDL_Surface *screen)
{
	SDL_Surface *from = cpu.memory;
	pixman_image_t *source = wrap(from), *target = wrap(screen);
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
	bandsEnd(&cpu.changed);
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

static void present(void)
{
	bandsEnd(&cpu.changed);
	SDL_Surface *screen = cpu.window ? SDL_GetWindowSurface(cpu.window) : NULL;
	if (screen && screen == cpu.target) {
		SDL_UpdateWindowSurfaceRects(cpu.window, (const void *)cpu.changed.bytes, BUFFER_COUNT(&cpu.changed, SDL_Rect));
	} else if (screen) {
		if (cpu.quarterTurns && screen->format->BytesPerPixel == 4) {
			turnOnto(screen);
		} else {
			SDL_BlitSurface(cpu.memory, NULL, screen, NULL);
		}
		SDL_UpdateWindowSurface(cpu.window);
	}
	bufferClear(&cpu.changed);
}

const Renderer cpuRenderer = {"cpu", true, openCpu, closeCpu, NULL, begin, clip, draw, bandsAddSlice, capture, present};
