#include "platform/text/typeset.h"

#include "base/text.h"
#include "base/writing.h"
#include "platform/system/files.h"
#include "platform/system/log.h"
#include "platform/text/systemtext.h"

#include <SDL_ttf.h>
#include <hb.h>
#include <pixman.h>

enum { MAX_FACES = 48, LARGEST_BITMAP = 255, MOST_HELD_BYTES = 1 << 20 };

/* A line's height, in units of the type's size. */
#define EMOJI_HEIGHT 1.17F
/* Enough for a Chinese character to fill two columns. */
#define WIDEST_STRETCH 1.25F

typedef struct {
	FontFile file;
	int pixels;
	TTF_Font *face;
	Buffer held; /* the file, for the first face of a small one */
	bool isLarge;
} Face;

static POOL(Face, MAX_FACES) faces;

void typesetCloseFonts(void)
{
	EACH (Face, face, faces) {
		TTF_CloseFont(face->face);
	}
	EACH (Face, face, faces) {
		bufferFree(&face->held);
	}
	faces.count = 0;
}

/* FreeType reads a few bytes at a time, each with a system call, so a small font is read once for all its sizes. */
static SDL_RWops *streamFor(Face *face)
{
	const Face *first = faces.items;
	while (!fontFileIs(first->file, face->file)) {
		first++;
	}
	if (first == face && fileRead(face->file.path, MOST_HELD_BYTES, &face->held)) {
		bufferFree(&face->held);
	}
	return first->held.size ? SDL_RWFromConstMem(first->held.bytes, (int)first->held.size)
	                        : SDL_RWFromFile(face->file.path, "rb");
}

/* It is good until the next call. NULL if the file can't be opened. */
static TTF_Font *faceOf(FontFile file, int pixels)
{
	pixels = file.isBitmap ? LARGEST_BITMAP : pixels;
	EACH (Face, face, faces) {
		/* Opening a large font takes milliseconds, so one face serves all its sizes. */
		if (face->isLarge && face->pixels != pixels && fontFileIs(face->file, file) &&
		    TTF_SetFontSize(face->face, pixels) == 0) {
			face->pixels = pixels;
		}
		if (fontFileIs(face->file, file) && face->pixels == pixels) {
			return face->face;
		}
	}
	if (POOL_IS_FULL(faces)) {
		typesetCloseFonts();
	}
	if (!TTF_WasInit()) {
		TTF_Init();
	}
	Face *face = &faces.items[faces.count++];
	*face = (Face){file, pixels};
	SDL_RWops *stream = streamFor(face);
	face->face = stream ? TTF_OpenFontIndexRW(stream, true, pixels, file.index) : NULL;
	if (face->face) {
		face->isLarge = SDL_RWsize(stream) > MOST_HELD_BYTES;
		TTF_SetFontHinting(face->face, TTF_HINTING_LIGHT);
	} else {
		logMessage("can't open the font %s", file.path);
	}
	return face->face;
}

/* SDL_ttf shapes with HarfBuzz. The calls that replace these two came after Ubuntu 22.04's version. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static void shapeAs(const TextRun *run)
{
	TTF_SetDirection(run->level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
	/* Naming Latin would turn on ligatures such as "fi", which jump as speech is typed out. */
	TTF_SetScript(run->script == HB_SCRIPT_LATIN ? HB_SCRIPT_UNKNOWN : run->script);
}
#pragma GCC diagnostic pop

typedef struct {
	LIST(Piece) pieces;
	int width, ascent, descent, capital;
} Layout;

static bool ownFontHas(int pixels, const char *text)
{
	TTF_Font *face = faceOf(fontFileOwn(), pixels);
	while (face && *text) {
		int32_t character = textNext(&text);
		if (!TTF_GlyphIsProvided32(face, (Uint32)character) && !characterIsUnseen(character)) {
			return false;
		}
	}
	return face != NULL;
}

/* Its surface is NULL unless it is `drawn`, and its size is 0 if it has nothing to show. */
static Piece pieceOf(const TextRun *run, int pixels, bool drawn)
{
	if (!run->file.path) {
		return systemTextPiece(run, pixels, drawn);
	}
	Piece piece = {0};
	TTF_Font *face = faceOf(run->file, pixels);
	if (!face) {
		return piece;
	}
	SDL_Point size = {0};
	shapeAs(run);
	if (drawn) {
		piece.surface = picturePremultiply(TTF_RenderUTF8_Blended(face, run->text, (SDL_Color){255, 255, 255, 255}));
		size = piece.surface ? (SDL_Point){piece.surface->w, piece.surface->h} : size;
	} else {
		TTF_SizeUTF8(face, run->text, &size.x, &size.y);
	}
	float scale = run->file.isBitmap ? EMOJI_HEIGHT * fraction(pixels, TTF_FontHeight(face)) : 1;
	piece.size = (Vec){roundf((float)size.x * scale), roundf((float)size.y * scale)};
	piece.ascent = (int)roundf((float)TTF_FontAscent(face) * scale);
	return piece;
}

