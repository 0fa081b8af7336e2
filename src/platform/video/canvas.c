#include "platform/video/canvas.h"

#include "base/random.h"
#include "platform/video/ribbon.h"

enum { MOST_ITEMS_COMPARED = 1000, MOST_AT_ONCE = 256 };

/* The scale past which an image looks better if it is drawn from its file's own pixels. */
#define SHARPER_FROM 1.2F
/* In pixels. Sizes and places are cut down to the first, which fits an int. An upright fill is cut down to the second,
 * which is past any window and within canvasSnap's range. */
#define FARTHEST 1e7F
#define FARTHEST_EDGE 32000.0F
#define EVERYTHING (~0U)

static struct {
	float zoom;
	Vec origin; /* where the field's corner is in the window */
	SDL_Point size;
	int quarterTurns, regionCount;
	SDL_Rect clips[MAX_DRAW_REGIONS];
	uint64_t hashes[MAX_DRAW_REGIONS];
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
	return (float)canvasSnap(value);
}

static Vec snapWithin(Vec at, float limit)
{
	return (Vec){snap(clampFloat(at.x, -limit, limit)), snap(clampFloat(at.y, -limit, limit))};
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

static void placeText(Quad *quad, Vec *centre, const DrawList *list, const DrawItem *item)
{
	int middle = 0;
	quad->picture = fontsRender((Font)item->variant, maxInt(4, (int)snap(item->size.x * last.zoom)),
	                            list->text.bytes + item->subject, &middle);
	if (quad->picture) {
		quad->size = (Vec){(float)quad->picture->width, (float)quad->picture->height};
		*centre = vecAdd(*centre, (Vec){quad->size.x * (0.5F - item->size.y), quad->size.y / 2 - (float)middle});
	}
}

static void placeImage(Quad *quad, const DrawItem *item)
{
	float opacity = imagesOpacity(item->subject);
	const Picture *picture = quad->picture = opacity > 0 ? imagesGet(item->subject, item->variant) : NULL;
	if (picture) {
		quad->flipped = item->size.x < 0;
		quad->size = snapWithin((Vec){(float)picture->width * picture->magnify.x * fabsf(item->size.x),
		                              (float)picture->height * picture->magnify.y * item->size.y},
		                        FARTHEST);
		if (picture->sharper && item->size.y > SHARPER_FROM) {
			quad->picture = picture->sharper;
		}
		if (item->recolours) {
			takeTint(item, &quad->color, &quad->tint);
		}
		quad->color = opacity < 1 ? colorMix((Color){0}, quad->color, opacity) : quad->color;
	}
}

/* Each edge is rounded by itself, so that fills which meet leave no seam. */
static void placeFill(Quad *quad, Vec *centre, const DrawItem *item)
{
	float limit = quad->upright ? FARTHEST_EDGE : FARTHEST;
	Vec half = vecScale(item->size, last.zoom / 2);
	Vec from = snapWithin(vecSub(*centre, half), limit), to = snapWithin(vecAdd(*centre, half), limit);
	if (item->size.x > 0 && item->size.y > 0) {
		quad->size = (Vec){maxFloat(1, to.x - from.x), maxFloat(1, to.y - from.y)};
		*centre = quad->upright ? vecAlong(from, quad->size, 0.5F) : *centre;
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

static bool isUpright(const DrawItem *item)
{
	return item->facing.x == 0 && item->facing.y > 0;
}

static bool isSameImage(const DrawItem *a, const DrawItem *b)
{
	const size_t look = offsetof(DrawItem, color);
	return a->kind == DRAW_IMAGE && memcmp((const char *)a + look, (const char *)b + look, sizeof *a - look) == 0 &&
	       a->size.x == b->size.x && a->size.y == b->size.y && isUpright(a) == isUpright(b);
}

/* Where a quad's centre must be for any of it to show. */
static Box reachOf(const Quad *quad, SDL_Rect clip)
{
	Vec half = vecScale(quad->size, 0.5F), reach = quad->upright ? half : (Vec){half.x + half.y, half.x + half.y};
	return (Box){(float)clip.x - reach.x, (float)clip.y - reach.y, (float)clip.w + 2 * reach.x,
	             (float)clip.h + 2 * reach.y};
}

/* Paints the first item, whose centre is given, and those after it that differ only in their place, as bullets do.
 * Returns the next item. */
static const DrawItem *paintAlike(const Renderer *renderer, Quad quad, Vec centre, const DrawItem *first,
                                  const DrawItem *end, SDL_Rect clip)
{
	const Box near = reachOf(&quad, clip);
	const Vec half = vecScale(quad.size, 0.5F);
	const DrawItem *item = first;
	Place places[MOST_AT_ONCE];
	int count = 0;
	for (;; centre = toWindow(item->at)) {
		if (boxHolds(near, centre)) {
			places[count++] =
				(Place){quad.upright ? vecAdd((Vec){snap(centre.x - half.x), snap(centre.y - half.y)}, half) : centre,
			            item->facing};
		}
		if (++item == end || count == MOST_AT_ONCE || !isSameImage(first, item)) {
			break;
		}
	}
	if (count > 0) {
		renderer->draw(&quad, places, count);
	}
	return item;
}

/* Returns the next item to paint. */
static const DrawItem *paintItem(const Renderer *renderer, const DrawList *list, const DrawItem *item,
                                 const DrawItem *end, SDL_Rect clip)
{
	Quad quad = {.upright = isUpright(item), .color = premultiplied(item->color, item->additive)};
	Vec centre = toWindow(item->at);
	if (item->kind == DRAW_PREFETCH) {
		imagesPrefetch(item->subject);
	} else if (item->color.a == 0) {
		return item + 1;
	} else if (item->kind == DRAW_IMAGE) {
		placeImage(&quad, item);
	} else if (item->kind == DRAW_FILL) {
		placeFill(&quad, &centre, item);
	} else if (item->kind == DRAW_TEXT) {
		placeText(&quad, &centre, list, item);
	} else if (!item->variant) {
		paintRibbon(renderer, list, item);
	}
	return quad.size.x < 1 || quad.size.y < 1 ? item + 1 : paintAlike(renderer, quad, centre, item, end, clip);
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

/* A bit for each region that shares pixels with that one, itself included. */
static unsigned overlapping(int region)
{
	unsigned found = 1U << region;
	for (int i = 0; i < last.regionCount; i++) {
		found |= (unsigned)SDL_HasIntersection(&last.clips[region], &last.clips[i]) << i;
	}
	return found;
}

/* Returns a bit for each region that must be drawn: those that changed, and all that overlap them. If the regions
 * themselves have changed, it is EVERYTHING. */
static unsigned findChanges(const DrawList *list)
{
	int count = list->regions.count;
	unsigned changed = count == last.regionCount ? 0 : EVERYTHING;
	last.regionCount = count;
	for (int i = 0; i < count; i++) {
		SDL_Rect clip = clipOf(&list->regions.items[i]);
		uint64_t hash = hashRegion(list, i);
		if (!SDL_RectEquals(&clip, &last.clips[i])) {
			changed = EVERYTHING;
		} else if (hash == 0 || hash != last.hashes[i]) {
			changed |= 1U << i;
		}
		last.clips[i] = clip;
		last.hashes[i] = hash;
	}
	for (unsigned before = 0; before != changed;) {
		before = changed;
		for (int i = 0; i < count; i++) {
			changed |= changed >> i & 1 ? overlapping(i) : 0;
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
	changed = capture || (changed && !renderer->keepsPixels) ? EVERYTHING : changed;
	if (!changed) {
		return false;
	}
	if (!renderer->begin(size, quarterTurns)) {
		canvasInvalidate();
		return false;
	}
	for (int region = 0; region < list->regions.count; region++) {
		SDL_Rect clip = last.clips[region];
		if (changed >> region & 1 && !SDL_RectEmpty(&clip)) {
			renderer->clip((PaintedRegion){clip, region, changed != EVERYTHING && overlapping(region) == 1U << region});
			for (int i = list->regions.items[region].first, end = drawRegionEnd(list, region); i < end;) {
				i = (int)(paintItem(renderer, list, &list->items[i], &list->items[end], clip) - list->items);
			}
		}
	}
	if (capture) {
		*capture = renderer->capture();
	}
	renderer->present();
	imagesEndFrame();
	fontsEndFrame();
	return true;
}
