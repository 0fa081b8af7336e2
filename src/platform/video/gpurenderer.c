/* Batches quads into SDL_RenderGeometry calls. Everything but the largest pictures shares one atlas, and
 * premultiplied colours let additive and ordinary sprites share a batch, so the calls don't grow with the bullets. */
#include "platform/video/canvas.h"
#include "platform/video/cpu/blend.h"

enum { ATLAS_SIDE = 4096, GUTTER = 2, WHITE_SIDE = 4, GL_RENDERER_NAME = 0x1F01 };

static struct {
	SDL_Renderer *renderer;
	SDL_Texture *atlas, *bound;
	SDL_BlendMode blend;
	int side;
	uint32_t generation; /* pictures packed in an earlier one have been overwritten */
	SDL_Rect shelf;      /* where the next picture goes, and the tallest of its row */
	SDL_Point size;
	int quarterTurns, calls;
	Buffer vertices, indices, upload;
} gpu;

static SDL_Texture *createTexture(int width, int height)
{
	SDL_Texture *texture =
		SDL_CreateTexture(gpu.renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
	if (texture && (SDL_SetTextureBlendMode(texture, gpu.blend) != 0 ||
	                SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear) != 0)) {
		SDL_DestroyTexture(texture);
		return NULL;
	}
	return texture;
}

static void emptyAtlas(void)
{
	uint32_t white[WHITE_SIDE * WHITE_SIDE];
	SDL_memset(white, 0xff, sizeof white);
	SDL_UpdateTexture(gpu.atlas, &(SDL_Rect){0, 0, WHITE_SIDE, WHITE_SIDE}, white, WHITE_SIDE * 4);
	gpu.shelf = (SDL_Rect){WHITE_SIDE, 0, 0, WHITE_SIDE};
	gpu.generation++;
}

static void closeGpu(void)
{
	if (gpu.renderer) {
		SDL_DestroyRenderer(gpu.renderer);
	}
	gpu.renderer = NULL;
	bufferFree(&gpu.vertices);
	bufferFree(&gpu.indices);
	bufferFree(&gpu.upload);
}

static bool openGpu(SDL_Window *window)
{
	SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
	SDL_RendererInfo info = {0};
	gpu.renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
	if (!gpu.renderer || SDL_GetRendererInfo(gpu.renderer, &info) != 0) {
		return false;
	}
	gpu.blend =
		SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
	                               SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
	gpu.side = info.max_texture_width ? minInt(ATLAS_SIDE, info.max_texture_width) : ATLAS_SIDE;
	gpu.atlas = createTexture(gpu.side, gpu.side);
	if (gpu.atlas) {
		emptyAtlas();
	}
	return gpu.atlas != NULL;
}

bool gpuIsEmulated(void)
{
	const char *(*getString)(unsigned) = NULL;
	void *found = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
	SDL_memcpy(&getString, &found, sizeof found);
	const char *name = getString ? getString(GL_RENDERER_NAME) : NULL;
	return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe") || SDL_strstr(name, "Software") ||
	                SDL_strstr(name, "SwiftShader") || SDL_strstr(name, "GDI Generic"));
}

int gpuDrawCalls(void)
{
	return gpu.calls;
}

static void setVsync(bool on)
{
	SDL_RenderSetVSync(gpu.renderer, on);
}

static void flush(void)
{
	int quads = (int)(gpu.vertices.size / (4 * sizeof(SDL_Vertex)));
	for (int first = BUFFER_COUNT(&gpu.indices, int[6]) * 4; first < quads * 4; first += 4) {
		bufferAppend(&gpu.indices, (int[]){first, first + 1, first + 2, first, first + 2, first + 3}, sizeof(int[6]));
	}
	if (quads > 0) {
		SDL_RenderGeometry(gpu.renderer, gpu.bound, (SDL_Vertex *)(void *)gpu.vertices.bytes, quads * 4,
		                   (int *)(void *)gpu.indices.bytes, quads * 6);
		gpu.calls++;
	}
	bufferClear(&gpu.vertices);
}

