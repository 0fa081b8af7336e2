/* The values that a key can be given by picking one. */
#pragma once

#include "screens/editor/inspector/entries.h"

typedef struct {
	const char *text;
	const Sprite *picture;
	bool isOwn; /* The mod defines it. */
} Offer;

typedef LIST(Offer) Offers;

/* Names, choices, colours or files. Other kinds of field have none. */
Offers offersFor(const Tree *tree, const Field *field);
/* False unless the text is like "#4fd2ff". */
bool colorFromText(const char *text, Color *color);
