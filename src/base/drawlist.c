#include "base/drawlist.h"

#include <assert.h>
#include <stdlib.h>

Color colorMix(Color from, Color to, float amount)
{
	return (Color){(uint8_t)mix(from.r, to.r, amount), (uint8_t)mix(from.g, to.g, amount),
	               (uint8_t)mix(from.b, to.b, amount), (uint8_t)mix(from.a, to.a, amount)};
}

Color colorVisible(Color color)
{
	const int darkest = 90, grey = (77 * color.r + 150 * color.g + 29 * color.b) >> 8;
	return grey < darkest ? colorMix(color, WHITE, fraction(darkest - grey, 255 - grey)) : color;
}

void drawBegin(DrawList *list, Box view)
{
	list->view = view;
	list->offset = (Vec){0};
	list->count = list->regions.count = 0;
	bufferClear(&list->text);
}

void drawRegion(DrawList *list, Box clip)
{
	assert(!POOL_IS_FULL(list->regions));
	list->regions.items[list->regions.count++] = (DrawRegion){clip, list->count};
}

int drawRegionEnd(const DrawList *list, int region)
{
	return region + 1 < list->regions.count ? list->regions.items[region + 1].first : list->count;
}

void drawEnlarge(DrawList *list, int first, Vec about, float factor)
{
	for (DrawItem *item = list->items + first; item < list->items + list->count; item++) {
		item->at = vecAlong(item->at, vecSub(item->at, about), factor - 1);
		item->size.x *= factor;
		item->size.y *= item->kind == DRAW_TEXT ? 1 : factor;
	}
}

void drawGrow(DrawList *list)
{
	list->capacity = maxInt(1024, list->capacity * 2);
	list->items = reallocate(list->items, (size_t)list->capacity * sizeof *list->items);
}

void drawFree(DrawList *list)
{
	free(list->items);
	bufferFree(&list->text);
	*list = (DrawList){0};
}

void drawTint(DrawItem *item, Color tint)
{
	if (tint.a) {
		tint = colorVisible(tint);
		item->color = (Color){tint.r, tint.g, tint.b, item->color.a};
		item->recolours = true;
	}
}

void drawRibbonJoint(DrawList *list, const DrawItem *style, Vec at, float width, bool goesOn)
{
	DrawItem *item = drawImage(list, (int)style->subject, at);
	item->kind = DRAW_RIBBON;
	item->size = (Vec){width, goesOn ? vecLength(vecSub(item->at, item[-1].at)) : 0};
	item->color = style->color;
	item->recolours = style->recolours;
	item->variant = goesOn;
}

void drawPrefetch(DrawList *list, int image)
{
	drawImage(list, image, (Vec){0})->kind = DRAW_PREFETCH;
}

DrawItem *drawFill(DrawList *list, Box box, Color color)
{
	DrawItem *item = drawImage(list, 0, boxCentre(box));
	item->kind = DRAW_FILL;
	item->size = (Vec){box.w, box.h};
	item->color = color;
	return item;
}

void drawFrame(DrawList *list, Box box, float width, Color color)
{
	drawFill(list, (Box){box.x, box.y, box.w, width}, color);
	drawFill(list, (Box){box.x, box.y + box.h - width, box.w, width}, color);
	drawFill(list, (Box){box.x, box.y + width, width, box.h - 2 * width}, color);
	drawFill(list, (Box){box.x + box.w - width, box.y + width, width, box.h - 2 * width}, color);
}

DrawItem *drawLine(DrawList *list, Vec from, Vec to, float width, Color color)
{
	Vec span = vecSub(to, from), centre = vecMix(from, to, 0.5F);
	float length = vecLength(span);
	DrawItem *item = drawFill(list, (Box){centre.x - width / 2, centre.y - length / 2, width, length}, color);
	item->facing = vecUnit(span);
	return item;
}

void drawCircle(DrawList *list, Vec centre, float radius, float width, Color color)
{
	int sides = clampInt((int)radius, 8, 32);
	Vec last = vecAlong(centre, DOWN, radius);
	for (int i = 1; i <= sides; i++) {
		Vec next = vecAlong(centre, vecFromAngle(360 * fraction(i, sides)), radius);
		drawLine(list, last, next, width, color);
		last = next;
	}
}

void drawText(DrawList *list, Vec at, TextStyle style, const char *format, ...)
{
	DrawItem *item = drawImage(list, (int)list->text.size, at);
	item->kind = DRAW_TEXT;
	item->size = (Vec){style.size, (float)style.align / 2};
	item->color = style.color;
	item->variant = (uint8_t)style.font;

	va_list arguments;
	va_start(arguments, format);
	bufferPrintList(&list->text, format, arguments);
	va_end(arguments);
	bufferAppend(&list->text, "", 1);
}
