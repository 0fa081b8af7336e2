/* For a package that brings its own fonts for long text, beside the game's display font. */
#include "platform/text/fontfiles.h"

#include "platform/system/files.h"

#include <SDL_ttf.h>

typedef struct {
	const char *name;
	Buffer path;
	TTF_Font *face;
} Bundled;

static bool has(Bundled *font, int32_t character)
{
	enum { ANY_SIZE = 16 };
	if (!font->path.size) {
		bufferPrint(&font->path, "%s/fonts/%s", gameFolder(), font->name);
		font->face = TTF_Init() == 0 ? TTF_OpenFont(font->path.bytes, ANY_SIZE) : NULL;
	}
	return font->face && TTF_GlyphIsProvided32(font->face, (Uint32)character);
}

FontFile fontFileBundled(Typeface typeface, int32_t character)
{
	static Bundled sans = {"DejaVuSans.ttf"}, mono = {"DejaVuSansMono.ttf"};
	if (typeface == TYPEFACE_MONO && has(&mono, character)) {
		return (FontFile){mono.path.bytes};
	}
	return (FontFile){has(&sans, character) ? sans.path.bytes : NULL};
}
