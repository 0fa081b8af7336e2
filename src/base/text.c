#include "base/text.h"

#include "base/vec.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

enum { LONGEST_COMPARED = 64, LETTERS_AN_EDIT = 4, MOST_EDITS = 3 };

int32_t textNext(const char **text)
{
	if ((signed char)**text > 0) {
		return *(*text)++;
	}
	int32_t character = 0;
	utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
	*text += size < 0 ? 1 : character ? size : 0;
	return size < 0 ? TEXT_INVALID : character;
}

int textLength(const char *text)
{
	int length = 0;
	while (textNext(&text)) {
		length++;
	}
	return length;
}

int textColumns(const char *text)
{
	int columns = 0;
	while (*text) {
		columns += utf8proc_charwidth(textNext(&text));
	}
	return columns;
}

void textChop(char *text)
{
	const char *last = text;
	for (const char *next = text; *next; textNext(&next)) {
		last = next;
	}
	text[last - text] = '\0';
}

bool textFromUtf16(Buffer *out, const char *bytes, size_t size)
{
	const uint8_t *at = (const uint8_t *)bytes;
	bool highFirst = size >= 2 && (at[0] == 0 || (at[0] == 0xFE && at[1] == 0xFF));
	bool lowFirst = size >= 2 && (at[1] == 0 || (at[0] == 0xFF && at[1] == 0xFE));
	for (int32_t pending = 0; (highFirst || lowFirst) && size >= 2; at += 2, size -= 2) {
		int32_t unit = at[!highFirst] << 8 | at[highFirst];
		int32_t character =
			pending && unit >> 10 == 0xDC00 >> 10 ? 0x10000 + ((pending & 0x3FF) << 10 | (unit & 0x3FF)) : unit;
		pending = unit >> 10 == 0xD800 >> 10 ? unit : 0;
		utf8proc_uint8_t encoded[4];
		bufferAppend(out, encoded, pending ? 0 : (size_t)utf8proc_encode_char(character, encoded));
	}
	return highFirst || lowFirst;
}

