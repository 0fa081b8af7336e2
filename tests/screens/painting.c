/* The CPU renderer's short cuts, on random draw lists: none may change the picture. */
#include "base/random.h"
#include "driver/display.h"
#include "driver/driver.h"

enum { WIDTH = 403, HEIGHT = 301, ITEMS = 40 };

static const Box view = {0, 0, WIDTH, HEIGHT};

static void openWindow(void)
{
	gameOpen(NULL);
	SDL_SetWindowSize(gameWindow(), WIDTH, HEIGHT);
	devicesPoll(0);
}

static Color anyColor(Random *random)
{
	uint64_t bits = randomBits(random);
	return (Color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
	               randomChance(random, 0.5F) ? 0xff : (uint8_t)(bits >> 24)};
}

static Vec anyPlace(Random *random)
{
	return (Vec){randomFloat(random, -40, WIDTH + 40), randomFloat(random, -40, HEIGHT + 40)};
}

static void drawAnyImage(DrawList *list, Random *random)
{
	static const SpriteId sprites[] = {SPRITE_LASER, SPRITE_DISC, SPRITE_MITTENS, SPRITE_BOMB_ICON};
	int image = app->content->sprites[sprites[randomInt(random, 0, COUNT_OF(sprites) - 1)]]->def.index;
	DrawItem *item = drawImage(list, image, anyPlace(random));
	item->size = randomChance(random, 0.5F) ? item->size : (Vec){randomFloat(random, -3, 3), randomFloat(random, 0, 5)};
	item->facing = randomChance(random, 0.7F) ? DOWN : vecFromAngle(randomFloat(random, 0, 360));
	item->color = randomChance(random, 0.5F) ? WHITE : anyColor(random);
	item->additive = randomChance(random, 0.2F);
	item->recolours = randomChance(random, 0.2F);
}

static void drawAnything(DrawList *list, uint64_t seed)
{
	Random random = {seed};
	Vec at = anyPlace(&random), to = anyPlace(&random);
	Color color = anyColor(&random);
	int kind = randomInt(&random, 0, 20);
	if (kind == 0) {
		drawLine(list, at, to, randomFloat(&random, 0, 20), color);
	} else if (kind < 6) {
		drawFill(list, (Box){at.x, at.y, to.x / 2, to.y / 2}, color)->additive = kind == 1;
	} else if (kind < 9) {
		drawText(list, at, (TextStyle){FONT_BODY, 20, color}, "%d", (int)to.x);
	} else {
		drawAnyImage(list, &random);
	}
}

static void drawGround(DrawList *list, Box area)
{
	drawRegion(list, area);
	drawFill(list, view, (Color)RGB(0x203040));
}

static SDL_Surface *present(void)
{
	windowPresent(app->list);
	return SDL_ConvertSurfaceFormat(SDL_GetWindowSurface(gameWindow()), SDL_PIXELFORMAT_RGB24, 0);
}

static void assertSame(SDL_Surface *a, SDL_Surface *b, int tolerance)
{
	assertNear(pictureMismatch(a, b, tolerance), 0, 0);
	SDL_FreeSurface(a);
	SDL_FreeSurface(b);
}

/* The window is cut in four at that point, and each part draws all the items. */
static void drawInQuarters(const uint64_t *seeds, Vec cut)
{
	const Box quarters[] = {{0, 0, cut.x, cut.y},
	                        {cut.x, 0, WIDTH - cut.x, cut.y},
	                        {0, cut.y, cut.x, HEIGHT - cut.y},
	                        {cut.x, cut.y, WIDTH - cut.x, HEIGHT - cut.y}};
	drawBegin(app->list, view);
	for (int quarter = 0; quarter < COUNT_OF(quarters); quarter++) {
		drawGround(app->list, quarters[quarter]);
		for (int i = 0; i < ITEMS; i++) {
			drawAnything(app->list, seeds[i]);
		}
	}
}

static void chooseSeeds(Random *random, uint64_t *seeds)
{
	for (int i = 0; i < ITEMS; i++) {
		seeds[i] = randomBits(random);
	}
}

TEST(aFrameThatChangesLittleLeavesNothingStale)
{
	openWindow();
	Random random = {1};
	uint64_t seeds[ITEMS];
	chooseSeeds(&random, seeds);
	for (int frame = 0; frame < 150; frame++) {
		seeds[randomInt(&random, 0, ITEMS - 1)] = randomBits(&random);
		drawInQuarters(seeds, (Vec){150, 100});
		if (frame % 30 > 24) {
			drawRegion(app->list, (Box){100, 0, 200, 90});
			drawFill(app->list, view, faded(WHITE, 0.3F));
		}
		SDL_Surface *shown = present();
		windowRepaint(false);
		assertSame(shown, present(), 0);
	}
}

/* Sampling starts again at each cut, so it may round another way. */
TEST(wherePartsOfTheWindowMeetMakesNoDifference)
{
	openWindow();
	Random random = {2};
	for (int round = 0; round < 60; round++) {
		uint64_t seeds[ITEMS];
		chooseSeeds(&random, seeds);
		drawInQuarters(seeds, (Vec){0, 0});
		SDL_Surface *whole = present();
		drawInQuarters(seeds, (Vec){(float)randomInt(&random, 1, WIDTH - 1), (float)randomInt(&random, 1, HEIGHT - 1)});
		SDL_Surface *cut = present();
		assertNear(pictureMismatch(whole, cut, 8), 0, 0.0001);
		SDL_FreeSurface(whole);
		SDL_FreeSurface(cut);
	}
}

/* So many are shared among the cores, and overflow the stamps and the lines of text that are kept. */
TEST(aCrowdThatIsCoveredAfterwardsLeavesWhatIsAroundItAlone)
{
	openWindow();
	SDL_Surface *pictures[2];
	for (int crowded = 0; crowded <= 1; crowded++) {
		const Box middle = {100, 70, 200, 160};
		drawBegin(app->list, view);
		drawGround(app->list, view);
		for (uint64_t i = 0; i < ITEMS; i++) {
			drawAnything(app->list, i);
		}
		for (int i = 0; i < 30000 * crowded; i++) {
			DrawItem *item =
				drawImage(app->list, app->content->sprites[SPRITE_BOMB_ICON]->def.index, boxCentre(middle));
			item->size = vecScale((Vec){(float)(i % 31 + 5), (float)(i % 29 + 5)},
			                      1 / spriteSize(app->content->sprites[SPRITE_BOMB_ICON]).x);
			item->facing = vecFromAngle((float)i * 7.3F);
			if (i % 10 == 0) {
				drawText(app->list, boxCentre(middle), (TextStyle){FONT_BODY, 10, WHITE}, "%d", i);
			}
		}
		drawFill(app->list, middle, BLACK);
		pictures[crowded] = present();
	}
	assertSame(pictures[0], pictures[1], 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aFrameThatChangesLittleLeavesNothingStale),
		GAME_TEST(wherePartsOfTheWindowMeetMakesNoDifference),
		GAME_TEST(aCrowdThatIsCoveredAfterwardsLeavesWhatIsAroundItAlone),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
