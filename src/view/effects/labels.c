#include "view/effects/labels.h"

#include "platform/text/fonts.h"

static void beginNext(Labels *labels)
{
	labels->first = labels->list->count;
	labels->firstText = labels->list->text.size;
}

void labelsBegin(Labels *labels, DrawList *list)
{
	labels->list = list;
	labels->taken.count = 0;
	beginNext(labels);
}

/* It has no width unless the item is text that shows. */
static Box boundsOf(const DrawList *list, const DrawItem *item)
{
	if (item->kind != DRAW_TEXT || item->color.a == 0) {
		return (Box){0};
	}
	float size = item->size.x,
		  width = textWidth((TextStyle){(Font)item->variant, size}, list->text.bytes + item->subject);
	return (Box){item->at.x - width * item->size.y, item->at.y - size / 2, width, size};
}

void labelsReserve(Labels *labels, Box box)
{
	if (box.w > 0 && !POOL_IS_FULL(labels->taken)) {
		labels->taken.items[labels->taken.count++] = box;
	}
}

static bool isFree(const Labels *labels, Box box)
{
	EACH (const Box, taken, labels->taken) {
		if (boxesMeet(*taken, box)) {
			return false;
		}
	}
	return !POOL_IS_FULL(labels->taken);
}

static void reserveTexts(Labels *labels)
{
	for (int i = labels->first; i < labels->list->count; i++) {
		labelsReserve(labels, boundsOf(labels->list, &labels->list->items[i]));
	}
}

static void takeBack(Labels *labels)
{
	labels->list->count = labels->first;
	labels->list->text.size = labels->firstText;
}

void labelsFix(Labels *labels)
{
	reserveTexts(labels);
	beginNext(labels);
}

void labelsKeepRoom(Labels *labels)
{
	reserveTexts(labels);
	takeBack(labels);
}

void labelsBeginOver(Labels *labels, DrawList *list)
{
	labelsBegin(labels, list);
	labels->first = list->regions.items[list->regions.count - 1].first;
	labelsFix(labels);
}

void labelsPlace(Labels *labels, Vec step, int moves)
{
	DrawList *list = labels->list;
	Box box = {0};
	for (int i = labels->first; i < list->count; i++) {
		Box text = boundsOf(list, &list->items[i]);
		box = text.w == 0 ? box : box.w == 0 ? text : boxJoined(box, text);
	}
	for (; box.w > 0 && !isFree(labels, box); moves--) {
		if (moves == 0) {
			takeBack(labels);
			return;
		}
		box.x += step.x;
		box.y += step.y;
		for (int i = labels->first; i < list->count; i++) {
			list->items[i].at = vecAdd(list->items[i].at, step);
		}
	}
	labelsReserve(labels, box);
	beginNext(labels);
}
