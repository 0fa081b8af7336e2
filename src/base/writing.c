#include "base/writing.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { EMOJI_SELECTOR = 0xFE0F };

#define THAI_LEADING_VOWELS "เแโใไ"

size_t graphemeSize(const char *text)
{
	const char *end = text;
	utf8proc_int32_t state = 0;
	int32_t last = textNext(&end);
	for (const char *next = end; last > 0; end = next) {
		int32_t character = textNext(&next);
		if (character <= 0 || utf8proc_grapheme_break_stateful(last, character, &state)) {
			break;
		}
		last = character;
	}
	return (size_t)(end - text);
}

size_t wholeGraphemes(const char *text, size_t size)
{
	size_t end = 0;
	for (size_t step = 0; text[end] && end + (step = graphemeSize(text + end)) <= size;) {
		end += step;
	}
	return end;
}

bool graphemeIsEmoji(const char *text)
{
	int32_t first = textNext(&text);
	int kind = utf8proc_get_property(first)->boundclass;
	return (first && textNext(&text) == EMOJI_SELECTOR) || kind == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR ||
	       (kind == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC && characterIsWide(first));
}

bool characterIsWide(int32_t character)
{
	return utf8proc_charwidth(character) == 2;
}

bool characterIsUnseen(int32_t character)
{
	return utf8proc_category(character) == UTF8PROC_CATEGORY_CF;
}

static bool isAmong(int32_t character, const char *set)
{
	char bytes[5] = "";
	utf8proc_encode_char(character, (utf8proc_uint8_t *)bytes);
	return *bytes && strstr(set, bytes);
}

/* Punctuation, small kana and Thai vowels stay on the line of the letter that they belong to. */
static bool clingTogether(int32_t before, int32_t after)
{
	return isAmong(before, "([“‘（［｛「『【〈《〔" THAI_LEADING_VOWELS) ||
	       isAmong(after,
	               ".,!?:;)]”’…、。，．！？：；・）］｝」』】〉》〕ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョะาๆฯ");
}

/* Korean is wide too, but has spaces between its words. */
static bool needsNoSpace(int32_t character)
{
	int kind = utf8proc_get_property(character)->boundclass;
	return characterIsWide(character) && kind != UTF8PROC_BOUNDCLASS_LV && kind != UTF8PROC_BOUNDCLASS_LVT;
}

/* Only a dictionary knows where Thai words end, but these vowels do show where a syllable does. */
static bool mayBreakUnspaced(int32_t before, int32_t after)
{
	return needsNoSpace(before) || needsNoSpace(after) || isAmong(after, THAI_LEADING_VOWELS) || isAmong(before, "ะๆ");
}

size_t lineEnd(const char *text, size_t room)
{
	if (text[room] == '\0' || text[room] == '\n') {
		return room;
	}
	size_t betweenWords = 0, insideWord = graphemeSize(text);
	int32_t before = textNext(&(const char *){text});
	for (size_t at = insideWord; at <= room; at += graphemeSize(text + at)) {
		int32_t after = textNext(&(const char *){text + at});
		if (after == ' ') {
			betweenWords = before == ' ' ? betweenWords : at;
		} else if (before != ' ' && mayBreakUnspaced(before, after) && !clingTogether(before, after)) {
			betweenWords = at;
		} else if (!betweenWords && !clingTogether(before, after)) {
			insideWord = at;
		}
		before = after;
	}
	return betweenWords ? betweenWords : insideWord;
}

bool readsRightToLeft(const char *text)
{
	while (*text && *text != '\n') {
		int kind = utf8proc_get_property(textNext(&text))->bidi_class;
		if (kind == UTF8PROC_BIDI_CLASS_L || kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) {
			return kind != UTF8PROC_BIDI_CLASS_L;
		}
	}
	return false;
}
