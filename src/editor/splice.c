#include "editor/splice.h"

#include "base/vec.h"

#include <string.h>

typedef struct {
	int from, to;
	const char *text;
} Splice;

/* They must be in order. One with no text is skipped. */
static const char *apply(Arena *arena, const Document *document, const Splice *splices, int count)
{
	const Source *source = &document->source;
	Buffer out = {0};
	bufferAppend(&out, document->bytes, strlen(document->bytes) - (size_t)source->size);
	int at = 0;
	for (const Splice *splice = splices; splice < splices + count; splice++) {
		if (splice->text) {
			bufferAppend(&out, source->text + at, (size_t)(splice->from - at));
			bufferPrint(&out, "%s", splice->text);
			at = splice->to;
		}
	}
	bufferAppend(&out, source->text + at, (size_t)(source->size - at));
	const char *bytes = arenaText(arena, bufferText(&out), out.size);
	bufferFree(&out);
	return bytes;
}

const char *spliceText(Arena *arena, const Document *document, int from, int to, const char *text)
{
	return apply(arena, document, &(Splice){from, to, text}, 1);
}

static bool hasCommaBeside(const Item *item)
{
	return item->comma != NO_COMMA && item->comma < item->to;
}

Piece pieceOf(Arena *arena, const Document *document, const Item *item)
{
	int comma = hasCommaBeside(item) ? item->comma : item->to;
	int end = documentSpaceBefore(document, comma);
	return (Piece){documentSlice(arena, document, item->from, item->start),
	               documentSlice(arena, document, item->start, item->end),
	               arenaPrint(arena, "%s%s", documentSlice(arena, document, item->end, end),
	                          documentSlice(arena, document, minInt(comma + 1, item->to), item->to)),
	               documentIndent(arena, document, item->start), item->endsInLineComment};
}

const char *textReindent(Arena *arena, const char *text, const char *from, const char *to, const char *newline)
{
	Buffer out = {0};
	while (*text) {
		size_t length = strcspn(text, "\r\n");
		bufferAppend(&out, text, length);
		text += length;
		if (*text) {
			text += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
			bool shifts = *text != '\r' && *text != '\n' && strncmp(text, from, strlen(from)) == 0;
			bufferPrint(&out, "%s%s", newline, shifts ? to : "");
			text += shifts ? strlen(from) : 0;
		}
	}
	const char *kept = arenaPrint(arena, "%s", bufferText(&out));
	bufferFree(&out);
	return kept;
}

const char *documentValueUnindented(Arena *arena, const Document *document, const cJSON *node)
{
	return textReindent(arena, documentValue(arena, document, node),
	                    documentIndent(arena, document, documentStart(document, node)), "", "\n");
}

static const char *oneIndent(Arena *arena, const Document *document)
{
	const cJSON *first = document->source.root->child;
	const char *indent = first ? documentIndent(arena, document, sourceKeyAt(&document->source, first)) : "";
	return *indent ? indent : "  ";
}

static const char *deeperIndent(Arena *arena, const Document *document, const cJSON *container)
{
	return arenaPrint(arena, "%s%s", documentIndent(arena, document, documentStart(document, container)),
	                  oneIndent(arena, document));
}

static bool needsOwnLine(Piece piece)
{
	return piece.endsInLineComment || strpbrk(piece.before, "\r\n");
}

static const char *pieceText(Arena *arena, const Document *document, Piece piece, const char *indent, bool hasComma)
{
	const char *text = arenaPrint(arena, "%s%s%s%s", piece.before, piece.body, hasComma ? "," : "", piece.after);
	return textReindent(arena, text, piece.indent, indent, document->newline);
}

static const char *insertFirst(Arena *arena, const Document *document, const cJSON *container, Piece piece)
{
	int open = documentStart(document, container), close = documentEnd(document, container) - 1;
	int at = documentSpaceBefore(document, close);
	const char *outer = documentIndent(arena, document, open), *inner = deeperIndent(arena, document, container);
	bool isOpen = documentLineBreaks(document, at, close) > 0;
	bool holdsObjects = strchr(piece.body, '{') && !document->isCompact;
	if (isOpen || needsOwnLine(piece) || holdsObjects) {
		const char *text = pieceText(arena, document, piece, inner, false);
		return spliceText(arena, document, at, isOpen ? at : close,
		                  arenaPrint(arena, "%s%s%s%s%s", document->newline, inner, text,
		                             isOpen ? "" : document->newline, isOpen ? "" : outer));
	}
	const char *pad = cJSON_IsObject(container) && !document->isCompact ? " " : "";
	return spliceText(arena, document, at, close,
	                  arenaPrint(arena, "%s%s%s", pad, pieceText(arena, document, piece, outer, false), pad));
}

