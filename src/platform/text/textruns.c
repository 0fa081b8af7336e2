#include "platform/text/textruns.h"

#include "base/text.h"
#include "base/writing.h"

#include <fribidi.h>
#include <hb.h>
#include <stdlib.h>
#include <string.h>

static hb_script_t scriptOf(int32_t character)
{
	return hb_unicode_script(hb_unicode_funcs_get_default(), (hb_codepoint_t)character);
}

static bool isKana(hb_script_t script)
{
	return script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA;
}

/* Three languages share Chinese characters but draw them differently. Kana or hangul show which one this is. */
static Typeface wideTypeface(const char *text)
{
	Typeface typeface = TYPEFACE_CHINESE;
	while (*text && typeface != TYPEFACE_JAPANESE) {
		hb_script_t script = scriptOf(textNext(&text));
		typeface = isKana(script) ? TYPEFACE_JAPANESE : script == HB_SCRIPT_HANGUL ? TYPEFACE_KOREAN : typeface;
	}
	return typeface;
}

static FontFile fileFor(const char *grapheme, Typeface narrow, Typeface wide)
{
	int32_t character = textNext(&(const char *){grapheme});
	if (graphemeIsEmoji(grapheme)) {
		return fontFileWith(TYPEFACE_EMOJI, character);
	}
	if (scriptOf(character) == HB_SCRIPT_HANGUL) {
		return fontFileWith(TYPEFACE_KOREAN, character);
	}
	return fontFileWith(characterIsWide(character) ? wide : narrow, character);
}

static int byPlace(const void *a, const void *b)
{
	return ((const TextRun *)a)->place - ((const TextRun *)b)->place;
}

/* Spaces, digits and punctuation go with any script. */
static bool continues(const TextRun *run, const TextRun *next)
{
	return fontFileIs(run->file, next->file) && run->level == next->level &&
	       (run->script == next->script || run->script == HB_SCRIPT_COMMON || next->script == HB_SCRIPT_COMMON);
}

TextRuns textRuns(Arena *arena, RunStyle style, const char *text)
{
	size_t size = strlen(text);
	FriBidiChar *characters = arenaAllocate(arena, (size + 1) * sizeof *characters);
	FriBidiStrIndex *places = arenaAllocate(arena, (size + 1) * sizeof *places);
	FriBidiLevel *levels = arenaAllocate(arena, size + 1);
	int length = fribidi_charset_to_unicode(FRIBIDI_CHAR_SET_UTF8, text, (int)size, characters);
	TextRuns runs = {arenaAllocate(arena, ((size_t)length + 1) * sizeof(TextRun))};
	if (!fribidi_log2vis(characters, length, &(FriBidiParType){FRIBIDI_PAR_ON}, NULL, places, NULL, levels)) {
		return runs;
	}

	/* The runs' texts lie end to end, each with its NUL. */
	char *copy = arenaAllocate(arena, 2 * size + 2);
	Typeface wide = wideTypeface(text);
	TextRun *run = NULL;
	for (int i = 0; *text;) {
		size_t step = graphemeSize(text);
		if (!characterIsUnseen((int32_t)characters[i])) {
			TextRun next = {NULL, style.ownFont ? fontFileOwn() : fileFor(text, style.typeface, wide),
			                (int)scriptOf((int32_t)characters[i]), levels[i], places[i]};
			if (!run || style.lettersApart || !continues(run, &next)) {
				next.text = ++copy;
				run = &runs.items[runs.count++];
				*run = next;
			}
			run->script = run->script == HB_SCRIPT_COMMON ? next.script : run->script;
			memcpy(copy, text, step);
			copy += step;
			*copy = '\0';
		}
		for (const char *end = text + step; text < end; textNext(&text)) {
			i++;
		}
	}
	qsort(runs.items, (size_t)runs.count, sizeof *runs.items, byPlace);
	return runs;
}
