#include "editor/document.h"

#include "base/text.h"

#include <string.h>

Document documentParse(Arena *arena, const char *path, const char *bytes, Errors *errors)
{
	Document document = {arenaText(arena, bytes, strlen(bytes))};
	Errors unwanted = {0};
	sourceInit(&document.source, arena, path, bytes, strlen(bytes));
	sourceParse(&document.source, errors ? errors : &unwanted);
	errorsFree(&unwanted);
	const char *lineEnd = bytes + strcspn(bytes, "\r\n");
	document.newline = *lineEnd != '\r' ? "\n" : lineEnd[1] == '\n' ? "\r\n" : "\r";
	const cJSON *root = document.source.root;
	document.isCompact =
		cJSON_IsObject(root) && root->child && document.source.text[documentStart(&document, root->child) - 1] == ':';
	return document;
}

void documentClose(Document *document)
{
	sourceFree(&document->source);
}

typedef enum { SPACE, LINE_BREAK, COMMA, LINE_COMMENT, BLOCK_COMMENT, NO_FILLER } Filler;

/* Steps over one of the things that lie between values. The text is known to parse. */
static Filler skipFiller(const char *text, int *at)
{
	const char *here = text + *at;
	if (*here == '/') {
		*at += here[1] == '/' ? (int)strcspn(here, "\r\n") : (int)(strstr(here + 2, "*/") + 2 - here);
		return here[1] == '/' ? LINE_COMMENT : BLOCK_COMMENT;
	}
	if (*here == '\r' || *here == '\n') {
		*at += here[0] == '\r' && here[1] == '\n' ? 2 : 1;
		return LINE_BREAK;
	}
	if (*here == ' ' || *here == '\t' || *here == ',' || *here & 0x80) {
		++*at;
		return *here == ',' ? COMMA : SPACE;
	}
	return NO_FILLER;
}

int documentStart(const Document *document, const cJSON *node)
{
	return sourceValueAt(&document->source, node);
}

int documentEnd(const Document *document, const cJSON *node)
{
	const char *text = document->source.text;
	int at = documentStart(document, node);
	if (jsonIsContainer(node)) {
		/* cJSON keeps the last child as the first one's `prev`. */
		at = node->child ? documentEnd(document, node->child->prev) : at + 1;
		while (skipFiller(text, &at) != NO_FILLER) {
		}
		return at + 1;
	}
	if (!cJSON_IsString(node)) {
		return at + (int)strspn(text + at, "0123456789+-.Eaeflnrstu");
	}
	for (at++; text[at] != '"'; at++) {
		at += text[at] == '\\';
	}
	return at + 1;
}

/* An item's comments reach up to the nearest empty line. One that ends the line before belongs to that line. */
static void findCommentsBefore(const char *text, int at, Item *item)
{
	int breaks = 0;
	bool isPastFirstLine = false, isAfterLineComment = false;
	item->from = item->start;
	for (;;) {
		int before = at;
		Filler filler = skipFiller(text, &at);
		if (filler == COMMA || (filler == LINE_BREAK && (++breaks > 1 || !isPastFirstLine))) {
			item->from = item->start;
		}
		isPastFirstLine |= filler == LINE_BREAK;
		if (filler == SPACE || filler == LINE_BREAK) {
			continue;
		}
		if (item->from == item->start) {
			item->from = filler == COMMA ? item->start : before;
			item->startsLine = breaks > 0;
			item->followsLineComment = isAfterLineComment;
		}
		if (filler == NO_FILLER) {
			return;
		}
		breaks = 0;
		isAfterLineComment = filler == LINE_COMMENT;
	}
}

/* A comment after the comma belongs to the next item, if that is on the same line. */
static void findCommentsAfter(const char *text, Item *item)
{
	int at = item->to = item->end;
	item->comma = NO_COMMA;
	for (Filler filler; (filler = skipFiller(text, &at)) != NO_FILLER;) {
		item->comma = filler == COMMA ? at - 1 : item->comma;
		item->endsLine |= filler == LINE_BREAK;
		if (!item->endsLine && filler != SPACE) {
			item->to = at;
			item->endsInLineComment = filler == LINE_COMMENT;
		}
	}
	if (!item->endsLine && item->node->next) {
		item->to = item->comma + 1;
	}
}

Items documentItems(Arena *arena, const Document *document, const cJSON *container)
{
	Items items = {arenaAllocate(arena, (size_t)(cJSON_GetArraySize(container) + 1) * sizeof(Item))};
	int at = documentStart(document, container) + 1;
	for (const cJSON *node = container->child; node; node = node->next) {
		Item *item = &items.items[items.count++];
		*item = (Item){node, .start = sourceKeyAt(&document->source, node), .end = documentEnd(document, node)};
		findCommentsBefore(document->source.text, at, item);
		findCommentsAfter(document->source.text, item);
		item->followsLineComment |=
			items.count > 1 && item[-1].endsInLineComment && documentSpaceBefore(document, item->from) <= at;
		at = item->to;
	}
	return items;
}

const char *documentSlice(Arena *arena, const Document *document, int from, int to)
{
	return arenaText(arena, document->source.text + from, (size_t)(to - from));
}

const char *documentValue(Arena *arena, const Document *document, const cJSON *node)
{
	return documentSlice(arena, document, documentStart(document, node), documentEnd(document, node));
}

const char *documentIndent(Arena *arena, const Document *document, int offset)
{
	const Source *source = &document->source;
	const char *line = source->text + source->lineStarts.items[sourceLine(source, offset) - 1];
	return arenaText(arena, line, strspn(line, " \t"));
}

int documentSpaceBefore(const Document *document, int offset)
{
	while (offset > 0 && strchr(" \t\r\n", document->source.text[offset - 1])) {
		offset--;
	}
	return offset;
}

int documentLineBreaks(const Document *document, int from, int to)
{
	return sourceLine(&document->source, to) - sourceLine(&document->source, from);
}

static bool isAscii(const char *text)
{
	while (*text && !(*text & 0x80)) {
		text++;
	}
	return !*text;
}

const cJSON *memberNamed(const cJSON *object, const char *key)
{
	Arena arena = {0};
	const cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
	size_t length = 0;
	bool isPlain = isAscii(key) && textTrim(key, &length) == key && !key[length];
	while (member && !(isPlain && isAscii(member->string)
	                       ? textMeans(member->string, key)
	                       : strcmp(textFold(&arena, member->string), textFold(&arena, key)) == 0)) {
		member = member->next;
	}
	arenaFree(&arena);
	return member;
}

int jsonIndex(const cJSON *container, const cJSON *child)
{
	int index = 0;
	for (const cJSON *node = container->child; node != child; node = node->next) {
		index++;
	}
	return index;
}
