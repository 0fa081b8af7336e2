/* What differs between the world's scripts: what a reader takes for one letter, where lines break, and direction. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The bytes of the first grapheme: a letter with its marks, or a whole emoji. */
size_t graphemeSize(const char *text);
/* The bytes of all the graphemes that lie within the first `size` bytes. */
size_t wholeGraphemes(const char *text, size_t size);
/* Whether the first grapheme is meant as a coloured picture. */
bool graphemeIsEmoji(const char *text);

/* Where to end a line with room for that many bytes, none a newline. It takes one grapheme even if that doesn't fit. */
size_t lineEnd(const char *text, size_t room);
/* Goes by the first letter that has a direction, up to a newline. */
bool readsRightToLeft(const char *text);

/* Takes two columns, as Chinese, Japanese and Korean do. */
bool characterIsWide(int32_t character);
/* Only steers its neighbours, as a joiner or a direction mark does. */
bool characterIsUnseen(int32_t character);
