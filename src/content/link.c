#include "content/link.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define MARK "#mod="
#define DAMAGED "it was changed on its way; have it sent again between `backticks`, or as a zip"
/* Chat programs leave a last - or _ out of a link, so a letter follows them. */
#define LAST_LETTER "z"

enum { LINK_VERSION = 1, MOST_DIGITS = 9, BITS_A_LETTER = 6 };
enum { SOFT_HYPHEN = 0xAD, EN_DASH = 0x2013, EM_DASH = 0x2014 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void appendBase64(Buffer *out, const uint8_t *bytes, size_t size)
{
	for (size_t bit = 0; bit < 8 * size; bit += BITS_A_LETTER) {
		size_t at = bit / 8;
		unsigned pair = (unsigned)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0U);
		bufferAppend(out, &alphabet[pair >> (16 - BITS_A_LETTER - bit % 8) & 63], 1);
	}
}

/* Every letter must be in the alphabet. Returns how many bytes it gave. */
static size_t readBase64(const char *letters, size_t count, uint8_t *bytes)
{
	size_t size = 0;
	unsigned waiting = 0, bits = 0;
	for (size_t i = 0; i < count; i++) {
		waiting = (waiting << BITS_A_LETTER | (unsigned)(strchr(alphabet, letters[i]) - alphabet)) & 0xffff;
		bits += BITS_A_LETTER;
		if (bits >= 8) {
			bits -= 8;
			bytes[size++] = (uint8_t)(waiting >> bits);
		}
	}
	return size;
}

static const char *tooLong(Arena *arena, uint64_t length)
{
	return arenaPrint(arena, "its %s characters are over a link's limit of %s", textThousands((int64_t)length).text,
	                  textThousands(MAX_LINK_LENGTH).text);
}

const char *linkTooLarge(Arena *arena)
{
	return arenaPrint(arena, "it is over a link's limit of %d files or %d KiB", MAX_LINK_FILES, MAX_LINK_BYTES >> 10);
}

const char *linkWrite(Arena *arena, const LinkedMod *mod, Buffer *out)
{
	Buffer plain = {0}, text = {0};
	bufferPrint(&plain, "%s%c", mod->name, '\0');
	EACH (const PackedFile, file, mod->files) {
		bufferPrint(&plain, "%s%c%lu%c", file->name, '\0', (unsigned long)file->size, '\0');
		bufferAppend(&plain, file->bytes, file->size);
	}
	const char *problem = plain.size > MAX_LINK_BYTES ? linkTooLarge(arena) : NULL;
	if (!problem) {
		uLongf size = compressBound((uLong)plain.size);
		uint8_t *packed = arenaAllocate(arena, size);
		int result = compress2(packed, &size, (const Bytef *)plain.bytes, (uLong)plain.size, Z_BEST_COMPRESSION);
		appendBase64(&text, packed, size);
		bufferPrint(&text, LAST_LETTER);
		problem = result != Z_OK ? "out of memory" : text.size > MAX_LINK_LENGTH ? tooLong(arena, text.size) : NULL;
	}
	if (!problem) {
		bufferPrint(out, MARK "%d.%d.%s", LINK_VERSION, (int)text.size, text.bytes);
	}
	bufferFree(&plain);
	bufferFree(&text);
	return problem;
}

/* The result is never longer than the text. */
static void undoPercents(char *text)
{
	char *end = text;
	for (const char *at = text; *at; at++) {
		bool isEscape = *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
		*end++ = (char)(isEscape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at);
		at += isEscape ? 2 : 0;
	}
	*end = '\0';
}

/* Undoes what chat and mail programs do to a link: escaping, wrapping, quoting, and making a dash of two hyphens.
 * Returns what follows the mark, or NULL. */
static const char *restore(Arena *arena, const char *text)
{
	char *plain = arenaPrint(arena, "%s", text), *end = plain;
	undoPercents(plain);
	for (const char *at = plain; *at;) {
		int32_t character = textNext(&at);
		if (character == EN_DASH || character == EM_DASH) {
			*end++ = '-';
			*end++ = '-';
		} else if (!textIsBlank(character) && character != '\n' && character != '\r' && character != '\\' &&
		           character != '>' && character != SOFT_HYPHEN) {
			*end++ = (char)(character > 0 && character < 0x80 ? character : '?');
		}
	}
	*end = '\0';
	const char *mark = strstr(plain, MARK);
	return mark ? mark + strlen(MARK) : NULL;
}

bool linkIsIn(const char *text)
{
	Arena arena = {0};
	bool isIn = restore(&arena, text) != NULL;
	arenaFree(&arena);
	return isIn;
}

/* Steps past a number and its ending. */
static bool readNumber(const char **text, char ending, uint64_t *number)
{
	size_t digits = strspn(*text, "0123456789");
	bool isRead =
		digits > 0 && digits <= MOST_DIGITS && (*text)[digits] == ending && textToWhole(*text, ending, number);
	*text += isRead ? digits + 1 : 0;
	return isRead;
}

/* A NUL lies at `end`. */
static const char *readFiles(Arena *arena, const char *at, const char *end, LinkedMod *mod)
{
	*mod = (LinkedMod){at};
	for (at += strlen(at) + 1; at < end;) {
		const char *name = at;
		uint64_t size = 0;
		at += strlen(at) + 1;
		if (at >= end || !readNumber(&at, '\0', &size) || at > end || size > (uint64_t)(end - at)) {
			return DAMAGED;
		}
		if (POOL_IS_FULL(mod->files)) {
			return linkTooLarge(arena);
		}
		mod->files.items[mod->files.count++] = (PackedFile){name, .bytes = at, .size = (size_t)size};
		at += size;
	}
	return mod->files.count > 0 ? NULL : "it holds no files";
}

/* It unpacks into a room of fixed size, whatever the link claims. */
static const char *unpack(Arena *arena, const char *letters, size_t count, LinkedMod *mod)
{
	uint8_t *packed = arenaAllocate(arena, count + 1);
	char *plain = arenaAllocate(arena, MAX_LINK_BYTES + 1);
	uLongf size = MAX_LINK_BYTES;
	int result = uncompress((Bytef *)plain, &size, packed, (uLong)readBase64(letters, count, packed));
	if (result != Z_OK) {
		return result == Z_BUF_ERROR ? linkTooLarge(arena) : DAMAGED;
	}
	return readFiles(arena, plain, plain + size, mod);
}

const char *linkRead(Arena *arena, const char *text, LinkedMod *mod)
{
	const char *at = restore(arena, text);
	uint64_t version = 0, length = 0;
	if (!at) {
		return "there is no " MARK " in it; copy the whole of a mod's link";
	}
	bool hasVersion = readNumber(&at, '.', &version);
	if (hasVersion && version > LINK_VERSION) {
		return "it was made by a newer Starclaw";
	}
	if (!hasVersion || !readNumber(&at, '.', &length)) {
		return at[strspn(at, "0123456789")] ? DAMAGED : "it is cut short; copy the whole of it";
	}
	if (length > MAX_LINK_LENGTH) {
		return tooLong(arena, length);
	}
	size_t arrived = strspn(at, alphabet);
	if (arrived + strlen(LAST_LETTER) < length) {
		return arenaPrint(
			arena, "it is cut short, with %s of its %s characters; have it sent between `backticks`, or as a zip",
			textThousands((int64_t)arrived).text, textThousands((int64_t)length).text);
	}
	return version == LINK_VERSION && length > 0 ? unpack(arena, at, (size_t)length - strlen(LAST_LETTER), mod)
	                                             : DAMAGED;
}
