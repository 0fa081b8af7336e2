/* The two renderers against each other. With no graphics card, the GPU one runs on Mesa's software OpenGL. */
#include "driver/display.h"
#include "driver/driver.h"
#include "platform/system/files.h"

static const char *lastHash;

/* --bench skips the first 600 ticks' drawing and all pacing. */
static SDL_Surface *shoot(const char *home, const char *renderer, const char *size, const char *wave)
{
	const char *path = scratch("%s/frame.png", tempFolder());
	const cJSON *line = finalLine(
		shellRun(displayLaunch(home), WORDS("--bench", "--mute", "--pilot", "auto", "--wave", wave, "--ticks", "612",
	                                        "--renderer", renderer, "--window", size, "--screenshot", path)));
	assert_string_equal(textIn(line, "renderer"), renderer);
	lastHash = textIn(line, "hash");
	return pictureLoad(path);
}

static void assertAlike(SDL_Surface *a, SDL_Surface *b, int tolerance, double most)
{
	double mismatch = pictureMismatch(a, b, tolerance);
	SDL_FreeSurface(a);
	SDL_FreeSurface(b);
	assertThat(mismatch <= most, "%.2f%% of the pixels differ", mismatch * 100);
}

/* The two sample a turned bullet's edge differently, and how many bullets there are is up to the data. */
TEST(bothGiveMatchingPicturesAndTheHeadlessHash)
{
	for (const char *const *wave = WORDS("10", "23", "38"); *wave; wave++) {
		SDL_Surface *cpu = shoot(NULL, "cpu", "1280x720", *wave), *gpu = shoot(NULL, "gpu", "1280x720", *wave);
		double mismatch = pictureMismatchBeyondEdges(cpu, gpu, 40);
		assertThat(mismatch <= 0.001, "%.2f%% of the pixels differ in wave %s", mismatch * 100, *wave);
		assertAlike(cpu, gpu, 40, 0.03);
		assert_string_equal(
			lastHash,
			textIn(finalLine(shooter("--headless", "--pilot", "auto", "--wave", *wave, "--ticks", "612")), "hash"));
	}
}

static const char *colouredScene(void)
{
	return writeText(
		tempFolder(), "colours.json",
		json(
			"{'enemies': {'gunner': {'like': 'scout', 'health': 1e6, 'fire': ["
			"{'every': 1, 'pattern': {'count': 9, 'spread': 360, 'curve': 70, 'bounce': 1, 'trail': 1, 'trailWidth': 30,"
			"  'hue': '40 * i'}},"
			"{'every': 0.5, 'pattern': {'count': 20, 'spread': 360, 'size': '1 + i / 8', 'hue': 'rand(0, 360)'}},"
			"{'every': 1, 'pattern': {'aim': 60, 'tint': '#002000', 'laser': {'warn': 0.2, 'length': 300}}}]}},"
			"'waves': [{'groups': [{'enemy': 'gunner', 'path': 'hold', 'y': 400}]}]}"));
}

static SDL_Surface *shootScene(const char *scene, const char *renderer)
{
	const char *path = scratch("%s/frame.png", tempFolder());
	finalLine(
		shellRun(displayLaunch(NULL), WORDS(scene, "--bench", "--mute", "--invincible", "--ticks", "602", "--renderer",
	                                        renderer, "--window", "1280x720", "--screenshot", path)));
	return pictureLoad(path);
}

TEST(bothDrawTintsSizesAndCurvedLasersAlike)
{
	const char *scene = colouredScene();
	assertAlike(shootScene(scene, "cpu"), shootScene(scene, "gpu"), 24, 0.004);
}

TEST(bothTurnThePictureTheSameWay)
{
	for (const char *const *way = WORDS("left", "right"); *way; way++) {
		const char *home = tempFolder();
		folderMake(scratch("%s/starclaw", home));
		writeText(home, "starclaw/options.json", json("{'version': 1, 'rotation': '%s'}", *way));
		SDL_Surface *cpu = shoot(home, "cpu", "800x450", "3");
		assert_int_equal(cpu->w, 800);
		assertAlike(cpu, shoot(home, "gpu", "800x450", "3"), 40, 0.005);
	}
}

TEST(twiceThePixelsIsTheSamePictureSharper)
{
	assertAlike(shoot(NULL, "cpu", "640x360", "3"), shoot(NULL, "cpu", "1280x720", "3"), 60, 0.03);
}

TEST(withNoGraphicsCardTheCpuRendererIsChosen)
{
	Launch launch = displayLaunch(NULL);
	launch.environment =
		WORDS(launch.environment[0], launch.environment[1], launch.environment[2], "LIBGL_ALWAYS_SOFTWARE=1");
	assert_string_equal(
		textIn(finalLine(shellRun(launch, WORDS("--bench", "--ticks", "601", "--invincible"))), "renderer"), "cpu");
}

static int drawCallsFor(const char *scene)
{
	Startup startup = startupFor(scene);
	startup.window = (WindowSettings){640, 360, .renderer = RENDERER_GPU};
	startup.plan.setup.invincible = true;
	gameOpenWith(startup, NULL);
	ticks(600);
	int calls = windowDrawCalls();
	gameClose();
	return calls;
}

TEST(gpuCallsDoNotGrowWithTheBullets)
{
	int few = drawCallsFor("bench/swarm-2k.json");
	assert_in_range(few, 1, 24);
	assert_int_equal(drawCallsFor("bench/swarm-20k.json"), few);
	assert_in_range(drawCallsFor(colouredScene()), 1, few);
}

int main(void)
{
	displayStart("1366x768");
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(bothGiveMatchingPicturesAndTheHeadlessHash),
		cmocka_unit_test(bothDrawTintsSizesAndCurvedLasersAlike),
		cmocka_unit_test(bothTurnThePictureTheSameWay),
		cmocka_unit_test(twiceThePixelsIsTheSamePictureSharper),
		cmocka_unit_test(withNoGraphicsCardTheCpuRendererIsChosen),
		GAME_TEST(gpuCallsDoNotGrowWithTheBullets),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
