/* A parsed JSON text, and where each of its items lies, with the comments that belong to it. */
#pragma once

#include "content/json/source.h"

/* It lives in one arena, but must be closed too. Offsets are into `source.text`, which has no byte-order mark. */
typedef struct {
	const char *bytes;
	Source source; /* its root is NULL if the text doesn't parse */
	const char *newline;
	bool isCompact; /* it has no spaces after its colons */
} Document;

/* `errors` may be NULL. */
Document documentParse(Arena *arena, const char *path, const char *bytes, Errors *errors);
void documentClose(Document *document);

enum { NO_COMMA = -1 };

/* An item of a list, or a key with its value. */
typedef struct {
	const cJSON *node;
	int from, start, end, to; /* the item is from `start` to `end`; the wider span has its comments */
	int comma;                /* the one after it, which is beyond `to` if it is on a later line */
	bool startsLine, endsLine;
	bool followsLineComment, endsInLineComment;
} Item;

typedef LIST(Item) Items;

Items documentItems(Arena *arena, const Document *document, const cJSON *container);
int documentStart(const Document *document, const cJSON *node);
int documentEnd(const Document *document, const cJSON *node);
const char *documentSlice(Arena *arena, const Document *document, int from, int to);
const char *documentValue(Arena *arena, const Document *document, const cJSON *node);
/* That of the line which holds the offset. */
const char *documentIndent(Arena *arena, const Document *document, int offset);
/* Where the white space that ends at the offset starts. */
int documentSpaceBefore(const Document *document, int offset);
int documentLineBreaks(const Document *document, int from, int to);

/* Matches as the loader does. NULL if `object` is no object, or lacks the key. */
const cJSON *memberNamed(const cJSON *object, const char *key);
int jsonIndex(const cJSON *container, const cJSON *child);

static inline bool jsonIsContainer(const cJSON *node)
{
	return cJSON_IsArray(node) || cJSON_IsObject(node);
}
