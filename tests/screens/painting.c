/* The CPU renderer's short cuts, on random draw lists: none may change the picture. */
#include "base/random.h"
#include "driver/display.h"
#include "driver/driver.h"
#include "platform/video/images.h"
#include "support/invent.h"

#include <SDL_image.h>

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

static const SDL_Point oddShapes[] = {{1, 1}, {1, 4096}, {4096, 1}, {2, 700}, {700, 2}, {9, 7}};
static const float oddScales[] = {0.01F, 1, 16};
enum { ODD_IMAGES = COUNT_OF(oddShapes) * COUNT_OF(oddScales) };

/* They replace the game's images. Each is opaque, and no two of its pixels in a row or column are alike. */
static void defineOddImages(void)
{
	ImageSpec specs[ODD_IMAGES];
	const char *folder = tempFolder();
	for (int i = 0; i < ODD_IMAGES; i++) {
		SDL_Point size = oddShapes[i % COUNT_OF(oddShapes)];
		specs[i] = (ImageSpec){scratch("%s/%d.png", folder, i), 1, oddScales[i / COUNT_OF(oddShapes)], size.x, size.y};
		SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
		for (int pixel = 0; pixel < size.x * size.y; pixel++) {
			((uint32_t *)surface->pixels)[pixel] = 0xffff0000 + (uint32_t)pixel;
		}
		assert_int_equal(IMG_SavePNG(surface, specs[i].path), 0);
		SDL_FreeSurface(surface);
	}
	imagesDefine(specs, ODD_IMAGES);
}

static SDL_Surface *noiseFor(const ImageSpec *spec, Random *random)
{
	SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, spec->width, spec->height, 32, SDL_PIXELFORMAT_ARGB8888);
	for (int pixel = 0; pixel < spec->width * spec->height; pixel++) {
		((uint32_t *)surface->pixels)[pixel] = 0xff000000 | (uint32_t)randomBits(random);
	}
	return surface;
}

/* Saves and frees the surface. Image 0 is it at the spec's scale, and image 1 at this one. */
static void defineAtTwoScales(SDL_Surface *surface, ImageSpec spec, float scale)
{
	assert_int_equal(IMG_SavePNG(surface, spec.path), 0);
	SDL_FreeSurface(surface);
	ImageSpec both[] = {spec, spec};
	both[1].scale = scale;
	imagesDefine(both, COUNT_OF(both));
}

/* Image 0 is solid but for some faint and some clear holes, and image 1 is the same at twice the scale. */
static void defineImagesWithHoles(Random *random)
{
	ImageSpec spec = {scratch("%s/holes.png", tempFolder()), 1, 1, 301, 250};
	SDL_Surface *surface = noiseFor(&spec, random);
	for (int i = 0; i < 16; i++) {
		SDL_Rect hole = {randomInt(random, 0, spec.width), randomInt(random, 0, spec.height), 1 + 4 * i, 1 + 2 * i};
		SDL_FillRect(surface, &hole, i % 2 ? 0x40ffffff : 0);
	}
	defineAtTwoScales(surface, spec, 2);
}

/* A region is painted before the next is looked at, so nothing in a later one can save it any work. */
TEST(leavingOutWhatALaterLayerHidesMakesNoDifference)
{
	openWindow();
	defineImagesWithHoles(&(Random){4});
	for (uint64_t round = 0; round < 60; round++) {
		SDL_Surface *pictures[2];
		for (int apart = 0; apart <= 1; apart++) {
			Random random = {round};
			drawBegin(app->list, view);
			drawGround(app->list, view);
			for (int layer = 1; layer < MAX_DRAW_REGIONS; layer++) {
				if (apart) {
					drawRegion(app->list, view);
				}
				DrawItem *item = drawImage(app->list, round % 3 == 0, anyPlace(&random));
				item->color = anyColor(&random);
				item->additive = randomChance(&random, 0.1F);
				Vec at = anyPlace(&random);
				drawFill(app->list, (Box){at.x, at.y, 70, 90}, anyColor(&random));
			}
			pictures[apart] = present();
		}
		assertSame(pictures[0], pictures[1], 0);
	}
}

/* The one is mixed from its file's rows, to within an eighth of a row, and the other is sampled. */
TEST(aLargePictureLooksTheSameWhetherItsScaleOrItsItemEnlargesIt)
{
	openWindow();
	defineImagesWithHoles(&(Random){5});
	for (uint64_t round = 0; round < 40; round++) {
		SDL_Surface *pictures[2];
		for (int image = 0; image <= 1; image++) {
			Random random = {round};
			drawBegin(app->list, view);
			drawGround(app->list, view);
			DrawItem *item = drawImage(app->list, image, vecScale(anyPlace(&random), 1.3F));
			item->size = image ? item->size : (Vec){2, 2};
			item->color = round % 2 ? anyColor(&random) : WHITE;
			pictures[image] = present();
		}
		assertSame(pictures[0], pictures[1], 256 / 8 + 4);
	}
}

/* Mixed by rows, the square would show steps, and the pole's top would be too far away to keep. */
TEST(aPictureThatIsEnlargedVeryMuchIsSmoothAndInItsPlace)
{
	static const SDL_Point shapes[] = {{40, 40}, {4, 4096}};
	openWindow();
	Random random = {6};
	for (int i = 0; i < COUNT_OF(shapes); i++) {
		ImageSpec spec = {scratch("%s/noise.png", tempFolder()), 1, 1, shapes[i].x, shapes[i].y};
		defineAtTwoScales(noiseFor(&spec, &random), spec, 16);
		SDL_Surface *pictures[2];
		for (int image = 0; image <= 1; image++) {
			drawBegin(app->list, view);
			drawGround(app->list, view);
			drawImage(app->list, image, (Vec){200, (float)(280 - 8 * spec.height)})->size =
				image ? (Vec){1, 1} : (Vec){16, 16};
			pictures[image] = present();
		}
		assertSame(pictures[0], pictures[1], 12);
	}
}

