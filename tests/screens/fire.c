/* The pixels of the enemies' fire: tints, sizes, curved lasers and flares. */
#include "driver/display.h"
#include "driver/driver.h"
#include "game/draw/stagedraw.h"
#include "game/fire/lasers.h"
#include "game/fire/trails.h"
#include "screens/dialog.h"
#include "view/inspect.h"

enum { GROUND = 0x30 };

static SDL_Surface *picture;

/* Plays until that many ticks after the first volley of a gunner at (100, 400). */
static void fire(const char *keys, int after)
{
	gameClose();
	gamePlay(NULL,
	         scratch("{'enemies': {'gunner': {'like': 'scout', 'health': 1e6, 'fire': {'pattern': {'fixed': true, %s},"
	                 "'delay': 0.017, 'every': 100}}}, 'waves': [{'groups': [{'enemy': 'gunner', 'path': 'hold',"
	                 "'x': 100, 'y': 400, 'speed': 6000}]}]}",
	                 keys));
	SDL_SetWindowSize(gameWindow(), FIELD_WIDTH, FIELD_HEIGHT);
	while (gameStage()->bullets->count + gameStage()->lasers->count == 0) {
		tickUndrawn();
	}
	for (int i = 0; i < after; i++) {
		tickUndrawn();
	}
}

/* On a plain ground, with one pixel to each of the field's. */
static void show(void (*draw)(const Scene *, const Stage *))
{
	const char *path = scratch("%s/frame.png", tempFolder());
	drawBegin(app->list, PLAYFIELD);
	drawRegion(app->list, PLAYFIELD);
	drawFill(app->list, PLAYFIELD, (Color){GROUND, GROUND, GROUND, 0xff});
	Scene scene = dialogScene(app);
	draw(&scene, gameStage());
	assert_null(windowSave(app->list, path));
	SDL_FreeSurface(picture);
	picture = pictureLoad(path);
}

static Color colorAt(Vec at)
{
	const uint8_t *pixel = (uint8_t *)picture->pixels + (ptrdiff_t)at.y * picture->pitch + (ptrdiff_t)at.x * 3;
	return (Color){pixel[0], pixel[1], pixel[2]};
}

static int greyAt(Vec at)
{
	return pictureGrey(picture, (int)at.x, (int)at.y);
}

static bool isGreen(Vec at)
{
	Color color = colorAt(at);
	return color.g > color.r + 80 && color.g > color.b + 80;
}

static Vec besideBullet(float right)
{
	return vecAdd(bulletPos(blockAt(gameStage()->bullets, gameStage()->bullets->head), 0), (Vec){right, 0});
}

TEST(aTintColoursTheBodyAndKeepsTheCoreAndTheRim)
{
	fire("'bullet': 'bigOrb', 'tint': '#00ff00'", 0);
	show(stageDrawHazards);
	assert_true(greyAt(besideBullet(0)) > 250 && isGreen(besideBullet(-12.5F)) && greyAt(besideBullet(18)) < 30);
	fire("'bullet': 'bigOrb', 'tint': '#000000'", 0);
	show(stageDrawHazards);
	assert_true(greyAt(besideBullet(0)) > 250 && greyAt(besideBullet(16)) > GROUND + 25);
	fire("'bullet': 'star', 'size': 3, 'hue': 120", 0);
	show(stageDrawHazards);
	int green = 0;
	for (int right = -30; right < 30; right++) {
		green += isGreen(besideBullet((float)right));
	}
	assert_true(green > 6);
}

/* From the rim to the body is one pixel of the file, which is two and a half here. */
TEST(anEnlargedBulletIsAsSharpAsItsFile)
{
	fire("'bullet': 'bigOrb', 'size': 5, 'tint': '#ffffff'", 0);
	show(stageDrawHazards);
	int steepest = 0;
	for (int right = 78; right < 96; right++) {
		steepest = maxInt(steepest, greyAt(besideBullet((float)right)) - greyAt(besideBullet((float)right + 1)));
	}
	assert_in_range(steepest, 60, 255);
}

