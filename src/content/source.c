#include "content/source.h"

#include "base/text.h"
#include "content/syntax.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

enum { EXCERPT_BEFORE = 100, EXCERPT_AFTER = 60 };

static bool endsLine(const char *at)
{
	return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
}

void sourceInit(Source *source, Arena *arena, const char *path, const char *text, size_t size)
{
	size_t mark = size >= 3 && memcmp(text, "\uFEFF", 3) == 0 ? 3 : 0;
	*source = (Source){.path = arenaPrint(arena, "%s", path),
	                   .folder = pathResolve(arena, pathFolder(arena, path)),
	                   .text = arenaText(arena, text + mark, size - mark),
	                   .size = (int)(size - mark)};
	size_t lines = 1;
	for (int i = 0; i < source->size; i++) {
		lines += endsLine(source->text + i);
	}
	source->lineStarts.items = arenaAllocate(arena, lines * sizeof(int));
	source->lineStarts.count = 1;
	for (int i = 0; i < source->size; i++) {
		if (endsLine(source->text + i)) {
			source->lineStarts.items[source->lineStarts.count++] = i + 1;
		}
	}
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

/* cJSON keeps no positions, so each node's unused `valueint` holds its index in `places`. */
static int numberNodes(cJSON *node, int next)
{
	node->valueint = next++;
	for (cJSON *child = node->child; child; child = child->next) {
		next = numberNodes(child, next);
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
			numberNodes(source->root, 0);
		} else {
			errorAt(errors, source, (int)(end - clean), "this value is not valid JSON");
		}
	}
	free(clean);
	return source->root != NULL;
}

void sourceFree(Source *source)
{
	cJSON_Delete(source->root);
	source->root = NULL;
	bufferFree(&source->places);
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
static void appendHeading(Buffer *out, const char *path, const char *place, const char *format, va_list arguments)
{
	Buffer heading = {0};
	bufferPrint(&heading, "%s%s: error: ", path, place);
	bufferPrintList(&heading, format, arguments);
	textAppendSafely(out, heading.bytes, heading.size);
	bufferPrint(out, "\n");
	bufferFree(&heading);
}

void errorAt(Errors *errors, const Source *source, int offset, const char *format, ...)
{
	if (errors->count++ >= MAX_ERRORS_SHOWN) {
		return;
	}
	int line = sourceLine(source, offset), lineStart = source->lineStarts.items[line - 1], column = 1;
	for (int i = lineStart; i < offset; i++) {
		column += startsCharacter(source->text[i]);
	}
	Buffer place = {0};
	bufferPrint(&place, ":%d:%d", line, column);
	va_list arguments;
	va_start(arguments, format);
	appendHeading(&errors->text, source->path, place.bytes, format, arguments);
	va_end(arguments);
	appendExcerpt(&errors->text, source->text + lineStart, source->text + offset);
	bufferFree(&place);
}

void errorInFile(Errors *errors, const char *path, const char *format, ...)
{
	if (errors->count++ < MAX_ERRORS_SHOWN) {
		va_list arguments;
		va_start(arguments, format);
		appendHeading(&errors->text, path, "", format, arguments);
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