bool textIsBlank(int32_t character)
{
	if (character < 0x80) {
		return character == ' ' || character == '\t';
	}
	bool hasNoWidth = character == 0x200B || character == 0xFEFF;
	return hasNoWidth || utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

static bool isVisibleAscii(char byte)
{
	return byte > ' ' && byte <= '~';
}

const char *textTrim(const char *text, size_t *length)
{
	/* Loading trims every key and name, and nearly all have nothing to lose. */
	*length = strlen(text);
	if (isVisibleAscii(*text) && isVisibleAscii(text[*length - 1])) {
		return text;
	}
	const char *start = NULL, *end = text;
	for (const char *next = text; *next;) {
		const char *here = next;
		if (!textIsBlank(textNext(&next))) {
			start = start ? start : here;
			end = next;
		}
	}
	*length = start ? (size_t)(end - start) : 0;
	return start ? start : text;
}

static bool isAscii(const char *text, size_t length)
{
	while (length > 0 && (unsigned char)text[length - 1] < 0x80) {
		length--;
	}
	return length == 0;
}

/* tolower would follow the locale. */
static char lowerCase(char letter)
{
	return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

const char *textFold(Arena *arena, const char *text)
{
	size_t length = 0;
	text = textTrim(text, &length);
	/* Loading folds thousands of plain names, and utf8proc takes twenty times as long over them. */
	if (isAscii(text, length)) {
		char *lower = arenaText(arena, text, length);
		for (size_t i = 0; i < length; i++) {
			lower[i] = lowerCase(lower[i]);
		}
		return lower;
	}
	utf8proc_uint8_t *folded = NULL;
	utf8proc_ssize_t size = utf8proc_map((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, &folded,
	                                     UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE);
	const char *kept = size < 0 ? arenaText(arena, text, length) : arenaText(arena, (char *)folded, (size_t)size);
	free(folded);
	return kept;
}

static bool sameLetter(char a, char b)
{
	return lowerCase(a) == lowerCase(b);
}

static bool sameLetters(const char *a, const char *b, size_t length)
{
	while (length > 0 && sameLetter(a[length - 1], b[length - 1])) {
		length--;
	}
	return length == 0;
}

static const char *skipBlanks(const char *text)
{
	for (const char *next = text; *text && !isVisibleAscii(*text) && textIsBlank(textNext(&next));) {
		text = next;
	}
	return text;
}

bool textMeans(const char *typed, const char *keyword)
{
	/* Loading asks this of each key and every keyword, and most differ at once in more than the bit of their case. */
	if ((*typed ^ *keyword) & ~('a' ^ 'A') && isVisibleAscii(*typed)) {
		return false;
	}
	for (typed = skipBlanks(typed); *keyword; typed++, keyword++) {
		if (!sameLetter(*typed, *keyword)) {
			return false;
		}
	}
	return !*skipBlanks(typed);
}

bool textEndsWith(const char *text, const char *asciiEnding)
{
	size_t length = 0, ending = strlen(asciiEnding);
	text = textTrim(text, &length);
	return length >= ending && sameLetters(text + length - ending, asciiEnding, ending);
}

bool textStartsWith(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

const char *textAfter(const char *text, const char *start)
{
	return textStartsWith(text, start) ? text + strlen(start) : NULL;
}

bool textToWhole(const char *text, char ending, uint64_t *value)
{
	size_t digits = strspn(text, "0123456789");
	errno = 0;
	*value = strtoull(text, NULL, 10);
	return digits > 0 && text[digits] == ending && errno == 0;
}

static bool isControl(int32_t character)
{
	bool reordersText = (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
	return reordersText || utf8proc_category(character) == UTF8PROC_CATEGORY_CC;
}

void textAppendSafely(Buffer *out, const char *text, size_t size)
{
	for (const char *next = text; next < text + size && *next;) {
		const char *here = next;
		int32_t character = textNext(&next);
		if (character == '\t') {
			bufferPrint(out, " ");
		} else if (character == TEXT_INVALID || isControl(character)) {
			bufferPrint(out, "\uFFFD");
		} else {
			bufferAppend(out, here, (size_t)(next - here));
		}
	}
}

/* Gives more than `most` if it takes more. Swapping two neighbours counts as one edit: it is the commonest slip. */
static int editDistance(const char *a, int lengthA, const char *b, int lengthB, int most)
{
	for (; lengthA > 0 && lengthB > 0 && sameLetter(*a, *b); lengthA--, lengthB--) {
		a++;
		b++;
	}
	if (lengthA == 0 || lengthB == 0) {
		return lengthA + lengthB;
	}
	if (most == 0 || abs(lengthA - lengthB) > most) {
		return most + 1;
	}
	int rest = editDistance(a + 1, lengthA - 1, b + 1, lengthB - 1, most - 1);
	rest = minInt(rest, editDistance(a + 1, lengthA - 1, b, lengthB, most - 1));
	rest = minInt(rest, editDistance(a, lengthA, b + 1, lengthB - 1, most - 1));
	if (lengthA > 1 && lengthB > 1 && sameLetter(a[0], b[1]) && sameLetter(a[1], b[0])) {
		rest = minInt(rest, editDistance(a + 2, lengthA - 2, b + 2, lengthB - 2, most - 1));
	}
	return rest + 1;
}

void nearestOffer(Nearest *nearest, const char *candidate)
{
	if (!memchr(nearest->typed, '\0', LONGEST_COMPARED + 1) || !memchr(candidate, '\0', LONGEST_COMPARED + 1)) {
		return;
	}
	size_t typedLength = 0, length = strlen(candidate);
	const char *typed = textTrim(nearest->typed, &typedLength);
	int longer = maxInt((int)typedLength, (int)length);
	int most = clampInt((longer + 1) / LETTERS_AN_EDIT, 0, MOST_EDITS);
	int distance = editDistance(typed, (int)typedLength, candidate, (int)length, most);
	if (distance <= most && (!nearest->best || distance < nearest->distance)) {
		nearest->best = candidate;
		nearest->distance = distance;
	}
}

Digits textThousands(int64_t value)
{
	char plain[24];
	int length = snprintf(plain, sizeof plain, "%" PRId64, value), used = 0;
	Digits digits = {0};
	for (int i = 0; i < length; i++) {
		if (i > 0 && plain[i - 1] != '-' && (length - i) % 3 == 0) {
			digits.text[used++] = ',';
		}
		digits.text[used++] = plain[i];
	}
	return digits;
}

Digits textCounted(int count, const char *one, const char *many)
{
	Digits digits;
	snprintf(digits.text, sizeof digits.text, "%d %s", count, count == 1 ? one : many);
	return digits;
}

Digits textMinutes(int seconds)
{
	Digits digits;
	snprintf(digits.text, sizeof digits.text, "%d:%02d", seconds / 60, seconds % 60);
	return digits;
}

Digits textDate(uint64_t seconds, bool withTime)
{
	Digits digits = {""};
	const struct tm *local = localtime(&(time_t){(time_t)seconds});
	if (local) {
		strftime(digits.text, sizeof digits.text, withTime ? "%Y-%m-%d %H:%M" : "%Y-%m-%d", local);
	}
	return digits;
}