TEST(aLaserHasItsColourAndItsLength)
{
	fire("'aim': 90, 'hue': 120, 'laser': {'warn': 0.2, 'length': 300, 'width': 30}", 30);
	show(stageDrawHazards);
	assert_true(greyAt((Vec){250, 400}) > 250 && isGreen((Vec){250, 410}));
	assert_int_equal(greyAt((Vec){460, 400}), GROUND);
}

/* Its head flies 20 pixels a tick, so beads or seams would show. */
TEST(aCurvedLaserIsOneEvenRibbon)
{
	fire("'aim': 60, 'speed': 1200, 'curve': 120, 'trail': 0.5, 'trailWidth': 40, 'hue': 120", 31);
	show(stageDrawHazards);
	const Trails *trails = gameStage()->trails;
	for (int age = 7; age < 14; age++) {
		TrailLink link = trailLink(trails, trails->items, age);
		Vec side = vecSideways(vecUnit(vecSub(link.to, link.from)));
		for (int pixel = 0; pixel < 20; pixel++) {
			Vec at = vecMix(link.from, link.to, fraction(pixel, 20));
			assert_true(greyAt(at) > 250 && isGreen(vecAlong(at, side, 13)) && isGreen(vecAlong(at, side, -13)));
			assert_in_range(colorAt(vecAlong(at, side, 30)).g, GROUND + 20, GROUND + 70);
			assert_int_equal(greyAt(vecAlong(at, side, 43)), GROUND);
		}
	}
}

TEST(oneThatStandsStillIsARoundSpot)
{
	fire("'speed': 0, 'trail': 0.5, 'trailWidth': 40, 'hue': 120", 40);
	show(stageDrawHazards);
	for (int angle = 0; angle < 360; angle += 15) {
		assert_true(isGreen(vecAlong(besideBullet(0), vecFromAngle((float)angle), 13)));
	}
}

TEST(theOverlayShowsThePartThatHurts)
{
	fire("'aim': 90, 'speed': 300, 'trail': 1, 'trailWidth': 40", 79);
	show(inspectDraw);
	assert_true(isGreen((Vec){400, 411}) && isGreen((Vec){250, 400}));
	assert_int_equal(greyAt((Vec){400, 416}), GROUND);
}

static void drawParticles(const Scene *scene, const Stage *stage)
{
	(void)stage;
	particlesDraw(scene, &app->run->view.particles);
}

static int flareAfter(int after, bool flashes)
{
	fire("'life': 0.02, 'split': {'after': 0.02, 'pattern': {'aim': 90, 'radius': 300, 'hue': 120}}", 0);
	app->options->flashes = flashes;
	for (int i = 0; i <= after; i++) {
		tickUndrawn();
	}
	show(drawParticles);
	return colorAt((Vec){400, 403}).g - GROUND;
}

TEST(aBulletFlaresBrieflyWhereItAppearsAndFaintlyWithoutFlashes)
{
	assert_in_range(flareAfter(0, false), 20, 80);
	assert_int_equal(flareAfter(10, true), 0);
	assert_true(flareAfter(0, true) > 150 && isGreen((Vec){400, 403}));
}

TEST(aStormOfBulletsMakesFewFlares)
{
	fire("'count': 5000, 'x': 'rand(0, 600)', 'y': 'rand(-300, 0)'", 0);
	assert_in_range(app->run->view.particles.sprites.count, 50, 100);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aTintColoursTheBodyAndKeepsTheCoreAndTheRim),
		GAME_TEST(anEnlargedBulletIsAsSharpAsItsFile),
		GAME_TEST(aLaserHasItsColourAndItsLength),
		GAME_TEST(aCurvedLaserIsOneEvenRibbon),
		GAME_TEST(oneThatStandsStillIsARoundSpot),
		GAME_TEST(theOverlayShowsThePartThatHurts),
		GAME_TEST(aBulletFlaresBrieflyWhereItAppearsAndFaintlyWithoutFlashes),
		GAME_TEST(aStormOfBulletsMakesFewFlares),
	};
	int failed = cmocka_run_group_tests(tests, NULL, NULL);
	SDL_FreeSurface(picture);
	return failed;
}
