#include "content/json/source.h"

#include "base/text.h"
#include "content/json/syntax.h"
#include "platform/system/files.h"

#include <stdlib.h>
#include <string.h>

enum { EXCERPT_BEFORE = 100, EXCERPT_AFTER = 60 };

/* NULL after the last line. */
static const char *nextLine(const char *at, const char *end)
{
	while (at < end && *(at += strcspn(at, "\r\n")) == '\0') {
		at++;
	}
	return at < end ? at + 1 + (at[0] == '\r' && at[1] == '\n') : NULL;
}

void sourceInit(Source *source, Arena *arena, const char *path, const char *text, size_t size)
{
	size_t mark = size >= 3 && memcmp(text, "\uFEFF", 3) == 0 ? 3 : 0;
	*source = (Source){.path = arenaPrint(arena, "%s", path),
	                   .folder = pathResolve(arena, pathFolder(arena, path)),
	                   .text = arenaText(arena, text + mark, size - mark),
	                   .size = (int)(size - mark)};
	Buffer starts = {0};
	for (const char *line = source->text; line; line = nextLine(line, source->text + source->size)) {
		bufferAppend(&starts, &(int){(int)(line - source->text)}, sizeof(int));
	}
	source->lineStarts.items = arenaCopy(arena, starts.bytes, starts.size);
	source->lineStarts.count = BUFFER_COUNT(&starts, int);
	bufferFree(&starts);
}

bool sourceRead(Source *source, Arena *arena, const char *path, Errors *errors)
{
	Buffer bytes = {0};
	const char *problem = fileRead(path, MAX_FILE_BYTES, &bytes);
	if (problem) {
		errorInFile(errors, path, "can't read the file: %s", problem);
	}
	sourceInit(source, arena, path, bufferText(&bytes), problem ? 0 : bytes.size);
	bufferFree(&bytes);
	return !problem;
}

/* cJSON keeps no positions, so each node's unused `valueint` holds its index in `places`.
 * Keys are trimmed here, once, since each is compared many times. */
static int prepareNodes(cJSON *node, int next)
{
	if (node->string) {
		size_t length = 0;
		const char *key = textTrim(node->string, &length);
		memmove(node->string, key, length);
		node->string[length] = '\0';
	}
	node->valueint = next++;
	for (cJSON *child = node->child; child; child = child->next) {
		next = prepareNodes(child, next);
	}
	return next;
}

bool sourceParse(Source *source, Errors *errors)
{
	char *clean = syntaxClean(source, errors);
	if (clean) {
		const char *end = clean;
		source->root = cJSON_ParseWithLengthOpts(clean, (size_t)source->size + 1, &end, true);
		if (source->root) {
			prepareNodes(source->root, 0);
		} else {
			errorAt(errors, source, (int)(end - clean), "this value is not valid JSON");
		}
	}
	free(clean);
	return source->root != NULL;
}

bool sourceBorrow(Source *source, const Source *other)
{
	source->borrows = other->root && other->size == source->size &&
	                  source->valuesBefore + BUFFER_COUNT(&other->places, Place) <= MAX_DATA_VALUES &&
	                  memcmp(other->text, source->text, (size_t)source->size) == 0;
	if (source->borrows) {
		source->root = other->root;
		source->places = other->places;
	}
	return source->borrows;
}

int sourceValuesSoFar(const Source *source)
{
	return source->valuesBefore + BUFFER_COUNT(&source->places, Place);
}

void sourceFree(Source *source)
{
	if (!source->borrows) {
		cJSON_Delete(source->root);
		bufferFree(&source->places);
	}
	source->root = NULL;
	source->places = (Buffer){0};
}

const cJSON *jsonMember(const cJSON *object, const char *keyword)
{
	const cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
	while (member && !textMeans(member->string, keyword)) {
		member = member->next;
	}
	return member;
}

static Place placeOf(const Source *source, const cJSON *node)
{
	return ((const Place *)(const void *)source->places.bytes)[node->valueint];
}

int sourceKeyAt(const Source *source, const cJSON *node)
{
	return placeOf(source, node).key;
}

int sourceValueAt(const Source *source, const cJSON *node)
{
	return placeOf(source, node).value;
}

int sourceLine(const Source *source, int offset)
{
	int low = 0, high = source->lineStarts.count;
	while (high - low > 1) {
		int middle = (low + high) / 2;
		*(source->lineStarts.items[middle] <= offset ? &low : &high) = middle;
	}
	return low + 1;
}

