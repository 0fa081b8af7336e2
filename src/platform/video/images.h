/* The image files that draw lists refer to by index. They are decoded in the background, and scaled once. */
#pragma once

#include <stdbool.h>

typedef struct {
	const char *path; /* NULL draws nothing */
	int frames;
	float scale;
	int width, height;
	bool streamed; /* it is kept only while it is drawn or prefetched */
	bool enlarged; /* it may be drawn at several times its size */
} ImageSpec;

/* Replaces all images, but decodes no unchanged one again. The paths must last until the next call. */
void imagesDefine(const ImageSpec *specs, int count);
