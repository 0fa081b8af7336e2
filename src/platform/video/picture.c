#include "platform/video/picture.h"

#include <pixman.h>
#include <stdlib.h>

/* Below this scale, bilinear sampling skips source pixels. */
#define SHARP_ENOUGH 0.7

/* A smaller picture is quicker to blend whole than tile by tile. */
enum { LEAST_TILED_PIXELS = 64 * 64 };
/* A large picture that is enlarged this much keeps its file's rows. Mixing two of those as it is drawn is quicker than
 * fetching more from memory. */
enum { LEAST_STRETCHED_PIXELS = 512 * 512 };
#define LEAST_STRETCH 1.5F

/* What SDL_PremultiplyAlpha gives, but that goes a pixel at a time, and took a tenth of a launch. */
VECTORISED static void premultiply(uint32_t *pixels, int count)
{
	for (int i = 0; i < count; i++) {
		uint32_t alpha = pixels[i] >> 24, blueRed = (pixels[i] & 0xff00ff) * alpha,
				 green = (pixels[i] >> 8 & 0xff) * alpha;
		/* Each channel divided by 255. */
		blueRed = (blueRed + 0x10001 + (blueRed >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
		pixels[i] = alpha << 24 | ((green + 1 + (green >> 8)) & 0xff00) | blueRed;
	}
}

SDL_Surface *picturePremultiply(SDL_Surface *surface)
{
	SDL_Surface *argb = surface;
	if (surface && surface->format->format != SDL_PIXELFORMAT_ARGB8888) {
		argb = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
		SDL_FreeSurface(surface);
	}
	if (argb) {
		premultiply(argb->pixels, argb->h * argb->pitch / 4);
	}
	return argb;
}

static void setShrinkFilter(pixman_image_t *source, pixman_fixed_t stepX, pixman_fixed_t stepY)
{
	if (pixman_fixed_to_double(maxInt(stepX, stepY)) * SHARP_ENOUGH < 1) {
		pixman_image_set_filter(source, PIXMAN_FILTER_BILINEAR, NULL, 0);
		return;
	}
	int count = 0;
	pixman_fixed_t *kernel = pixman_filter_create_separable_convolution(
		&count, stepX, stepY, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, 4, 4);
	pixman_image_set_filter(source, PIXMAN_FILTER_SEPARABLE_CONVOLUTION, kernel, count);
	free(kernel);
}

VECTORISED static Cover coverOf(const uint32_t *pixels, int pitch, int width, int height)
{
	uint32_t any = 0, all = 0xffffffff;
	for (int y = 0; y < height; y++, pixels += pitch) {
		for (int x = 0; x < width; x++) {
			any |= pixels[x];
			all &= pixels[x];
		}
	}
	return all >> 24 == 0xff ? COVER_SOLID : any ? COVER_PARTIAL : COVER_CLEAR;
}

static bool isStriped(const Picture *picture)
{
	return picture->width <= WIDEST_STRIPED && memcmp(picture->pixels, picture->pixels + picture->pitch,
	                                                  (size_t)picture->pitch * (size_t)(picture->height - 1) * 4) == 0;
}

/* Notes what lets it be drawn faster. */
static void survey(Picture *picture)
{
	const int height = pictureShownHeight(picture);
	int tiles = pictureTilesAcross(picture) * ((height + TILE_HEIGHT - 1) / TILE_HEIGHT), tile = 0;
	picture->covers = picture->width * picture->height >= LEAST_TILED_PIXELS ? allocate((size_t)tiles) : NULL;
	picture->striped = isStriped(picture);
	picture->opaque = true;
	for (int y = 0; y < height; y += TILE_HEIGHT) {
		const int top = pictureRowAt(picture, y) / 256,
				  last = (pictureRowAt(picture, minInt(y + TILE_HEIGHT, height) - 1) + 255) / 256;
		for (int x = 0; x < picture->width; x += TILE_WIDTH) {
			Cover cover = coverOf(picture->pixels + (ptrdiff_t)top * picture->pitch + x, picture->pitch,
			                      minInt(TILE_WIDTH, picture->width - x), last + 1 - top);
			picture->opaque &= cover == COVER_SOLID;
			if (picture->covers) {
				picture->covers[tile++] = (uint8_t)cover;
			}
		}
	}
}

static Vec wholePixels(Vec size)
{
	return (Vec){maxFloat(1, roundf(size.x)), maxFloat(1, roundf(size.y))};
}

size_t pictureBytes(Vec size, int longestSide)
{
	size = wholePixels(size);
	return (size_t)picturePitch(minInt((int)size.x, longestSide)) * (size_t)minInt((int)size.y, longestSide) * 4;
}

uint32_t pictureNewSerial(void)
{
	static SDL_atomic_t lastSerial;
	return (uint32_t)SDL_AtomicAdd(&lastSerial, 1) + 1;
}

Picture pictureLike(const Picture *model)
{
	return (Picture){allocate((size_t)model->pitch * (size_t)model->height * 4),
	                 model->width,
	                 model->height,
	                 model->pitch,
	                 model->magnify,
	                 .serial = pictureNewSerial()};
}

/* `size` is in whole pixels, and is how large it is shown. */
static Picture resample(const SDL_Surface *surface, SDL_Rect part, Vec size, SDL_Point most)
{
	int width = minInt((int)size.x, most.x), height = minInt((int)size.y, most.y), pitch = picturePitch(width);
	Picture picture = {allocate((size_t)pitch * (size_t)height * 4),
	                   width,
	                   height,
	                   pitch,
	                   {size.x / (float)width, size.y / (float)height},
	                   .serial = pictureNewSerial()};

	uint32_t *corner = (uint32_t *)surface->pixels + (ptrdiff_t)part.y * (surface->pitch / 4) + part.x;
	pixman_image_t *source = pixman_image_create_bits(PIXMAN_a8r8g8b8, part.w, part.h, corner, surface->pitch);
	pixman_image_t *target = pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, picture.pixels, pitch * 4);
	pixman_fixed_t stepX = pixman_double_to_fixed((double)part.w / width),
				   stepY = pixman_double_to_fixed((double)part.h / height);
	pixman_transform_t transform;
	pixman_transform_init_scale(&transform, stepX, stepY);
	pixman_image_set_transform(source, &transform);
	pixman_image_set_repeat(source, PIXMAN_REPEAT_PAD);
	setShrinkFilter(source, stepX, stepY);
	pixman_image_composite32(PIXMAN_OP_SRC, source, NULL, target, 0, 0, 0, 0, 0, 0, width, height);
	pixman_image_unref(source);
	pixman_image_unref(target);
	survey(&picture);
	return picture;
}

Picture pictureFrom(const SDL_Surface *surface, SDL_Rect part, Vec size)
{
	return resample(surface, part, wholePixels(size), (SDL_Point){MAX_PICTURE_SIDE, MAX_PICTURE_SIDE});
}

Picture pictureWithin(const SDL_Surface *surface, SDL_Rect part, Vec size, int longestSide)
{
	size = wholePixels(size);
	float stretch = size.y / (float)part.h;
	bool keepsRows = size.x * size.y >= LEAST_STRETCHED_PIXELS && stretch >= LEAST_STRETCH && stretch <= MOST_STRETCH;
	return resample(surface, part, size,
	                (SDL_Point){longestSide, keepsRows ? minInt(part.h, longestSide) : longestSide});
}

static void freeList(Picture *pictures, int count)
{
	for (int i = 0; pictures && i < count; i++) {
		pictureFree(&pictures[i]);
	}
	free(pictures);
}

void pictureFree(Picture *picture)
{
	if (picture->gpu.own) {
		SDL_DestroyTexture(picture->gpu.own);
	}
	freeList(picture->sharper, 1);
	freeList(picture->gpu.layers, 2);
	free(picture->pixels);
	free(picture->covers);
	*picture = (Picture){0};
}