static bool startsCharacter(char byte)
{
	return (byte & 0xC0) != 0x80;
}

/* Eight bytes at a time, since a whole file may be one line with many errors at its end. */
static int charactersIn(const char *text, int size)
{
	const uint64_t lowBits = 0x0101010101010101;
	int count = 0, at = 0;
	for (uint64_t word = 0; at + 8 <= size; at += 8) {
		memcpy(&word, text + at, sizeof word);
		count += (int)((((~word >> 7) | (word >> 6)) & lowBits) * lowBits >> 56);
	}
	for (; at < size; at++) {
		count += startsCharacter(text[at]);
	}
	return count;
}

int sourceColumn(const Source *source, int offset)
{
	int lineStart = source->lineStarts.items[sourceLine(source, offset) - 1];
	return 1 + charactersIn(source->text + lineStart, offset - lineStart);
}

static void appendExcerpt(Buffer *out, const char *lineStart, const char *at)
{
	const char *from = at - lineStart > EXCERPT_BEFORE ? at - EXCERPT_BEFORE : lineStart, *to = at;
	while (from < at && !startsCharacter(*from)) {
		from++;
	}
	while (*to && *to != '\n' && *to != '\r' && to - at < EXCERPT_AFTER) {
		textNext(&to);
	}
	bufferPrint(out, "  ");
	size_t shownFrom = out->size;
	textAppendSafely(out, from, (size_t)(at - from));
	int indent = textColumns(out->bytes + shownFrom);
	textAppendSafely(out, at, (size_t)(to - at));
	bufferPrint(out, "\n  %*s^\n", indent, "");
}

PRINTF_LIKE(4, 0)
static void appendHeading(Buffer *out, const char *path, const char *label, const char *format, va_list arguments)
{
	Buffer heading = {0};
	bufferPrint(&heading, "%s%s: ", path, label);
	bufferPrintList(&heading, format, arguments);
	textAppendSafely(out, heading.bytes, heading.size);
	bufferPrint(out, "\n");
	bufferFree(&heading);
}

PRINTF_LIKE(5, 0)
static void appendReport(Buffer *out, const Source *source, int offset, const char *level, const char *format,
                         va_list arguments)
{
	int line = sourceLine(source, offset), lineStart = source->lineStarts.items[line - 1];
	Buffer label = {0};
	bufferPrint(&label, ":%d:%d: %s", line, sourceColumn(source, offset), level);
	appendHeading(out, source->path, label.bytes, format, arguments);
	appendExcerpt(out, source->text + lineStart, source->text + offset);
	bufferFree(&label);
}

void errorAt(Errors *errors, const Source *source, int offset, const char *format, ...)
{
	if (errors->count++ < MAX_ERRORS_SHOWN) {
		va_list arguments;
		va_start(arguments, format);
		appendReport(&errors->text, source, offset, "error", format, arguments);
		va_end(arguments);
	}
}

void warningAt(Errors *warnings, const Source *source, int offset, const char *format, ...)
{
	if (warnings->count++ < MAX_WARNINGS_SHOWN) {
		va_list arguments;
		va_start(arguments, format);
		appendReport(&warnings->text, source, offset, "warning", format, arguments);
		va_end(arguments);
	}
}

void warningsPassOn(const Errors *warnings, Errors *errors)
{
	bufferAppend(&errors->text, warnings->text.bytes, warnings->text.size);
	if (warnings->count > MAX_WARNINGS_SHOWN) {
		bufferPrint(&errors->text, "and %d more warnings\n", warnings->count - MAX_WARNINGS_SHOWN);
	}
}

void errorInFile(Errors *errors, const char *path, const char *format, ...)
{
	if (errors->count++ < MAX_ERRORS_SHOWN) {
		va_list arguments;
		va_start(arguments, format);
		appendHeading(&errors->text, path, ": error", format, arguments);
		va_end(arguments);
	}
}

bool errorsAreFull(const Errors *errors)
{
	return errors->count >= MAX_ERRORS_SHOWN;
}

void errorsFinish(Errors *errors)
{
	if (errors->count > MAX_ERRORS_SHOWN) {
		bufferPrint(&errors->text, "and %d more errors\n", errors->count - MAX_ERRORS_SHOWN);
	}
}

void errorsFree(Errors *errors)
{
	bufferFree(&errors->text);
	errors->count = 0;
}
