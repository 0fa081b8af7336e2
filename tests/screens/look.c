/* What can be measured of the picture: legibility without colour, flashes, and layouts. */
#include "driver/display.h"
#include "driver/driver.h"
#include "screens/dialog.h"
#include "view/effects/bossbar.h"
#include "view/effects/effects.h"
#include "view/ui/layout.h"

enum { CELL = 64, CORE = 3, SHAPES = 32 };

static SDL_Surface *capture(void)
{
	const char *path = scratch("%s/frame.png", tempFolder());
	assert_null(windowSave(app->list, path));
	return pictureLoad(path);
}

/* Much quicker than going through a PNG. */
static SDL_Surface *present(void)
{
	windowPresent(app->list);
	return SDL_ConvertSurfaceFormat(SDL_GetWindowSurface(gameWindow()), SDL_PIXELFORMAT_RGB24, 0);
}

/* One window pixel to a field pixel, and nothing but the field. */
static Scene beginField(void)
{
	SDL_SetWindowSize(gameWindow(), FIELD_WIDTH, FIELD_HEIGHT);
	devicesPoll(0);
	drawBegin(app->list, PLAYFIELD);
	drawRegion(app->list, PLAYFIELD);
	return dialogScene(app);
}

static const Sprite *bulletSprite(int index)
{
	Defs kinds = app->content->defs[SECTION_BULLETS];
	return ((const BulletKind *)kinds.items[index % kinds.count])->sprite;
}

static Vec cellMiddle(int cell)
{
	int across = FIELD_WIDTH / CELL, row = cell / across;
	return (Vec){(float)(cell % across * CELL) + CELL / 2.0F, (float)(row * CELL) + CELL / 2.0F};
}

static int greyIn(const SDL_Surface *picture, int cell, int pixel)
{
	Vec middle = cellMiddle(cell);
	return pictureGrey(picture, (int)middle.x - CELL / 2 + pixel % CELL, (int)middle.y - CELL / 2 + pixel / CELL);
}

/* Over a light patch the dark rim must carry it; elsewhere the core does. */
static void checkBulletsOn(Backdrop backdrop, const char *name, int seconds, const Color *tints, int tintCount)
{
	const int cells = (FIELD_WIDTH / CELL) * (FIELD_HEIGHT / CELL);
	Scene scene = beginField();
	backdrop.next = backdrop.now;
	backdrop.fade = 1;
	backdrop.distance = seconds * USUAL_SCROLL;
	backdropDraw(&scene, &backdrop, 1);
	SDL_Surface *bare = present();
	for (int cell = 0; cell < cells; cell++) {
		Pose pose = poseAt(&scene, cellMiddle(cell));
		pose.tint = tints[cell % tintCount];
		sceneSprite(&scene, bulletSprite(cell + seconds), pose);
	}
	SDL_Surface *covered = present();
	for (int cell = 0; cell < cells; cell++) {
		int standingOut = 0;
		for (int pixel = 0; pixel < CELL * CELL; pixel++) {
			standingOut += abs(greyIn(covered, cell, pixel) - greyIn(bare, cell, pixel)) >= 90;
		}
		assertThat(standingOut >= CORE * CORE * 2, "%s is lost in %s at %d s", bulletSprite(cell + seconds)->def.name,
		           name, seconds);
	}
	SDL_FreeSurface(bare);
	SDL_FreeSurface(covered);
}

static void checkScenery(Backdrop backdrop, const char *name)
{
	static const Color hardTints[] = {RGB(0x000000), RGB(0x0000ff), RGB(0x400000), RGB(0x808080), RGB(0xffffff)};
	checkBulletsOn(backdrop, name, 5, &(Color){0}, 1);
	checkBulletsOn(backdrop, name, 70, &(Color){0}, 1);
	checkBulletsOn(backdrop, name, 20, hardTints, COUNT_OF(hardTints));
}

TEST(everyBulletStandsOutInGreyscaleInEverySectorAndPlace)
{
	gameOpen(NULL);
	EACH (const Sector, sector, app->content->game.sectors) {
		checkScenery((Backdrop){{sector}}, sector->name);
	}
	EACH (const Def *const, place, app->content->defs[SECTION_PLACES]) {
		checkScenery((Backdrop){{app->content->game.sectors.items, (const Place *)*place}}, (*place)->name);
	}
}

TEST(everyBulletStandsOutInGreyscaleOnEveryAttacksBackdrop)
{
	gameOpen(NULL);
	EACH (const Def *const, def, app->content->defs[SECTION_BOSSES]) {
		const Boss *boss = (const Boss *)*def;
		EACH (const Phase, phase, boss->phases) {
			if (phase->backdrop) {
				Backdrop backdrop = {
					{app->content->game.sectors.items, boss->place}, .emblem = phase->backdrop, .emblemFade = 1};
				checkScenery(backdrop, phase->backdrop->def.name);
			}
		}
	}
}

static const Place *placeShownWith(const char *file)
{
	gamePlay(NULL, file);
	ticks(2);
	const Place *place = app->run->view.backdrop.now.place;
	gameClose();
	return place;
}

#define OWN_SECTORS "'sectors': [{'name': 'Mine', 'accent': '#ffffff', 'layers': [{'sprite': 'turret'}]}]"

TEST(theGamesOwnPlacesDoNotHideAModsSectors)
{
	assert_non_null(placeShownWith("{}"));
	assert_null(placeShownWith("{" OWN_SECTORS "}"));
	assert_non_null(placeShownWith("{" OWN_SECTORS
	                               ", 'places': {'belt': {'title': 'Belt', 'layers': [{'sprite': 'turret'}]}},"
	                               "'waves': [{'place': 'belt', 'groups': [{'enemy': 'scout'}]}]}"));
}

