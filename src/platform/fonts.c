#include "platform/fonts.h"

#include "base/random.h"
#include "base/text.h"
#include "platform/files.h"
#include "platform/log.h"
#include "platform/picture.h"

#include <SDL_ttf.h>

enum { MEASURING_PIXELS = 64, MAX_FACES = 48, LINE_SETS = 256, LINE_WAYS = 4, IDLE_FRAMES_BEFORE_EVICTION = 60 };

typedef struct {
	Font font;
	int pixels;
	TTF_Font *face;
} Face;

typedef struct {
	uint64_t key;
	Picture picture;
	int middle, width, lastUsed;
} Line;

static struct {
	POOL(Face, MAX_FACES) faces;
	Line lines[LINE_SETS * LINE_WAYS];
	int frame;
} cache;

static void closeFaces(void)
{
	EACH (Face, face, cache.faces) {
		TTF_CloseFont(face->face);
	}
	cache.faces.count = 0;
}

static TTF_Font *faceOf(Font font, int pixels)
{
	EACH (const Face, face, cache.faces) {
		if (face->font == font && face->pixels == pixels) {
			return face->face;
		}
	}
	if (POOL_IS_FULL(cache.faces)) {
		closeFaces();
	}
	if (!TTF_WasInit()) {
		TTF_Init();
	}
	static const char *const files[FONT_COUNT] = {"fonts/Starclaw.ttf", "DejaVuSans.ttf", "DejaVuSansMono.ttf"};
	Buffer path = {0};
	bufferPrint(&path, "%s/%s", font == FONT_DISPLAY ? gameFolder() : DEJAVU_FOLDER, files[font]);
	TTF_Font *face = TTF_OpenFont(path.bytes, pixels);
	if (face) {
		TTF_SetFontHinting(face, TTF_HINTING_LIGHT);
	} else {
		logMessage("can't open the font %s", path.bytes);
	}
	bufferFree(&path);
	cache.faces.items[cache.faces.count++] = (Face){font, pixels, face};
	return face;
}

/* Text with a letter that the display face lacks is set whole in the body face. */
static TTF_Font *faceFor(Font font, int pixels, const char *text)
{
	TTF_Font *face = faceOf(font, pixels);
	while (font == FONT_DISPLAY && *text) {
		if (!face || !TTF_GlyphIsProvided32(face, (Uint32)textNext(&text))) {
			return faceOf(FONT_BODY, pixels);
		}
	}
	return face;
}

static void forget(Line *line)
{
	pictureFree(&line->picture);
	*line = (Line){0};
}

/* The line with that key, or else the stalest of its set, emptied. */
static Line *findLine(uint64_t key)
{
	Line *set = &cache.lines[key % LINE_SETS * LINE_WAYS], *found = set;
	for (Line *line = set; line < set + LINE_WAYS && found->key != key; line++) {
		found = line->key == key || line->lastUsed < found->lastUsed ? line : found;
	}
	if (found->key != key) {
		forget(found);
	}
	found->lastUsed = cache.frame + 1;
	return found;
}

static void prepare(Line *line, Font font, int pixels, const char *text)
{
	Buffer safe = {0};
	textAppendSafely(&safe, text, SDL_strlen(text));
	TTF_Font *face = faceFor(font, pixels ? pixels : MEASURING_PIXELS, bufferText(&safe));
	SDL_Surface *surface = NULL;
	if (face && !pixels) {
		TTF_SizeUTF8(face, bufferText(&safe), &line->width, NULL);
	} else if (face) {
		surface = picturePremultiply(TTF_RenderUTF8_Blended(face, bufferText(&safe), (SDL_Color){255, 255, 255, 255}));
	}
	if (surface) {
		SDL_Rect shown = {0, 0, minInt(surface->w, MAX_PICTURE_SIDE), surface->h};
		int capital = 0;
		TTF_GlyphMetrics32(face, 'H', NULL, NULL, NULL, &capital, NULL);
		line->middle = TTF_FontAscent(face) - capital / 2;
		line->picture = pictureFrom(surface, shown, (Vec){(float)shown.w, (float)shown.h});
		SDL_FreeSurface(surface);
	}
	bufferFree(&safe);
}

/* With 0 pixels the line is only measured. */
static Line *lineOf(Font font, int pixels, const char *text)
{
	uint64_t key = hashInt(hashText(hashInt(font, pixels), text), 0);
	Line *line = findLine(key);
	if (line->key != key) {
		line->key = key;
		prepare(line, font, pixels, text);
	}
	return line;
}

float textWidth(TextStyle style, const char *text)
{
	return (float)lineOf(style.font, 0, text)->width * style.size / MEASURING_PIXELS;
}

Picture *fontsRender(Font font, int pixels, const char *text, int *middle)
{
	Line *line = lineOf(font, pixels, text);
	*middle = line->middle;
	return line->picture.pixels ? &line->picture : NULL;
}

/* A score is a new line every frame, so old ones are dropped a few at a time. */
void fontsEndFrame(void)
{
	Line *set = &cache.lines[(ptrdiff_t)(++cache.frame % (LINE_SETS / 4)) * 4 * LINE_WAYS];
	for (Line *line = set; line < set + (ptrdiff_t)4 * LINE_WAYS; line++) {
		if (cache.frame - line->lastUsed > IDLE_FRAMES_BEFORE_EVICTION) {
			forget(line);
		}
	}
}

void fontsReset(void)
{
	for (int i = 0; i < COUNT_OF(cache.lines); i++) {
		forget(&cache.lines[i]);
	}
	closeFaces();
}
