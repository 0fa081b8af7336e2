#include "content/json/syntax.h"

#include "base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NOWHERE = -1, LONGEST_WORD = 40 };

typedef struct {
	Source *source;
	Errors *errors;
	char *text;
	int at, depth;
	int misaligned; /* the first opener whose closer is indented less: the likeliest one to lack its own */
} Scanner;

#define FAIL(scanner, offset, ...) (errorAt((scanner)->errors, (scanner)->source, offset, __VA_ARGS__), false)

static bool scanValue(Scanner *scanner, int keyAt);

static char peek(const Scanner *scanner)
{
	return scanner->text[scanner->at];
}

static void blank(Scanner *scanner, size_t size)
{
	memset(scanner->text + scanner->at, ' ', size);
	scanner->at += (int)size;
}

static bool skipSpace(Scanner *scanner)
{
	for (;;) {
		const char *here = scanner->text + scanner->at;
		while (*here == ' ' || *here == '\t' || *here == '\r' || *here == '\n') {
			here++;
		}
		scanner->at = (int)(here - scanner->text);
		const char *next = here;
		if (here[0] == '/' && here[1] == '/') {
			blank(scanner, strcspn(here, "\r\n"));
		} else if (here[0] == '/' && here[1] == '*') {
			for (next += 2; *next && (next[0] != '*' || next[1] != '/');) {
				next++;
			}
			if (!*next) {
				return FAIL(scanner, scanner->at, "unclosed comment: this /* has no */");
			}
			blank(scanner, (size_t)(next + 2 - here));
		} else if ((*here & 0x80) && textIsBlank(textNext(&next))) {
			blank(scanner, (size_t)(next - here));
		} else {
			return true;
		}
	}
}

static bool isCurlyQuote(int32_t character)
{
	return (character >= 0x2018 && character <= 0x201F) || character == 0xAB || character == 0xBB;
}

static bool failCurlyQuote(Scanner *scanner, int at)
{
	return FAIL(scanner, at, "curly quote: JSON needs straight quotes (\"); turn off smart quotes in your editor");
}

static bool failEncoding(Scanner *scanner, int at)
{
	return FAIL(scanner, at, "this is not UTF-8 text; save the file as UTF-8");
}

static int wordLength(const char *text)
{
	int length = 0;
	while (length < LONGEST_WORD && text[length] &&
	       (isalnum((unsigned char)text[length]) || strchr("+-._", text[length]))) {
		length++;
	}
	return length;
}

static bool failUnexpected(Scanner *scanner, const char *expected)
{
	const char *here = scanner->text + scanner->at, *next = here;
	int32_t character = textNext(&next);
	if (character == TEXT_INVALID) {
		return failEncoding(scanner, scanner->at);
	}
	if (isCurlyQuote(character)) {
		return failCurlyQuote(scanner, scanner->at);
	}
	if (character == '\'') {
		return FAIL(scanner, scanner->at, "single quote: JSON needs double quotes (\")");
	}
	if (character == '#') {
		return FAIL(scanner, scanner->at, "a comment starts with //, not #");
	}
	if (character == 0) {
		return FAIL(scanner, scanner->at, "expected %s, but the file ends here", expected);
	}
	return FAIL(scanner, scanner->at, "expected %s, not '%.*s'", expected, (int)(next - here), here);
}

static bool isEscape(const char *after)
{
	if (*after == 'u') {
		return strspn(after + 1, "0123456789abcdefABCDEF") >= 4;
	}
	return *after && strchr("\"\\/bfnrt", *after);
}

static bool scanString(Scanner *scanner)
{
	int start = scanner->at, curlyAt = NOWHERE;
	const char *next = scanner->text + start + 1;
	for (;;) {
		while ((signed char)*next >= ' ' && *next != '"' && *next != '\\') {
			next++;
		}
		int at = (int)(next - scanner->text);
		int32_t character = textNext(&next);
		if (character == '"') {
			break;
		}
		if (character == TEXT_INVALID) {
			return failEncoding(scanner, at);
		}
		if (character == 0 || character == '\n' || character == '\r') {
			return curlyAt != NOWHERE
			           ? failCurlyQuote(scanner, curlyAt)
			           : FAIL(scanner, start, "missing closing quote: this text runs to the end of the line");
		}
		if (character == '\\' && strncmp(next, "u0000", 5) == 0) {
			return FAIL(scanner, at, "text can't hold a NUL character");
		}
		if (character == '\\' && !isEscape(next++)) {
			return FAIL(scanner, at, "a backslash starts an escape in JSON; write paths with /");
		}
		curlyAt = curlyAt == NOWHERE && isCurlyQuote(character) ? at : curlyAt;
	}
	scanner->at = (int)(next - scanner->text);
	/* A word hard against the closing quote means that this quote was meant to open the next text. */
	if (isalpha((unsigned char)*next)) {
		return curlyAt != NOWHERE
		           ? failCurlyQuote(scanner, curlyAt)
		           : FAIL(scanner, start, "missing closing quote, or a quote inside text that needs to be \\\"");
	}
	return true;
}

