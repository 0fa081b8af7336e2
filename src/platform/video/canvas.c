#include "platform/video/canvas.h"

#include "base/random.h"
#include "platform/video/ribbon.h"

enum { MAX_REGIONS = COUNT_OF(((DrawList *)0)->regions.items), MOST_ITEMS_COMPARED = 1000 };

/* The scale past which an image looks better if it is drawn from its file's own pixels. */
#define SHARPER_FROM 1.2F

static struct {
	float zoom;
	Vec origin; /* where the field's corner is in the window */
	SDL_Point size;
	int quarterTurns, regionCount;
	SDL_Rect clips[MAX_REGIONS];
	uint64_t hashes[MAX_REGIONS];
} last;

void canvasInvalidate(void)
{
	last.regionCount = -1;
}

void canvasForget(void)
{
	imagesReset(last.zoom);
	fontsReset();
	canvasInvalidate();
}

static float snap(float value)
{
	return (float)(int)(value + 32768.5F) - 32768;
}

static Vec toWindow(Vec at)
{
	return vecAlong(last.origin, at, last.zoom);
}

static Color premultiplied(Color color, bool additive)
{
	if (color.a != 0xff) {
		color = (Color){(uint8_t)(color.r * color.a / 255), (uint8_t)(color.g * color.a / 255),
		                (uint8_t)(color.b * color.a / 255), color.a};
	}
	color.a = additive ? 0 : color.a;
	return color;
}

/* For an item that recolours: its colour becomes the tint, and only its opacity is left to multiply by. */
static void takeTint(const DrawItem *item, Color *color, Color *tint)
{
	*tint = (Color){item->color.r, item->color.g, item->color.b, 0xff};
	*color = premultiplied((Color){0xff, 0xff, 0xff, item->color.a}, item->additive);
}

static void placeText(Quad *quad, const DrawList *list, const DrawItem *item)
{
	int middle = 0;
	quad->picture = fontsRender((Font)item->variant, maxInt(4, (int)snap(item->size.x * last.zoom)),
	                            list->text.bytes + item->subject, &middle);
	if (quad->picture) {
		quad->size = (Vec){(float)quad->picture->width, (float)quad->picture->height};
		quad->centre =
			vecAdd(quad->centre, (Vec){quad->size.x * (0.5F - item->size.y), quad->size.y / 2 - (float)middle});
	}
}

static void placeImage(Quad *quad, const DrawItem *item)
{
	const Picture *picture = quad->picture = imagesGet(item->subject, item->variant);
	if (picture) {
		quad->flipped = item->size.x < 0;
		quad->size = (Vec){snap((float)picture->width * picture->magnify.x * fabsf(item->size.x)),
		                   snap((float)picture->height * picture->magnify.y * item->size.y)};
		if (picture->sharper && item->size.y > SHARPER_FROM) {
			quad->picture = picture->sharper;
		}
		if (item->recolours) {
			takeTint(item, &quad->color, &quad->tint);
		}
	}
}

/* Each edge is rounded by itself, so that fills which meet leave no seam. */
static void placeFill(Quad *quad, const DrawItem *item)
{
	Vec half = vecScale(item->size, last.zoom / 2), from = vecSub(quad->centre, half), to = vecAdd(quad->centre, half);
	if (item->size.x > 0 && item->size.y > 0) {
		quad->size = (Vec){maxFloat(1, snap(to.x) - snap(from.x)), maxFloat(1, snap(to.y) - snap(from.y))};
		quad->centre = quad->upright ? vecAlong((Vec){snap(from.x), snap(from.y)}, quad->size, 0.5F) : quad->centre;
	}
}

/* The whole ribbon that starts at that item. */
static void paintRibbon(const Renderer *renderer, const DrawList *list, const DrawItem *first)
{
	Ribbon ribbon = {renderer, {imagesGet(first->subject, 0), premultiplied(first->color, false)}};
	if (!ribbon.slice.picture) {
		return;
	}
	if (first->recolours) {
		takeTint(first, &ribbon.slice.color, &ribbon.slice.tint);
	}
	const DrawItem *joint = first;
	do {
		ribbonAdd(&ribbon, toWindow(joint->at), joint->size.x * last.zoom);
	} while (++joint < list->items + list->count && joint->kind == DRAW_RIBBON && joint->variant);
	ribbonEnd(&ribbon);
}

