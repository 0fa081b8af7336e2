/* One frame's picture as plain data: the rules and the view append, a renderer consumes.
 * Coordinates are the field's (0, 0 to 800, 900); the side panels lie to its left and right. */
#pragma once

#include "base/memory.h"
#include "base/vec.h"

#include <stdint.h>

typedef struct {
	uint8_t r, g, b, a;
} Color;

#define RGB(hex)                                                                                                       \
	{                                                                                                                  \
		(hex) >> 16 & 0xff, (hex) >> 8 & 0xff, (hex)&0xff, 0xff                                                        \
	}
#define WHITE ((Color)RGB(0xffffff))
#define BLACK ((Color)RGB(0x000000))

static inline Color faded(Color color, float opacity)
{
	color.a = (uint8_t)((float)color.a * clampFloat(opacity, 0, 1));
	return color;
}

Color colorMix(Color from, Color to, float amount);
/* The same colour, with white mixed in if it is too dark to show against space. */
Color colorVisible(Color color);

typedef enum { FONT_DISPLAY, FONT_BODY, FONT_MONO, FONT_COUNT } Font;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
	Font font;
	float size;
	Color color;
	Align align;
} TextStyle;

typedef enum { DRAW_IMAGE, DRAW_FILL, DRAW_TEXT, DRAW_PREFETCH, DRAW_RIBBON } DrawKind;

/* Has no padding, so that frames can be compared by their bytes. */
typedef struct {
	Vec at;     /* the centre; for text, the anchor at half the height of a capital */
	Vec size;   /* an image's scale (negative x flips it), a fill's extent, text's size and alignment, or a ribbon's
	             * width and its length from the joint before */
	Vec facing; /* where the item's own "down" points */
	Color color;
	uint32_t subject; /* the image, or where the text starts in DrawList.text */
	uint8_t variant;  /* the frame, the font, or whether a ribbon's joint goes on from the item before */
	uint8_t kind, additive;
	uint8_t recolours; /* the colour stands in for the image's own, and doesn't multiply it; see drawTint */
} DrawItem;

/* A clipped run of items. One that no earlier region covers must paint all of its box, since a renderer may
 * keep last frame's pixels and skip the regions that haven't changed. */
typedef struct {
	Box clip;
	int first;
} DrawRegion;

enum { MAX_DRAW_REGIONS = 16 };

typedef struct DrawList {
	Box view;   /* what the window shows */
	Vec offset; /* added to each new item */
	DrawItem *items;
	int count, capacity;
	POOL(DrawRegion, MAX_DRAW_REGIONS) regions;
	Buffer text;
} DrawList;

void drawBegin(DrawList *list, Box view);
void drawRegion(DrawList *list, Box clip);
int drawRegionEnd(const DrawList *list, int region);
/* Enlarges the items from `first` on, away from that point. */
void drawEnlarge(DrawList *list, int first, Vec about, float factor);
void drawGrow(DrawList *list);
void drawFree(DrawList *list);

/* The item can be changed until the next is added. */
static inline DrawItem *drawCopy(DrawList *list, const DrawItem *model, Vec at)
{
	if (list->count == list->capacity) {
		drawGrow(list);
	}
	DrawItem *item = &list->items[list->count++];
	*item = *model;
	item->at = vecAdd(at, list->offset);
	return item;
}

static inline DrawItem *drawImage(DrawList *list, int image, Vec at)
{
	return drawCopy(list, &(DrawItem){.size = {1, 1}, DOWN, WHITE, (uint32_t)image, .kind = DRAW_IMAGE}, at);
}

/* Gives an image another colour, but leaves its white and black alone, so a bullet keeps its core and its rim. A dark
 * tint is made light enough to show. One whose alpha is 0 does nothing. */
void drawTint(DrawItem *item, Color tint);
/* A ribbon is a smooth band through a run of joints, with round ends. It takes its image, colour and tint from `style`.
 * The right half of the image's middle row runs from the ribbon's middle to each edge. */
void drawRibbonJoint(DrawList *list, const DrawItem *style, Vec at, float width, bool goesOn);
/* Says that an image will be needed soon, so that it can be decoded in the background. */
void drawPrefetch(DrawList *list, int image);
DrawItem *drawFill(DrawList *list, Box box, Color color);
void drawFrame(DrawList *list, Box box, float width, Color color);
DrawItem *drawLine(DrawList *list, Vec from, Vec to, float width, Color color);
void drawCircle(DrawList *list, Vec centre, float radius, float width, Color color);
void drawText(DrawList *list, Vec at, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);
