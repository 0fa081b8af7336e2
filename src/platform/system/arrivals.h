/* On the web, most of the game's pictures and sounds arrive while it is being played. Until then a picture's file is a
 * smaller copy of it, and a sound's is empty. On a desktop nothing is ever awaited. */
#pragma once

#include <stdbool.h>

bool fileIsAwaited(const char *path);
/* The same, but a file that is awaited is also fetched next. */
bool fileHurry(const char *path);
/* The size that an awaited picture will have. */
void fileAwaitedSize(const char *path, int *width, int *height);
/* It grows whenever a file arrives. */
int fileArrivals(void);