TEST(bulletsAndPickupsDifferWithoutColour)
{
	gameOpen(NULL);
	Scene scene = beginField();
	POOL(const Sprite *, SHAPES) shapes = {0};
	int bullets = app->content->defs[SECTION_BULLETS].count;
	while (shapes.count < bullets) {
		shapes.items[shapes.count] = bulletSprite(shapes.count);
		shapes.count++;
	}
	for (SpriteId pickup = SPRITE_POD_SIDEARMS; pickup <= SPRITE_GEM; pickup++) {
		shapes.items[shapes.count++] = app->content->sprites[pickup];
	}
	drawFill(app->list, PLAYFIELD, (Color)RGB(0x303030));
	for (int i = 0; i < shapes.count; i++) {
		sceneSprite(&scene, shapes.items[i], poseAt(&scene, cellMiddle(i)));
	}
	SDL_Surface *picture = capture();
	for (int a = 0; a < bullets; a++) {
		for (int b = a + 1; b < shapes.count; b++) {
			int different = 0;
			for (int pixel = 0; pixel < CELL * CELL; pixel++) {
				different += abs(greyIn(picture, a, pixel) - greyIn(picture, b, pixel)) >= 50;
			}
			assertThat(different >= 40, "%s looks like %s: %d pixels differ", shapes.items[a]->def.name,
			           shapes.items[b]->def.name, different);
		}
	}
	SDL_FreeSurface(picture);
}

static float flashStrength(void)
{
	float strength = 0;
	for (const DrawItem *item = app->list->items; item < app->list->items + app->list->count; item++) {
		strength += item->kind == DRAW_FILL && item->additive ? (float)item->color.a : 0;
	}
	return strength;
}

static int flashesInASecondOfHits(void)
{
	Listener view = effectsListener(&app->run->view);
	int flashes = 0;
	float before = INFINITY;
	for (int i = 0; i <= TICK_RATE; i++) {
		view.hear(view.context, &(Event){.type = EVENT_STRUCK});
		ticks(1);
		flashes += flashStrength() > before;
		before = flashStrength();
	}
	return flashes;
}

TEST(theFieldFlashesAtMostThreeTimesASecond)
{
	gamePlay(NULL, QUIET_WAVES);
	SDL_SetWindowSize(gameWindow(), 320, 180);
	assert_in_range(flashesInASecondOfHits(), 1, 3);
	app->options->flashes = false;
	assert_int_equal(flashesInASecondOfHits(), 0);
}

TEST(theBossBarGoesGreenYellowRed)
{
	Color full = bossBarColor(0.51F), half = bossBarColor(0.5F), stillHalf = bossBarColor(0.26F),
		  quarter = bossBarColor(0.25F);
	assert_true(full.g > 2 * full.r && full.g > 2 * full.b);
	assert_true(half.r > 2 * half.b && half.g > 2 * half.b);
	assert_memory_equal(&half, &stillHalf, sizeof half);
	assert_true(quarter.r > 2 * quarter.g && quarter.r > 2 * quarter.b);
}

TEST(anyWindowShapeShowsTheWholeFieldAndTheScore)
{
	Random random = {5};
	gamePlay(NULL, QUIET_WAVES);
	gameStage()->players->score.points = 12345;
	ticks(90);
	for (int i = 0; i < 8; i++) {
		SDL_SetWindowSize(gameWindow(), randomInt(&random, 160, 900), randomInt(&random, 160, 700));
		devicesPoll(0);
		assertHolds(screenText(), "12,345");
		Box view = app->list->view;
		float covered = 0;
		EACH (const DrawRegion, region, app->list->regions) {
			covered += region->clip.w * region->clip.h;
		}
		assert_true(view.x <= 0.01F && view.y <= 0.01F);
		assertNear(view.w / view.h, windowSize().x / windowSize().y, 0.001);
		assertNear(covered / (view.w * view.h), 1, 0.001);
	}
}

/* Regions that haven't changed are skipped, which must never leave stale pixels. */
TEST(skippingUnchangedRegionsGivesTheSamePicture)
{
	gameOpen(NULL);
	SDL_SetWindowSize(gameWindow(), 640, 360);
	for (const char *const *key = WORDS("Return", "Z", "Escape", "Down", "Escape", "X"); *key; key++) {
		tap(*key);
		for (int i = 0; i < 12; i++) {
			ticks(2);
		}
		SDL_Surface *shown = SDL_ConvertSurfaceFormat(SDL_GetWindowSurface(gameWindow()), SDL_PIXELFORMAT_RGB24, 0),
					*whole = capture();
		assertNear(pictureMismatch(shown, whole, 0), 0, 0);
		SDL_FreeSurface(shown);
		SDL_FreeSurface(whole);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(everyBulletStandsOutInGreyscaleInEverySectorAndPlace),
		GAME_TEST(everyBulletStandsOutInGreyscaleOnEveryAttacksBackdrop),
		GAME_TEST(theGamesOwnPlacesDoNotHideAModsSectors),
		GAME_TEST(bulletsAndPickupsDifferWithoutColour),
		GAME_TEST(theFieldFlashesAtMostThreeTimesASecond),
		cmocka_unit_test(theBossBarGoesGreenYellowRed),
		GAME_TEST(anyWindowShapeShowsTheWholeFieldAndTheScore),
		GAME_TEST(skippingUnchangedRegionsGivesTheSamePicture),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
