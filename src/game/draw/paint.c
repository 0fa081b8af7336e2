#include "game/draw/paint.h"

enum { MOST_PIXELS = 40000000, MOST_ITEMS = 300000 };
/* A picture the size of an ordinary bullet counts only as an item, so a full pool of those is always drawn. */
enum { FREE_PIXELS = 400 };
/* The CPU renderer resamples a large picture each time that it is turned or scaled, which is this much slower. */
enum { RESAMPLING = 8, LARGE_TURNED = 90, LARGE_SCALED = 180, LARGE_UNSCALED = 2048 };
/* It fills a ribbon a pixel at a time. */
enum { RIBBON_COST = 3 };

Paint paintBegin(const Scene *scene)
{
	return (Paint){scene->list->count, scene->list->count};
}

static float pixelsOf(const DrawItem *item, Vec size, Box view)
{
	float side = maxFloat(size.x, size.y);
	if (!boxHolds(boxGrown(view, side), item->at)) {
		return 0;
	}
	bool isTurned = item->facing.x != 0 || item->facing.y <= 0;
	bool isScaled = item->kind == DRAW_IMAGE && (item->size.x != 1 || item->size.y != 1);
	bool isResampled = side > (float)(isTurned ? LARGE_TURNED : isScaled ? LARGE_SCALED : LARGE_UNSCALED);
	return minFloat(size.x * size.y, view.w * view.h) * (isResampled ? RESAMPLING : 1);
}

/* With a share for its rounded corner. */
static float pixelsOfRibbon(const DrawItem *item, Box view)
{
	float width = item->size.x, length = item->size.y + width / 4;
	return boxHolds(boxGrown(view, width + length), item->at) ? width * length * RIBBON_COST : 0;
}

static void countNewItems(const Scene *scene, Paint *paint)
{
	const DrawList *list = scene->list;
	const Sprite *const *sprites = (const Sprite *const *)scene->content->defs[SECTION_SPRITES].items, *known = NULL;
	Vec knownSize = {0};
	for (const DrawItem *item = list->items + paint->counted; item < list->items + list->count; item++) {
		Vec size = item->kind == DRAW_FILL ? item->size : (Vec){0};
		if (item->kind == DRAW_IMAGE) {
			if (sprites[item->subject] != known) {
				known = sprites[item->subject];
				knownSize = spriteSize(known);
			}
			size = (Vec){knownSize.x * fabsf(item->size.x), knownSize.y * item->size.y};
		} else if (item->kind == DRAW_RIBBON) {
			paint->pixels += pixelsOfRibbon(item, list->view);
		}
		if (size.x * size.y > FREE_PIXELS) {
			paint->pixels += maxFloat(0, pixelsOf(item, size, list->view) - FREE_PIXELS);
		}
	}
	paint->counted = list->count;
}

bool paintKeep(const Scene *scene, Paint *paint)
{
	if (scene->list->count > paint->counted) {
		countNewItems(scene, paint);
	}
	bool fits = paint->pixels <= MOST_PIXELS && paint->counted - paint->first <= MOST_ITEMS;
	scene->list->count = fits ? paint->counted : paint->first;
	return fits;
}
