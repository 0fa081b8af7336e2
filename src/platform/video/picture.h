/* Private to platform/: pixels that are ready to draw, and where they come from. */
#pragma once

#include "base/drawlist.h"

#include <SDL.h>

enum { PICTURE_LANES = 8, MAX_PICTURE_SIDE = 4096, TILE_WIDTH = 32, TILE_HEIGHT = 8, WIDEST_STRIPED = 128 };
/* The quick mix of two rows has only four steps, which would show if they were magnified more than this. */
enum { MOST_STRETCH = 6 };

/* How much a tile of a picture hides of what is under it. */
typedef enum { COVER_CLEAR, COVER_PARTIAL, COVER_SOLID } Cover;

/* One frame of an image or one line of text, at its usual size on the screen. Premultiplied ARGB. */
typedef struct Picture {
	uint32_t *pixels;
	int width, height;
	int pitch;   /* a multiple of PICTURE_LANES; the padding is transparent */
	Vec magnify; /* 1, unless it is kept smaller than it is shown */
	bool opaque;
	bool striped;    /* it is narrow and all its rows are alike, as a beam's are */
	uint8_t *covers; /* a Cover for each tile of its shown rows, row by row; NULL for a small picture */
	uint32_t serial;
	struct Picture *sharper; /* the same with more pixels, for drawing it enlarged; may be NULL */
	struct {
		SDL_Texture *own; /* for one too large for the atlas */
		SDL_Point inAtlas;
		uint32_t generation;
		struct Picture *layers; /* the two that it is recoloured with, once it has been */
	} gpu;
} Picture;

static inline int picturePitch(int width)
{
	return (width + PICTURE_LANES - 1) / PICTURE_LANES * PICTURE_LANES;
}

static inline int pictureTilesAcross(const Picture *picture)
{
	return (picture->width + TILE_WIDTH - 1) / TILE_WIDTH;
}

static inline int pictureShownHeight(const Picture *picture)
{
	return (int)((float)picture->height * picture->magnify.y + 0.5F);
}

/* Where a shown row lies among its own, in 256ths. */
static inline int pictureRowAt(const Picture *picture, int shown)
{
	return clampInt((int)((((float)shown + 0.5F) / picture->magnify.y - 0.5F) * 256), 0, (picture->height - 1) * 256);
}

/* No two pictures have the same, and none has 0. */
uint32_t pictureNewSerial(void);
/* Takes over the surface and returns one in premultiplied ARGB, or NULL. */
SDL_Surface *picturePremultiply(SDL_Surface *surface);
/* Resamples part of such a surface. Safe on any thread. */
Picture pictureFrom(const SDL_Surface *surface, SDL_Rect part, Vec size);
/* The same, but a side that would be longer than `longestSide` is left to be magnified when it is drawn. So is the
 * height of a large picture that is much enlarged. */
Picture pictureWithin(const SDL_Surface *surface, SDL_Rect part, Vec size, int longestSide);
/* A transparent one of the same size. */
Picture pictureLike(const Picture *model);
/* The most memory that it would take. */
size_t pictureBytes(Vec size, int longestSide);
void pictureFree(Picture *picture);

/* images.c. The zoom is in window pixels to one field pixel. */
void imagesReset(float zoom);
/* NULL if the file can't be decoded. */
Picture *imagesGet(uint32_t image, int frame);
/* Sets the decoding thread to work, on what this frame shows first. Call it after each reset. */
void imagesHurry(const DrawList *list);
/* Below 1 while it fades in. At 0, imagesGet would have to wait. */
float imagesOpacity(uint32_t image);
void imagesPrefetch(uint32_t image);
void imagesEndFrame(void);
/* Before a frame: lets go of an image that was made from the smaller copy of a file that has now arrived. */
void imagesTakeArrival(void);

/* fonts.c. NULL for text with nothing to draw. `middle` is half way up a capital, from the picture's top. */
Picture *fontsRender(Font font, int pixels, const char *text, int *middle);
void fontsEndFrame(void);
void fontsReset(void);