static bool skipDigits(const char **text)
{
	const char *start = *text;
	while (isdigit((unsigned char)**text)) {
		++*text;
	}
	return *text > start;
}

static bool isNumber(const char *text, int length)
{
	const char *next = text + (*text == '-');
	bool valid = skipDigits(&next);
	if (*next == '.') {
		next++;
		valid = skipDigits(&next) && valid;
	}
	if (*next == 'e' || *next == 'E') {
		next += 1 + (next[1] == '+' || next[1] == '-');
		valid = skipDigits(&next) && valid;
	}
	return valid && next == text + length;
}

/* As Python, JavaScript and C print a sum that has gone wrong. */
static bool isNotFinite(const char *word, int length)
{
	char *end = NULL;
	return isalpha((unsigned char)word[*word == '-' || *word == '+']) && !isfinite(strtod(word, &end)) &&
	       end == word + length;
}

static bool scanWord(Scanner *scanner)
{
	const char *word = scanner->text + scanner->at;
	int length = wordLength(word);
	if (length == 0) {
		return failUnexpected(scanner, "a value");
	}
	bool valid = isNumber(word, length);
	static const char *const literals[] = {"true", "false", "null"};
	for (int i = 0; i < COUNT_OF(literals) && !valid; i++) {
		valid = (size_t)length == strlen(literals[i]) && strncmp(word, literals[i], (size_t)length) == 0;
	}
	if (!valid && isNotFinite(word, length)) {
		return FAIL(scanner, scanner->at, "JSON has no %.*s; write a finite number, like 12, -3 or 0.5", length, word);
	}
	if (!valid) {
		return FAIL(scanner, scanner->at,
		            isalpha((unsigned char)*word) ? "%.*s needs double quotes, unless you meant true or false"
		                                          : "%.*s is not a number; write it like 12, -3 or 0.5, with no unit",
		            length, word);
	}
	scanner->at += length;
	return true;
}

static bool failUnclosed(Scanner *scanner, int opener)
{
	int blamed = scanner->misaligned != NOWHERE ? scanner->misaligned : opener;
	return FAIL(scanner, blamed,
	            scanner->text[blamed] == '{' ? "unclosed brace: this { has no } (noticed at line %d)"
	                                         : "unclosed bracket: this [ has no ] (noticed at line %d)",
	            sourceLine(scanner->source, scanner->at));
}

static bool scanMember(Scanner *scanner, int opener)
{
	int keyAt = scanner->at;
	const char *key = scanner->text + keyAt;
	if (*key == '{' || *key == '[') {
		return key[-1] == '{' ? failUnexpected(scanner, "a key in double quotes") : failUnclosed(scanner, opener);
	}
	if (isdigit((unsigned char)*key) && key[-1] == ',') {
		return FAIL(scanner, keyAt - 1, "a decimal comma; write numbers like 0.5 and 1000");
	}
	if (isalpha((unsigned char)*key)) {
		return FAIL(scanner, keyAt, "the key %.*s needs double quotes", wordLength(key), key);
	}
	if (!(*key == '"' ? scanString(scanner) : failUnexpected(scanner, "a key in double quotes"))) {
		return false;
	}
	int keyEnd = scanner->at;
	if (!skipSpace(scanner)) {
		return false;
	}
	if (peek(scanner) != ':') {
		return FAIL(scanner, keyEnd, "missing colon after this key");
	}
	scanner->at++;
	return skipSpace(scanner) && scanValue(scanner, keyAt);
}

/* Measured only when it starts its line, which keeps a file with no line breaks linear. */
static int indentBefore(const Scanner *scanner, int at)
{
	int start = at;
	while (start > 0 && (scanner->text[start - 1] == ' ' || scanner->text[start - 1] == '\t')) {
		start--;
	}
	return start == 0 || scanner->text[start - 1] == '\n' || scanner->text[start - 1] == '\r' ? at - start : NOWHERE;
}

