/* Private to platform/: turns a draw list into quads in window pixels, for either renderer.
 * All layout and rounding happens here, which is why the two give matching pictures. */
#pragma once

#include "platform/video/picture.h"

typedef struct {
	Picture *picture; /* NULL for a plain fill */
	Vec centre, size, facing;
	bool flipped, upright; /* an upright quad's edges are on whole pixels */
	Color color;           /* premultiplied; additive light has an alpha of 0 */
	Color tint;            /* unless its alpha is 0, the picture is recoloured to this first */
} Quad;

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
	void (*clip)(SDL_Rect area);
	void (*draw)(const Quad *quad);
	void (*drawSlice)(const Slice *slice);
	/* Copies the frame before it is presented. The caller frees it. */
	SDL_Surface *(*capture)(void);
	void (*present)(const SDL_Rect *changed, int count);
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
