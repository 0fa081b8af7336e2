#include "view/effects/backdrop.h"

#include "base/random.h"
#include "game/draw/paint.h"

enum { STAR_COUNT = 64, JUMP_TICKS = 45, STAR_LOOP = FIELD_HEIGHT + 200 };

/* Copies that tile overlap by a pixel, or rounding could open a seam. */
#define SEAM_OVERLAP 1.5F

void backdropTick(Backdrop *backdrop, const Sector *wanted, const Sector *upcoming)
{
	backdrop->jump =
		approach(backdrop->jump, backdrop->sector && backdrop->sector != wanted ? 1 : 0, 1.0F / JUMP_TICKS);
	if (!backdrop->sector || backdrop->jump == 1) {
		backdrop->sector = wanted;
		backdrop->ticks = 0;
	}
	backdrop->next = backdrop->sector != wanted ? wanted : upcoming;
	backdrop->ticks++;
	backdrop->starTravel =
		fmodf(backdrop->starTravel + 1 + 9 * maxFloat(backdrop->jump, backdrop->rush / 2), STAR_LOOP * 4);
}

static void drawLayer(const Scene *scene, const Layer *layer, double seconds)
{
	float height = spriteSize(layer->sprite).y;
	float every = isnan(layer->every) ? maxFloat(16, height - SEAM_OVERLAP) : layer->every;
	float y = (float)fmod(layer->y + layer->speed * seconds, every);
	y -= every * floorf((y + height / 2 + 16) / every);
	for (int copy = 0; y + (float)copy * every - height / 2 < FIELD_HEIGHT + 16; copy++) {
		sceneSprite(scene, layer->sprite, poseAt(scene, (Vec){layer->x, y + (float)copy * every}));
	}
}

static void drawStars(const Scene *scene, const Backdrop *backdrop, float brightness)
{
	Random random = {7};
	float haste = maxFloat(backdrop->jump, backdrop->rush / 2);
	for (int i = 0; i < STAR_COUNT; i++) {
		/* Speeds are whole quarters, so every star is back where it began when the travel wraps. */
		float depth = (float)(i % 8), speed = 0.75F + depth * depth / 8 - fmodf(depth * depth / 8, 0.25F);
		float x = randomFloat(&random, 0, FIELD_WIDTH), y = randomFloat(&random, 0, STAR_LOOP);
		y = fmodf(y + (backdrop->starTravel + STAR_LOOP * 4 - scene->lag) * speed, STAR_LOOP) - 100;
		bool streaks = depth >= 6 || haste > 0.2F;
		DrawItem *star =
			drawImage(scene->list, scene->content->sprites[streaks ? SPRITE_STAR_STREAK : SPRITE_STAR_DOT]->def.index,
		              (Vec){x, y});
		star->size = streaks ? (Vec){0.7F, 0.8F + roundf(haste * 5)} : (Vec){0.7F, 0.7F};
		star->color = faded((Color)RGB(0xbcd4ff), (0.22F + depth * 0.03F + haste / 2) * brightness);
	}
}

static void prefetch(DrawList *list, const Sector *sector)
{
	EACH (const Layer, layer, sector->layers) {
		drawPrefetch(list, layer->sprite->def.index);
	}
}

void backdropDraw(const Scene *scene, const Backdrop *backdrop, float brightness)
{
	Box all = boxGrown(PLAYFIELD, 2);
	drawFill(scene->list, all, BLACK);
	prefetch(scene->list, backdrop->sector);
	prefetch(scene->list, backdrop->next);
	Paint paint = paintBegin(scene);
	EACH (const Layer, layer, backdrop->sector->layers) {
		drawLayer(scene, layer, ((double)backdrop->ticks - scene->lag) / TICK_RATE);
	}
	paintKeep(scene, &paint);
	drawFill(scene->list, all, faded(BLACK, 1 - brightness * (1 - backdrop->jump)));
	drawStars(scene, backdrop, brightness);
}

void backdropDrawLight(DrawList *list, Box area, Color color, float strength)
{
	enum { BANDS = 18, BAND_WIDTH = 5 };
	for (int i = 0; i < BANDS; i++) {
		float inset = (float)(i * BAND_WIDTH), glow = 1 - easeOut(fraction(i, BANDS));
		Color ink = faded(color, 0.6F * strength * glow);
		drawFill(list, (Box){area.x + inset, area.y, BAND_WIDTH, area.h}, ink);
		drawFill(list, (Box){area.x + area.w - inset - BAND_WIDTH, area.y, BAND_WIDTH, area.h}, ink);
	}
}

void backdropTile(const Scene *scene, const Sprite *sprite, Vec scrolled)
{
	Box view = scene->list->view;
	Vec tile = {maxFloat(64, spriteSize(sprite).x - SEAM_OVERLAP), maxFloat(64, spriteSize(sprite).y - SEAM_OVERLAP)};
	Vec corner = {view.x - wrapFloat(scrolled.x, tile.x), view.y - wrapFloat(scrolled.y, tile.y)};
	for (int row = 0; corner.y + (float)row * tile.y < view.y + view.h; row++) {
		for (int column = 0; corner.x + (float)column * tile.x < view.x + view.w; column++) {
			sceneSprite(scene, sprite,
			            poseAt(scene, (Vec){corner.x + ((float)column + 0.5F) * tile.x,
			                                corner.y + ((float)row + 0.5F) * tile.y}));
		}
	}
}