static void noteAlignment(Scanner *scanner, int opener)
{
	int indent = indentBefore(scanner, scanner->at);
	if (indent != NOWHERE && scanner->misaligned == NOWHERE) {
		const Source *source = scanner->source;
		const char *openerLine = source->text + source->lineStarts.items[sourceLine(source, opener) - 1];
		scanner->misaligned = (int)strspn(openerLine, " \t") > indent ? opener : NOWHERE;
	}
}

/* Steps over what follows an item: a comma, or nothing if the container ends here. */
static bool scanSeparator(Scanner *scanner, int opener)
{
	int valueEnd = scanner->at;
	if (!skipSpace(scanner)) {
		return false;
	}
	char next = peek(scanner);
	if (next == ',') {
		int comma = scanner->at++;
		bool skipped = skipSpace(scanner);
		if (peek(scanner) == '}' || peek(scanner) == ']') {
			scanner->text[comma] = ' ';
		}
		return skipped;
	}
	if (next == '}' || next == ']' || next == '\0') {
		return true;
	}
	if (next == ':' && scanner->text[opener] == '[') {
		return failUnclosed(scanner, opener);
	}
	bool startsValue = strchr("\"{[-", next) || isalnum((unsigned char)next);
	return startsValue ? FAIL(scanner, valueEnd, "missing comma after this value") : failUnexpected(scanner, "a comma");
}

static bool scanContainer(Scanner *scanner)
{
	int opener = scanner->at++;
	bool isObject = scanner->text[opener] == '{';
	if (++scanner->depth > MAX_NESTING) {
		return FAIL(scanner, opener, "nested deeper than the limit of %d levels", MAX_NESTING);
	}
	if (!skipSpace(scanner)) {
		return false;
	}
	while (peek(scanner) != (isObject ? '}' : ']')) {
		if (peek(scanner) == '\0' || peek(scanner) == '}' || peek(scanner) == ']') {
			return failUnclosed(scanner, opener);
		}
		if (peek(scanner) == ',') {
			return FAIL(scanner, scanner->at, "one comma too many");
		}
		if (!(isObject ? scanMember(scanner, opener) : scanValue(scanner, scanner->at)) ||
		    !scanSeparator(scanner, opener)) {
			return false;
		}
	}
	noteAlignment(scanner, opener);
	scanner->at++;
	scanner->depth--;
	return true;
}

static bool scanValue(Scanner *scanner, int keyAt)
{
	bufferAppend(&scanner->source->places, &(Place){keyAt, scanner->at}, sizeof(Place));
	if (sourceValuesSoFar(scanner->source) > MAX_DATA_VALUES) {
		return FAIL(scanner, scanner->at, "the data's files together hold more JSON values than the limit of %d",
		            MAX_DATA_VALUES);
	}
	switch (peek(scanner)) {
	case '{':
	case '[':
		return scanContainer(scanner);
	case '"':
		return scanString(scanner);
	default:
		return scanWord(scanner);
	}
}

static bool scanDocument(Scanner *scanner)
{
	const char *text = scanner->text;
	int firstNul = (int)strlen(text);
	if (strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0 ||
	    (firstNul < 2 && scanner->source->size > 2)) {
		return FAIL(scanner, 0, "the file is saved as UTF-16 or UTF-32; save it as UTF-8");
	}
	if (firstNul < scanner->source->size) {
		return FAIL(scanner, firstNul, "a NUL byte: the file is damaged, or is not text");
	}
	if (!skipSpace(scanner)) {
		return false;
	}
	if (peek(scanner) == '\0') {
		return FAIL(scanner, 0, "the file is empty; it should hold { ... }");
	}
	if (!scanValue(scanner, scanner->at)) {
		return false;
	}
	int lastLine = sourceLine(scanner->source, scanner->at - 1);
	return skipSpace(scanner) &&
	       (peek(scanner) == '\0' ||
	        FAIL(scanner, scanner->at,
	             "text after the end: the data closes at line %d; is there a } too many, or a { too few?", lastLine));
}

char *syntaxClean(Source *source, Errors *errors)
{
	size_t size = (size_t)source->size + 1;
	Scanner scanner = {source, errors, memcpy(allocate(size), source->text, size), .misaligned = NOWHERE};
	if (!scanDocument(&scanner)) {
		free(scanner.text);
		return NULL;
	}
	return scanner.text;
}