static void paintItem(const Renderer *renderer, const DrawList *list, const DrawItem *item, SDL_Rect clip)
{
	Quad quad = {.centre = toWindow(item->at),
	             .facing = item->facing,
	             .upright = item->facing.x == 0 && item->facing.y > 0,
	             .color = premultiplied(item->color, item->additive)};
	if (item->kind == DRAW_PREFETCH) {
		imagesPrefetch(item->subject);
	} else if (item->color.a == 0) {
		return;
	} else if (item->kind == DRAW_IMAGE) {
		placeImage(&quad, item);
	} else if (item->kind == DRAW_FILL) {
		placeFill(&quad, item);
	} else if (item->kind == DRAW_TEXT) {
		placeText(&quad, list, item);
	} else if (!item->variant) {
		paintRibbon(renderer, list, item);
	}
	Vec half = vecScale(quad.size, 0.5F), reach = quad.upright ? half : (Vec){half.x + half.y, half.x + half.y};
	Box near = {(float)clip.x - reach.x, (float)clip.y - reach.y, (float)clip.w + 2 * reach.x,
	            (float)clip.h + 2 * reach.y};
	if (quad.size.x < 1 || quad.size.y < 1 || !boxHolds(near, quad.centre)) {
		return;
	}
	if (quad.upright) {
		quad.centre = vecAdd((Vec){snap(quad.centre.x - half.x), snap(quad.centre.y - half.y)}, half);
	}
	renderer->draw(&quad);
}

static SDL_Rect clipOf(const DrawRegion *region)
{
	Box box = region->clip;
	Vec from = toWindow((Vec){box.x, box.y}), to = toWindow((Vec){box.x + box.w, box.y + box.h});
	SDL_Rect clip = {(int)snap(from.x), (int)snap(from.y), (int)(snap(to.x) - snap(from.x)),
	                 (int)(snap(to.y) - snap(from.y))};
	SDL_Rect inside = {0};
	return SDL_IntersectRect(&clip, &(SDL_Rect){0, 0, last.size.x, last.size.y}, &inside) ? inside : (SDL_Rect){0};
}

/* 0 for a region so busy that it has surely changed. */
static uint64_t hashRegion(const DrawList *list, int region)
{
	int first = list->regions.items[region].first, end = drawRegionEnd(list, region);
	uint64_t hash = 1;
	for (int i = first; i < end && end - first <= MOST_ITEMS_COMPARED; i++) {
		DrawItem item = list->items[i];
		if (item.kind == DRAW_TEXT) {
			hash = hashText(hash, list->text.bytes + item.subject);
			item.subject = 0;
		}
		hash = hashBytes(hash, &item, sizeof item);
	}
	return end - first <= MOST_ITEMS_COMPARED ? hash : 0;
}

/* Returns a bit for each region that must be drawn: those that changed, and all that overlap them. */
static unsigned findChanges(const DrawList *list)
{
	int count = list->regions.count;
	unsigned all = (1U << count) - 1, changed = count == last.regionCount ? 0 : all;
	last.regionCount = count;
	for (int i = 0; i < count; i++) {
		SDL_Rect clip = clipOf(&list->regions.items[i]);
		uint64_t hash = hashRegion(list, i);
		if (!SDL_RectEquals(&clip, &last.clips[i])) {
			changed = all;
		} else if (hash == 0 || hash != last.hashes[i]) {
			changed |= 1U << i;
		}
		last.clips[i] = clip;
		last.hashes[i] = hash;
	}
	for (unsigned before = 0; before != changed;) {
		before = changed;
		for (int pair = 0; pair < count * count; pair++) {
			if (changed >> pair / count & 1 &&
			    SDL_HasIntersection(&last.clips[pair / count], &last.clips[pair % count])) {
				changed |= 1U << pair % count;
			}
		}
	}
	return changed;
}

static void fitView(Box view, SDL_Point size, int quarterTurns)
{
	float zoom = (float)size.y / view.h;
	if (fabsf(zoom - last.zoom) > zoom * 1e-4F) {
		last.zoom = zoom;
		canvasForget();
	}
	if (size.x != last.size.x || size.y != last.size.y || quarterTurns != last.quarterTurns) {
		canvasInvalidate();
	}
	last.size = size;
	last.quarterTurns = quarterTurns;
	last.origin = (Vec){-view.x * last.zoom, -view.y * last.zoom};
}

bool canvasPaint(const Renderer *renderer, const DrawList *list, SDL_Point size, int quarterTurns,
                 SDL_Surface **capture)
{
	fitView(list->view, size, quarterTurns);
	imagesTakeArrival();
	if (last.regionCount < 0) {
		imagesHurry(list);
	}
	unsigned changed = findChanges(list);
	changed = capture || (changed && !renderer->keepsPixels) ? ~0U : changed;
	if (!changed) {
		return false;
	}
	if (!renderer->begin(size, quarterTurns)) {
		canvasInvalidate();
		return false;
	}
	SDL_Rect painted[MAX_REGIONS];
	int count = 0;
	for (int region = 0; region < list->regions.count; region++) {
		SDL_Rect clip = last.clips[region];
		if (changed >> region & 1 && !SDL_RectEmpty(&clip)) {
			painted[count++] = clip;
			renderer->clip(clip);
			for (int i = list->regions.items[region].first, end = drawRegionEnd(list, region); i < end; i++) {
				paintItem(renderer, list, &list->items[i], clip);
			}
		}
	}
	if (capture) {
		*capture = renderer->capture();
	}
	if (changed == ~0U || changed == (1U << list->regions.count) - 1) {
		painted[0] = (SDL_Rect){0, 0, size.x, size.y};
		count = 1;
	}
	renderer->present(painted, count);
	imagesEndFrame();
	fontsEndFrame();
	return true;
}
