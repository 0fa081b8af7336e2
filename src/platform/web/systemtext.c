/* The other side is packaging/web/page/lettering.js. */
#include "platform/text/systemtext.h"

#include <emscripten.h>

typedef struct {
	int width, ascent, descent;
} Extent;

EM_JS(void, pageMeasure, (const char *text, const char *language, bool rightToLeft, int pixels, Extent *extent), {
	HEAP32.set(Module.lettering.measure(UTF8ToString(text), UTF8ToString(language), rightToLeft, pixels), extent / 4);
})
EM_JS(void, pageDraw, (int width, void *rgba), { HEAPU8.set(Module.lettering.draw(width), rgba); })

Piece systemTextPiece(const TextRun *run, int pixels, bool drawn)
{
	static const char *const languages[TYPEFACE_COUNT] = {[TYPEFACE_JAPANESE] = "ja", [TYPEFACE_KOREAN] = "ko"};
	Extent extent = {0};
	pageMeasure(run->text, languages[run->file.index], run->level % 2, pixels, &extent);
	int width = drawn ? minInt(extent.width, MAX_PICTURE_SIDE) : extent.width, height = extent.ascent + extent.descent;
	SDL_Surface *surface = drawn && width > 0 && height > 0
	                           ? SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32)
	                           : NULL;
	if (surface) {
		pageDraw(width, surface->pixels);
	}
	return (Piece){picturePremultiply(surface), 0, extent.ascent, {(float)width, (float)height}};
}
