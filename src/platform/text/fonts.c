#include "platform/text/fonts.h"

#include "base/random.h"
#include "base/text.h"
#include "platform/text/typeset.h"

#include <stdlib.h>
#include <string.h>

enum { MEASURING_PIXELS = 64, LINE_SETS = 256, LINE_WAYS = 4, IDLE_FRAMES_BEFORE_EVICTION = 60 };

typedef struct {
	uint64_t key;
	Picture *picture;
	int middle, width, lastUsed;
} Line;

static struct {
	Line lines[LINE_SETS * LINE_WAYS];
	int frame;
	Buffer retired; /* pointers to the pictures of forgotten lines, which this frame may still show */
} cache;

static void forget(Line *line)
{
	if (line->picture) {
		bufferAppend(&cache.retired, &line->picture, sizeof(Picture *));
	}
	*line = (Line){0};
}

static void freeRetired(void)
{
	Picture **pictures = (Picture **)(void *)cache.retired.bytes;
	for (int i = 0; i < BUFFER_COUNT(&cache.retired, Picture *); i++) {
		pictureFree(pictures[i]);
		free(pictures[i]);
	}
	bufferFree(&cache.retired);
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

/* Measuring a character costs nearly as much as drawing it. Chinese ones are thousands, but all as wide as each other,
 * and so are Korean ones, so one of each stands for the rest. */
static const char *withStandIns(char *text)
{
	for (const char *next = text; *next;) {
		char *here = text + (next - text);
		int32_t character = textNext(&next);
		if ((character >= 0x4E00 && character <= 0x9FFF) || (character >= 0xAC00 && character <= 0xD7A3)) {
			memcpy(here, character < 0xAC00 ? "中" : "가", (size_t)(next - here));
		}
	}
	return text;
}

static void prepare(Line *line, Font font, int pixels, const char *text)
{
	Buffer safe = {0};
	textAppendSafely(&safe, text, SDL_strlen(text));
	if (pixels) {
		line->picture = allocate(sizeof(Picture));
		*line->picture = typesetPicture(font, pixels, bufferText(&safe), &line->middle);
	} else if (safe.size > 0) {
		line->width = typesetWidth(font, MEASURING_PIXELS, withStandIns(safe.bytes));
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
	return line->picture->pixels ? line->picture : NULL;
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
	freeRetired();
}

void fontsReset(void)
{
	for (int i = 0; i < COUNT_OF(cache.lines); i++) {
		forget(&cache.lines[i]);
	}
	freeRetired();
	typesetCloseFonts();
}