static bool begin(SDL_Point size, int quarterTurns)
{
	gpu.size = size;
	gpu.quarterTurns = quarterTurns;
	gpu.calls = 0;
	SDL_RenderSetClipRect(gpu.renderer, NULL);
	return SDL_RenderClear(gpu.renderer) == 0;
}

static SDL_FPoint turned(Vec at)
{
	if (gpu.quarterTurns == 0) {
		return (SDL_FPoint){at.x, at.y};
	}
	return gpu.quarterTurns == 1 ? (SDL_FPoint){(float)gpu.size.y - at.y, at.x}
	                             : (SDL_FPoint){at.y, (float)gpu.size.x - at.x};
}

static void clip(PaintedRegion region)
{
	SDL_Rect area = region.area;
	flush();
	SDL_FPoint a = turned((Vec){(float)area.x, (float)area.y}),
			   b = turned((Vec){(float)(area.x + area.w), (float)(area.y + area.h)});
	SDL_RenderSetClipRect(gpu.renderer, &(SDL_Rect){(int)minFloat(a.x, b.x), (int)minFloat(a.y, b.y),
	                                                (int)fabsf(a.x - b.x), (int)fabsf(a.y - b.y)});
}

/* Packs onto shelves. The picture's edge pixels are repeated around it, so that filtering never meets a neighbour. */
static void pack(Picture *picture)
{
	SDL_Rect slot = {0, 0, picture->width + GUTTER, picture->height + GUTTER};
	if (gpu.shelf.x + slot.w > gpu.side) {
		gpu.shelf = (SDL_Rect){0, gpu.shelf.y + gpu.shelf.h, 0, 0};
	}
	if (gpu.shelf.y + slot.h > gpu.side) {
		flush();
		emptyAtlas();
	}
	slot.x = gpu.shelf.x;
	slot.y = gpu.shelf.y;
	gpu.shelf.x += slot.w;
	gpu.shelf.h = maxInt(gpu.shelf.h, slot.h);

	bufferClear(&gpu.upload);
	uint32_t *pixels = bufferExtend(&gpu.upload, (size_t)slot.w * (size_t)slot.h * 4);
	for (int y = 0; y < slot.h; y++) {
		const uint32_t *row = picture->pixels + (ptrdiff_t)clampInt(y - 1, 0, picture->height - 1) * picture->pitch;
		for (int x = 0; x < slot.w; x++) {
			pixels[y * slot.w + x] = row[clampInt(x - 1, 0, picture->width - 1)];
		}
	}
	SDL_UpdateTexture(gpu.atlas, &slot, pixels, slot.w * 4);
	picture->gpu.inAtlas = (SDL_Point){slot.x + 1, slot.y + 1};
	picture->gpu.generation = gpu.generation;
}

/* Returns the texture that holds it, and its place there. */
static SDL_Texture *locate(Picture *picture, Box *place)
{
	float texel = 1 / (float)gpu.side;
	if (!picture) {
		*place = (Box){2 * texel, 2 * texel, 0, 0};
		return gpu.atlas;
	}
	if (picture->width > gpu.side / 2 || picture->height > gpu.side / 10) {
		if (!picture->gpu.own && (picture->gpu.own = createTexture(picture->width, picture->height))) {
			SDL_UpdateTexture(picture->gpu.own, NULL, picture->pixels, picture->pitch * 4);
		}
		*place = (Box){0, 0, 1, 1};
		return picture->gpu.own;
	}
	if (picture->gpu.generation != gpu.generation) {
		pack(picture);
	}
	*place = (Box){(float)picture->gpu.inAtlas.x * texel, (float)picture->gpu.inAtlas.y * texel,
	               (float)picture->width * texel, (float)picture->height * texel};
	return gpu.atlas;
}