/* In the fixed-width font, a run from any other is fitted to the columns that a terminal would give it. */
static float columnWidth(FontFile file, int pixels)
{
	static const char digits[] = "00000000000000000000000000000000";
	return pieceOf(&(TextRun){digits, file, HB_SCRIPT_COMMON}, pixels, false).size.x / (sizeof digits - 1);
}

static Layout layOut(Arena *arena, Font font, int pixels, const char *text, bool drawn)
{
	/* Text with a letter that the display font lacks is set whole in the body font. */
	RunStyle style = {font == FONT_MONO ? TYPEFACE_MONO : TYPEFACE_SANS,
	                  font == FONT_DISPLAY && ownFontHas(pixels, text)};
	FontFile chief = style.ownFont ? fontFileOwn() : fontFileWith(style.typeface, 'H');
	TTF_Font *face = faceOf(chief, pixels);
	Layout layout = {0};
	if (face) {
		TTF_GlyphMetrics32(face, 'H', NULL, NULL, NULL, &layout.capital, NULL);
		style.lettersApart = font == FONT_MONO && !TTF_FontFaceIsFixedWidth(face);
	}
	TextRuns runs = textRuns(arena, style, text);
	layout.pieces.items = arenaAllocate(arena, ((size_t)runs.count + 1) * sizeof(Piece));
	float x = 0, column = font == FONT_MONO ? columnWidth(chief, pixels) : 0;
	for (const TextRun *run = runs.items; run < runs.items + runs.count && !(drawn && x >= MAX_PICTURE_SIDE); run++) {
		Piece piece = pieceOf(run, pixels, drawn);
		float advance = font == FONT_MONO ? column * (float)textColumns(run->text) : piece.size.x;
		if (font == FONT_MONO && (style.lettersApart || !fontFileIs(run->file, chief))) {
			piece.size.x = roundf(minFloat(advance, piece.size.x * WIDEST_STRETCH));
		}
		piece.x = (int)roundf(x + maxFloat(0, advance - piece.size.x) / 2);
		x += advance;
		layout.width = maxInt((int)x, piece.x + (int)piece.size.x);
		layout.ascent = maxInt(layout.ascent, piece.ascent);
		layout.descent = maxInt(layout.descent, (int)piece.size.y - piece.ascent);
		layout.pieces.items[layout.pieces.count++] = piece;
	}
	return layout;
}

int typesetWidth(Font font, int pixels, const char *text)
{
	Arena arena = {0};
	int width = layOut(&arena, font, pixels, text, false).width;
	arenaFree(&arena);
	return width;
}

static void paste(const Piece *piece, int top, SDL_Surface *line)
{
	Picture scaled = pictureFrom(piece->surface, piece->surface->clip_rect, piece->size);
	pixman_image_t *source =
		pixman_image_create_bits(PIXMAN_a8r8g8b8, scaled.width, scaled.height, scaled.pixels, scaled.pitch * 4);
	pixman_image_t *target = pixman_image_create_bits(PIXMAN_a8r8g8b8, line->w, line->h, line->pixels, line->pitch);
	pixman_image_composite32(PIXMAN_OP_OVER, source, NULL, target, 0, 0, 0, 0, piece->x, top, scaled.width,
	                         scaled.height);
	pixman_image_unref(source);
	pixman_image_unref(target);
	pictureFree(&scaled);
}

Picture typesetPicture(Font font, int pixels, const char *text, int *middle)
{
	Arena arena = {0};
	Layout layout = layOut(&arena, font, pixels, text, true);
	SDL_Surface *line = SDL_CreateRGBSurfaceWithFormat(0, minInt(layout.width, MAX_PICTURE_SIDE),
	                                                   layout.ascent + layout.descent, 32, SDL_PIXELFORMAT_ARGB8888);
	bool hasRoom = line && line->w > 0 && line->h > 0;
	EACH (const Piece, piece, layout.pieces) {
		if (hasRoom && piece->surface) {
			paste(piece, layout.ascent - piece->ascent, line);
		}
		SDL_FreeSurface(piece->surface);
	}
	Picture picture =
		hasRoom ? pictureFrom(line, line->clip_rect, (Vec){(float)line->w, (float)line->h}) : (Picture){0};
	*middle = layout.ascent - layout.capital / 2;
	SDL_FreeSurface(line);
	arenaFree(&arena);
	return picture;
}
