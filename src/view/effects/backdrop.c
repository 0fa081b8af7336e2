#include "view/effects/backdrop.h"

#include "base/random.h"
#include "game/boss/bosses.h"
#include "game/draw/paint.h"
#include "game/schedule.h"
#include "game/scroll.h"

enum { STAR_COUNT = 64, JUMP_TICKS = 45, EMBLEM_TICKS = 30, STAR_LOOP = FIELD_HEIGHT + 200 };

/* Copies that tile overlap by a pixel, or rounding could open a seam. */
#define SEAM_OVERLAP 1.5F

static void followEmblem(Backdrop *backdrop, const Stage *stage, bool isAtOnce)
{
	const Entity *boss = stageBoss(stage);
	const Sprite *wanted = bossIsFighting(boss) ? bossPhase(boss)->backdrop : NULL;
	backdrop->emblem = isAtOnce || backdrop->emblemFade == 0 ? wanted : backdrop->emblem;
	backdrop->emblemFade =
		approach(backdrop->emblemFade, wanted && backdrop->emblem == wanted, isAtOnce ? 1 : 1.0F / EMBLEM_TICKS);
}

void backdropTick(Backdrop *backdrop, const Stage *stage)
{
	const Content *content = stage->content;
	const Scroll *scroll = &stage->scroll;
	int wave = stage->wave.number;
	Scenery wanted = {waveScenery(content, wave), scroll->place, scroll->placeBegan};
	bool isAtOnce = !backdrop->now.sector, leavesSector = !isAtOnce && backdrop->now.sector != wanted.sector;
	backdrop->jump = approach(backdrop->jump, leavesSector, 1.0F / JUMP_TICKS);
	if (isAtOnce || backdrop->jump == 1) {
		backdrop->now = wanted;
		backdrop->before = (Scenery){0};
	} else if (!leavesSector && backdrop->now.place != wanted.place) {
		backdrop->before = backdrop->now;
		backdrop->now = wanted;
	}
	backdrop->next =
		leavesSector ? wanted : (Scenery){waveScenery(content, wave + 1), waveSurroundings(content, wave + 1).place};
	backdrop->fade = backdrop->before.sector ? scrollPlaceOpacity(stage) : 1;
	backdrop->before = backdrop->fade < 1 ? backdrop->before : (Scenery){0};
	backdrop->distance = scroll->distance;
	backdrop->speed = scroll->speed;
	backdrop->starTravel =
		fmodf(backdrop->starTravel + scroll->speed + 9 * maxFloat(backdrop->jump, backdrop->rush / 2), STAR_LOOP * 4);
	followEmblem(backdrop, stage, isAtOnce);
}

void backdropCut(Backdrop *backdrop)
{
	*backdrop = (Backdrop){.starTravel = backdrop->starTravel};
}

static Layers layersOf(const Scenery *scenery)
{
	return scenery->place ? scenery->place->layers : scenery->sector->layers;
}

static float starsOf(const Scenery *scenery)
{
	return !scenery->place || scenery->place->stars;
}

/* How far above or below its centre it is drawn. */
static float spriteReach(const Sprite *sprite)
{
	float reach = sprite->spin == 0 ? spriteSize(sprite).y / 2 : vecLength(spriteSize(sprite)) / 2;
	EACH (const Part, part, sprite->parts) {
		reach = maxFloat(reach, vecLength((Vec){part->x, part->y}) + vecLength(spriteSize(part->sprite)) / 2);
	}
	return reach;
}

static void drawLayer(const Scene *scene, const Layer *layer, double distance, float opacity)
{
	float height = spriteSize(layer->sprite).y, reach = spriteReach(layer->sprite);
	double centre = layer->y + layer->speed * distance / USUAL_SCROLL;
	Pose pose = poseAt(scene, (Vec){layer->x, (float)centre});
	pose.color = faded(WHITE, opacity);
	if (layer->once) {
		if (pose.at.y + reach > -16 && pose.at.y - reach < FIELD_HEIGHT + 16) {
			sceneSprite(scene, layer->sprite, pose);
		}
		return;
	}
	float every = isnan(layer->every) ? maxFloat(16, height - SEAM_OVERLAP) : layer->every;
	float y = (float)fmod(centre, every);
	y -= every * floorf((y + reach + 16) / every);
	for (int copy = 0; y + (float)copy * every - reach < FIELD_HEIGHT + 16; copy++) {
		pose.at.y = y + (float)copy * every;
		sceneSprite(scene, layer->sprite, pose);
	}
}

static void drawScenery(const Scene *scene, const Backdrop *backdrop, const Scenery *scenery, float opacity)
{
	EACH (const Layer, layer, layersOf(scenery)) {
		drawLayer(scene, layer, backdrop->distance - scenery->began - scene->lag * backdrop->speed, opacity);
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
		y = fmodf(y + (backdrop->starTravel + STAR_LOOP * 4 - scene->lag * backdrop->speed) * speed, STAR_LOOP) - 100;
		bool streaks = depth >= 6 || haste > 0.2F;
		DrawItem *star =
			drawImage(scene->list, scene->content->sprites[streaks ? SPRITE_STAR_STREAK : SPRITE_STAR_DOT]->def.index,
		              (Vec){x, y});
		star->size = streaks ? (Vec){0.7F, 0.8F + roundf(haste * 5)} : (Vec){0.7F, 0.7F};
		star->color = faded((Color)RGB(0xbcd4ff), (0.22F + depth * 0.03F + haste / 2) * brightness);
	}
}

static void prefetch(DrawList *list, const Scenery *scenery)
{
	EACH (const Layer, layer, layersOf(scenery)) {
		drawPrefetch(list, layer->sprite->def.index);
		EACH (const Part, part, layer->sprite->parts) {
			drawPrefetch(list, part->sprite->def.index);
		}
	}
}

void backdropDraw(const Scene *scene, const Backdrop *backdrop, float brightness)
{
	Box all = boxGrown(PLAYFIELD, 2);
	drawFill(scene->list, all, BLACK);
	prefetch(scene->list, &backdrop->now);
	prefetch(scene->list, &backdrop->next);
	Paint paint = paintBegin(scene);
	float stars = starsOf(&backdrop->now);
	if (backdrop->fade < 1) {
		drawScenery(scene, backdrop, &backdrop->before, 1);
		stars = mix(starsOf(&backdrop->before), stars, backdrop->fade);
		/* The new place may not cover the whole field. */
		drawFill(scene->list, all, faded(BLACK, backdrop->fade * backdrop->fade * backdrop->fade));
	}
	drawScenery(scene, backdrop, &backdrop->now, backdrop->fade);
	drawFill(scene->list, all,
	         faded(BLACK, 1 - brightness * (1 - backdrop->jump) * (1 - 0.45F * backdrop->emblemFade)));
	if (backdrop->emblem) {
		Pose pose = poseAt(scene, boxCentre(PLAYFIELD));
		pose.color = faded(WHITE, backdrop->emblemFade * minFloat(1, brightness / 0.8F));
		sceneSprite(scene, backdrop->emblem, pose);
	}
	paintKeep(scene, &paint);
	stars = maxFloat(stars, backdrop->jump);
	if (stars > 0) {
		drawStars(scene, backdrop, brightness * stars);
	}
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