static float oddSize(Random *random)
{
	static const float sizes[] = {0, 1e-20F, 0.01F, 0.1F, 0.5F, 1, 1, 1, 10, 400, 4e4F, 1e6F, 3e9F, 1e20F};
	return ONE_OF(sizes, random);
}

static Vec oddPlace(Random *random)
{
	Vec away = {oddSize(random), 0};
	away.y = oddSize(random);
	return vecAlong(anyPlace(random), away, randomChance(random, 0.5F) ? 0.5F : -0.5F);
}

static void drawOddItem(DrawList *list, Random *random)
{
	static const Vec facings[] = {{0, 1}, {0, 1}, {0, -1}, {1, 0}, {1e-7F, 1}, {-1, 1e-7F}, {0.6F, -0.8F}, {0, 0}};
	static const float ribbonWidths[] = {0, 0.01F, 1, 14, 1000};
	DrawItem style = {{0}, {oddSize(random)}, .kind = DRAW_IMAGE};
	style.size.y = randomChance(random, 0.5F) ? style.size.x : oddSize(random);
	style.facing = ONE_OF(facings, random);
	style.color = anyColor(random);
	style.subject = (uint32_t)randomInt(random, 0, ODD_IMAGES - 1);
	style.additive = randomChance(random, 0.2F);
	style.recolours = randomChance(random, 0.2F);
	Vec at = oddPlace(random);
	int kind = randomInt(random, 0, 20);
	if (kind == 0) {
		drawRibbonJoint(list, &style, at, ONE_OF(ribbonWidths, random), false);
		for (int joint = randomInt(random, 0, 2); joint > 0; joint--) {
			at = oddPlace(random);
			drawRibbonJoint(list, &style, at, ONE_OF(ribbonWidths, random), true);
		}
	} else if (kind == 1) {
		drawText(list, at, (TextStyle){FONT_BODY, 20, style.color}, "Far");
	} else {
		style.kind = kind < 8 ? DRAW_FILL : DRAW_IMAGE;
		style.size.x *= randomChance(random, 0.2F) ? -1 : 1;
		drawCopy(list, &style, at);
	}
}

/* It finds most under the sanitizers. */
TEST(itemsOfAnySizeAndPlaceStayWithinTheirRegion)
{
	openWindow();
	defineOddImages();
	const Box middle = {101, 70, 99, 45};
	drawBegin(app->list, view);
	drawGround(app->list, view);
	SDL_Surface *empty = present();
	Random random = {3};
	drawRegion(app->list, middle);
	for (int i = 0; i < 20000; i++) {
		drawOddItem(app->list, &random);
	}
	drawGround(app->list, middle);
	assertSame(empty, present(), 0);
}

TEST(aFillKeepsItsNearEdgesHoweverFarItReaches)
{
	static const float reaches[] = {1000, 4e4F, 4e6F};
	openWindow();
	for (int i = 0; i < COUNT_OF(reaches); i++) {
		SDL_Surface *pictures[2];
		for (int far = 0; far <= 1; far++) {
			float reach = far ? reaches[i] : 500;
			drawBegin(app->list, view);
			drawGround(app->list, view);
			drawFill(app->list, (Box){-reach, -reach, reach + 100, reach + 50}, WHITE);
			drawFill(app->list, (Box){200, 150, reach, reach}, WHITE);
			drawFill(app->list, (Box){-reach * reach, 100, 2 * reach * reach, 10}, WHITE);
			pictures[far] = present();
		}
		assertSame(pictures[0], pictures[1], 0);
	}
}

/* A new zoom drops every picture, so the next frame is like a launch's first. */
static SDL_Surface *presentPortrait(float zoom)
{
	drawBegin(app->list, (Box){0, 0, WIDTH / zoom, HEIGHT / zoom});
	drawGround(app->list, view);
	drawImage(app->list, app->content->sprites[SPRITE_MITTENS]->def.index, (Vec){100, 100});
	return present();
}

TEST(aPictureThatIsNotWaitedForFadesInToTheSameThoughNothingElseChanges)
{
	openWindow();
	SDL_Surface *whole = presentPortrait(1);
	SDL_FreeSurface(presentPortrait(2));
	imagesFadeInFirst();
	int waits = 0;
	for (bool differs = true; differs;) {
		SDL_Surface *shown = presentPortrait(1);
		differs = pictureMismatch(whole, shown, 0) > 0;
		SDL_FreeSurface(shown);
		keepWaiting(&waits, "the picture");
	}
	assert_true(waits > 5);
	SDL_FreeSurface(whole);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aFrameThatChangesLittleLeavesNothingStale),
		GAME_TEST(aPictureThatIsNotWaitedForFadesInToTheSameThoughNothingElseChanges),
		GAME_TEST(wherePartsOfTheWindowMeetMakesNoDifference),
		GAME_TEST(aCrowdThatIsCoveredAfterwardsLeavesWhatIsAroundItAlone),
		GAME_TEST(leavingOutWhatALaterLayerHidesMakesNoDifference),
		GAME_TEST(aLargePictureLooksTheSameWhetherItsScaleOrItsItemEnlargesIt),
		GAME_TEST(aPictureThatIsEnlargedVeryMuchIsSmoothAndInItsPlace),
		GAME_TEST(itemsOfAnySizeAndPlaceStayWithinTheirRegion),
		GAME_TEST(aFillKeepsItsNearEdgesHoweverFarItReaches),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
