#include "editor/style.h"

#include "base/vec.h"
#include "editor/project.h"

#include <string.h>

typedef struct {
	const char *afterOpen, *afterComma, *colon, *beforeClose;
} Spacing;

/* Spaces that line up columns count as one. */
static const char *spaceBefore(Arena *arena, const Document *document, int offset)
{
	int from = documentSpaceBefore(document, offset);
	if (documentLineBreaks(document, from, offset) > 0) {
		return arenaPrint(arena, "\n%s", documentIndent(arena, document, offset));
	}
	return from < offset ? " " : "";
}

static Spacing spacingOf(Arena *arena, const Document *document, const cJSON *model, bool isObject)
{
	const char *space = document->isCompact ? "" : " ", *pad = isObject ? space : "";
	Spacing spacing = {pad, space, document->isCompact ? ":" : ": ", pad};
	Items items = model ? documentItems(arena, document, model) : (Items){0};
	if (items.count == 0) {
		return spacing;
	}
	const Item *last = &items.items[items.count - 1];
	spacing.afterOpen = spaceBefore(arena, document, items.items[0].from);
	if (items.count > 1 || last->startsLine) {
		spacing.afterComma = spaceBefore(arena, document, last->from);
	}
	spacing.beforeClose = arenaPrint(arena, "%s%s", last->comma == NO_COMMA ? "" : ",",
	                                 spaceBefore(arena, document, documentEnd(document, model) - 1));
	int value = documentStart(document, last->node), colon = documentSpaceBefore(document, value) - 1;
	if (isObject && document->source.text[colon] == ':') {
		bool isSpacedBefore = strncmp(document->source.text + colon - 2, "\" ", 2) == 0;
		spacing.colon = arenaPrint(arena, "%s:%s", isSpacedBefore ? " " : "", colon + 1 < value ? " " : "");
	}
	return spacing;
}

static void print(Buffer *out, Arena *arena, const Document *document, const cJSON *model, const Document *given,
                  const cJSON *node)
{
	bool isObject = cJSON_IsObject(node);
	if (!node->child) {
		bufferPrint(out, "%s", documentValue(arena, given, node));
		return;
	}
	model = model && model->type == node->type && model->child ? model : NULL;
	Spacing spacing = spacingOf(arena, document, model, isObject);
	bufferPrint(out, "%s%s", isObject ? "{" : "[", spacing.afterOpen);
	for (const cJSON *child = node->child; child; child = child->next) {
		if (isObject) {
			bufferPrint(out, "%s%s", jsonString(arena, child->string), spacing.colon);
		}
		const cJSON *inner = isObject ? memberNamed(model, child->string) : model ? model->child : NULL;
		print(out, arena, document, inner, given, child);
		bufferPrint(out, "%s%s", child->next ? "," : "", child->next ? spacing.afterComma : spacing.beforeClose);
	}
	bufferPrint(out, "%s", isObject ? "}" : "]");
}

Piece styleValue(Arena *arena, const Document *document, const cJSON *model, const Document *given)
{
	Piece piece = {"", documentValue(arena, given, given->source.root), "", ""};
	if (!strpbrk(piece.body, "\r\n") && !strstr(piece.body, "/*")) {
		Buffer out = {0};
		print(&out, arena, document, model, given, given->source.root);
		piece.body = arenaText(arena, out.bytes, out.size);
		piece.indent = model ? documentIndent(arena, document, documentStart(document, model)) : "";
		bufferFree(&out);
	}
	return piece;
}

Piece styleItem(Arena *arena, const Document *document, const cJSON *container, int index, const char *key,
                const Document *given)
{
	Piece piece = styleValue(arena, document, cJSON_GetArrayItem(container, maxInt(index - 1, 0)), given);
	if (key) {
		piece.body = arenaPrint(arena, "%s%s%s", jsonString(arena, key),
		                        spacingOf(arena, document, container, true).colon, piece.body);
	}
	return piece;
}
