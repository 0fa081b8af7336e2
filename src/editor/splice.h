/* The smallest changes to a document's text. Each returns all of its new bytes. */
#pragma once

#include "editor/document.h"

/* An item on its way to a new place. */
typedef struct {
	const char *before, *body, *after; /* the first and last are its comments */
	const char *indent;                /* that of the line which it was on */
	bool endsInLineComment;
} Piece;

Piece pieceOf(Arena *arena, const Document *document, const Item *item);
/* The text with the indent of its later lines changed, and the given line ends. */
const char *textReindent(Arena *arena, const char *text, const char *from, const char *to, const char *newline);

/* As it would be written at the left margin. */
const char *documentValueUnindented(Arena *arena, const Document *document, const cJSON *node);

const char *spliceText(Arena *arena, const Document *document, int from, int to, const char *text);
const char *spliceInsert(Arena *arena, const Document *document, const cJSON *container, int index, Piece piece);
const char *spliceRemove(Arena *arena, const Document *document, const cJSON *container, int index);
/* Adds all that is between the brackets of another document's list. */
const char *spliceJoin(Arena *arena, const Document *document, const cJSON *list, const Document *other,
                       const cJSON *more);