const char *spliceInsert(Arena *arena, const Document *document, const cJSON *container, int index, Piece piece)
{
	Items items = documentItems(arena, document, container);
	if (items.count == 0) {
		return insertFirst(arena, document, container, piece);
	}
	/* What comes before the first item says little of what comes between two. */
	const Item *model = &items.items[minInt(maxInt(index, 1), items.count - 1)];
	const Item *beside = &items.items[maxInt(index - 1, 0)];
	int space = documentSpaceBefore(document, model->from);
	bool breaks = model->startsLine || needsOwnLine(piece) || (index > 0 && beside->endsInLineComment);
	bool skipsLine = items.count > 1 && documentLineBreaks(document, space, model->from) > 1;
	bool isTight = items.count > 1 ? space == model->from : document->isCompact;
	const char *indent = model->startsLine               ? documentIndent(arena, document, model->from)
	                     : breaks && !beside->startsLine ? deeperIndent(arena, document, container)
	                                                     : documentIndent(arena, document, beside->start);
	const char *newLine = arenaPrint(arena, "%s%s", document->newline, indent);
	const char *gap = breaks    ? arenaPrint(arena, "%s%s", skipsLine ? document->newline : "", newLine)
	                  : isTight ? ""
	                            : " ";
	if (index == 0) {
		const char *text = arenaPrint(arena, "%s%s%s", needsOwnLine(piece) && !beside->startsLine ? newLine : "",
		                              pieceText(arena, document, piece, indent, true), gap);
		return spliceText(arena, document, beside->from, beside->from, text);
	}
	bool hasComma = hasCommaBeside(beside);
	const char *text = arenaPrint(arena, "%s%s%s", gap, pieceText(arena, document, piece, indent, hasComma),
	                              piece.endsInLineComment && !beside->endsLine ? newLine : "");
	Splice splices[] = {{beside->end, beside->end, hasComma ? NULL : ","}, {beside->to, beside->to, text}};
	return apply(arena, document, splices, COUNT_OF(splices));
}

/* An item takes the space on one side with it. The wider one stays, since it may set a heading apart. */
static bool takesSpaceAfter(const Document *document, const Item *item, bool isFirst, int before, int after)
{
	if (!item->node->next) {
		return false;
	}
	if (!item->startsLine || !item->endsLine) {
		return !item->endsLine && (isFirst || item->startsLine);
	}
	return isFirst || documentLineBreaks(document, before, item->from) > documentLineBreaks(document, item->to, after);
}

const char *spliceRemove(Arena *arena, const Document *document, const cJSON *container, int index)
{
	Items items = documentItems(arena, document, container);
	const Item *item = &items.items[index];
	const char *text = document->source.text;
	int before = documentSpaceBefore(document, item->from), after = item->to + (int)strspn(text + item->to, " \t\r\n");
	Splice cut = {before, item->to, ""};
	if (takesSpaceAfter(document, item, index == 0, before, after)) {
		cut = (Splice){item->from, after, ""};
	} else if (item->followsLineComment && !item->endsLine) {
		cut.from = item->from;
	} else if (items.count == 1 && !item->endsLine) {
		cut.to = after;
	}
	int earlier = index > 0 && item->comma == NO_COMMA ? item[-1].comma : NO_COMMA;
	Splice splices[] = {{earlier, earlier + 1, earlier == NO_COMMA ? NULL : ""},
	                    cut,
	                    {item->comma, item->comma + 1, item->comma >= item->to ? "" : NULL}};
	return apply(arena, document, splices, COUNT_OF(splices));
}

const char *spliceJoin(Arena *arena, const Document *document, const cJSON *list, const Document *other,
                       const cJSON *more)
{
	Items items = documentItems(arena, document, list);
	const Item *last = &items.items[maxInt(items.count - 1, 0)];
	int close = documentEnd(document, list) - 1, start = documentStart(other, more);
	const char *inside = documentSlice(arena, other, start + 1, documentEnd(other, more) - 1);
	inside = textReindent(arena, inside, documentIndent(arena, other, start),
	                      documentIndent(arena, document, documentStart(document, list)), document->newline);
	Splice splices[] = {{last->end, last->end, items.count > 0 && last->comma == NO_COMMA ? "," : NULL},
	                    {documentSpaceBefore(document, close), close,
	                     arenaPrint(arena, "%s%s", items.count > 0 ? document->newline : "", inside)}};
	return apply(arena, document, splices, COUNT_OF(splices));
}
