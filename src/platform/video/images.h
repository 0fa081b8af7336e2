/* The image files that draw lists refer to by index. They are decoded in the background, and scaled once. */
#pragma once

#include "base/plainshape.h"

#include <stdbool.h>

typedef struct {
	const char *path; /* NULL draws `plain`, or else nothing */
	int frames;
	float scale;
	int width, height;
	bool streamed; /* it is kept only while it is drawn or prefetched */
	bool enlarged; /* it may be drawn at several times its size */
	PlainShape plain;
} ImageSpec;

/* Replaces all images, but decodes no unchanged one again. The paths must last until the next call. */
void imagesDefine(const ImageSpec *specs, int count);
/* There is room for one more image, such as a mod's picture in a menu. This replaces it, and returns its index. Its
 * path is copied, and it lasts until either function is called again. */
int imagesDefineGuest(ImageSpec spec);
/* Lets the next frame show before its images are decoded. They fade in as they become ready. */
void imagesFadeInFirst(void);