/* `within` is where each corner is in the picture, from 0 to 1. */
INLINED void addCorners(Picture *picture, const Vec *corners, const Vec *within, Color color)
{
	Box place;
	SDL_Texture *texture = locate(picture, &place);
	if (!texture) {
		return;
	}
	if (texture != gpu.bound) {
		flush();
		gpu.bound = texture;
	}
	SDL_Vertex *vertices = bufferExtend(&gpu.vertices, 4 * sizeof *vertices);
	for (int i = 0; i < 4; i++) {
		vertices[i] = (SDL_Vertex){turned(corners[i]),
		                           {color.r, color.g, color.b, color.a},
		                           {place.x + within[i].x * place.w, place.y + within[i].y * place.h}};
	}
	/* Its owner may free a picture's own texture before the next flush. */
	if (texture != gpu.atlas) {
		flush();
	}
}

/* The picture as a black tint leaves it, and the light that a white tint adds to that. The two make any tint, so the
 * atlas holds no more for a thousand colours than for one. */
static Picture *layersOf(Picture *picture)
{
	if (!picture->gpu.layers) {
		Picture *layers = picture->gpu.layers = allocate(2 * sizeof *layers);
		int count = picture->pitch * picture->height;
		for (int i = 0; i < 2; i++) {
			layers[i] = pictureLike(picture);
			blendRow(layers[i].pixels, picture->pixels, count, WHITE, i == 0 ? BLACK : WHITE);
		}
		for (int i = 0; i < count; i++) {
			layers[1].pixels[i] -= layers[0].pixels[i];
		}
	}
	return picture->gpu.layers;
}

static void addRecoloured(Picture *picture, const Vec *corners, const Vec *within, Color color, Color tint)
{
	Picture *layers = layersOf(picture);
	addCorners(&layers[0], corners, within, color);
	addCorners(&layers[1], corners, within,
	           (Color){(uint8_t)(color.r * tint.r / 255), (uint8_t)(color.g * tint.g / 255),
	                   (uint8_t)(color.b * tint.b / 255)});
}

INLINED void addQuad(Picture *picture, const Vec *corners, const Vec *within, Color color, Color tint)
{
	if (tint.a) {
		addRecoloured(picture, corners, within, color, tint);
	} else {
		addCorners(picture, corners, within, color);
	}
}

static void draw(const Quad *quad, const Place *places, int count)
{
	static const Vec within[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
	for (const Place *place = places; place < places + count; place++) {
		Vec corners[4];
		for (int i = 0; i < 4; i++) {
			Vec offset = {(within[i].x - 0.5F) * (quad->flipped ? -quad->size.x : quad->size.x),
			              (within[i].y - 0.5F) * quad->size.y};
			corners[i] = vecAdd(place->centre, vecTurn(offset, place->facing));
		}
		addQuad(quad->picture, corners, within, quad->color, quad->tint);
	}
}

static void drawSlice(const Slice *slice)
{
	static const Vec within[] = {{0.5F, 0.5F}, {0.5F, 0.5F}, {1, 0.5F}, {1, 0.5F}};
	addQuad(slice->picture, (Vec[]){slice->middle[0], slice->middle[1], slice->edge[1], slice->edge[0]}, within,
	        slice->color, slice->tint);
}

static SDL_Surface *capture(void)
{
	flush();
	SDL_Point size = gpu.quarterTurns ? (SDL_Point){gpu.size.y, gpu.size.x} : gpu.size;
	SDL_Surface *copy = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_RGB24);
	if (copy && SDL_RenderReadPixels(gpu.renderer, NULL, SDL_PIXELFORMAT_RGB24, copy->pixels, copy->pitch) != 0) {
		SDL_FreeSurface(copy);
		return NULL;
	}
	return copy;
}

static void present(void)
{
	flush();
	SDL_RenderPresent(gpu.renderer);
}

const Renderer gpuRenderer = {"gpu", false, openGpu,   closeGpu, setVsync, begin,
                              clip,  draw,  drawSlice, capture,  present};
