/* Private to platform/: finding the font that has a character. Only this knows where a system keeps its fonts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
	TYPEFACE_SANS,
	TYPEFACE_MONO,
	TYPEFACE_JAPANESE,
	TYPEFACE_KOREAN,
	TYPEFACE_CHINESE, /* or what the player's own language makes of Chinese characters */
	TYPEFACE_EMOJI,
	TYPEFACE_COUNT
} Typeface;

/* It lasts until the program ends, and the same font always has the same `path` pointer. */
typedef struct {
	const char *path; /* NULL for one that only the system can draw with */
	int index;        /* in a file of several fonts; with no path, its Typeface */
	bool isBitmap;    /* it comes in one size, as colour emoji do */
} FontFile;

static inline bool fontFileIs(FontFile a, FontFile b)
{
	return a.path == b.path && a.index == b.index;
}

/* The game's display font. */
FontFile fontFileOwn(void);
/* DejaVu Sans or Sans Mono from the game's fonts/, where a package puts them. The path is NULL if neither has it. */
FontFile fontFileBundled(Typeface typeface, int32_t character);
/* The system's font that is most like that typeface and has the character. If none has, the game's own. */
FontFile fontFileWith(Typeface typeface, int32_t character);
