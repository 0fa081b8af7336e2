/* Private to platform/: turns a draw list into quads in window pixels, for either renderer.
 * All layout and rounding happens here, which is why the two give matching pictures. */
#pragma once

#include "platform/video/picture.h"

/* How something looks, wherever it is. */
typedef struct {
	Picture *picture; /* NULL for a plain fill */
	Vec size;
	bool flipped, upright; /* an upright quad's edges are on whole pixels */
	Color color;           /* premultiplied; additive light has an alpha of 0 */
	Color tint;            /* unless its alpha is 0, the picture is recoloured to this first */
} Quad;

typedef struct {
	Vec centre, facing;
} Place;

typedef struct {
	SDL_Rect area;
	int index;
	bool isIntact; /* what the region of that index painted last is still there, and nothing is over it */
} PaintedRegion;

/* The nearest whole pixel. It is quicker than floorf, and right from -32768 up. */
static inline int canvasSnap(float value)
{
	return (int)(value + 32768.5F) - 32768;
}

/* A piece of one side of a ribbon. The picture's middle row runs across it, from the picture's centre to its right
 * edge.
 */
typedef struct {
	Picture *picture;
	Color color, tint; /* as a quad's */
	Vec middle[2], edge[2];
} Slice;

typedef struct {
	const char *name;
	bool keepsPixels; /* last frame's picture is still there to draw over */
	/* With no window it draws to memory. False on failure, with SDL's error set. */
	bool (*open)(SDL_Window *window);
	void (*close)(void);
	void (*setVsync)(bool on);
	/* `size` is as the player sees it, before the picture is turned clockwise to fit the window. */
	bool (*begin)(SDL_Point size, int quarterTurns);
	void (*clip)(PaintedRegion region);
	/* Pictures must last until the frame is presented. */
	void (*draw)(const Quad *quad, const Place *places, int count);
	void (*drawSlice)(const Slice *slice);
	/* Copies the frame before it is presented. The caller frees it. */
	SDL_Surface *(*capture)(void);
	void (*present)(void);
} Renderer;

extern const Renderer cpuRenderer, gpuRenderer;
/* Whether gpuRenderer's open device is really a software one, which is far slower than cpuRenderer. */
bool gpuIsEmulated(void);
/* In the last frame. */
int gpuDrawCalls(void);

/* Draws and presents what has changed, if anything. With `capture`, it draws everything and stores a copy there. */
bool canvasPaint(const Renderer *renderer, const DrawList *list, SDL_Point size, int quarterTurns,
                 SDL_Surface **capture);
/* Makes the next frame draw everything. */
void canvasInvalidate(void);
/* Drops all pictures, as is needed when a renderer loses its textures or closes. */
void canvasForget(void);
