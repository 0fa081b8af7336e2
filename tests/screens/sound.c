/* The real mixer's output. */
#include "driver/driver.h"
#include "platform/audio/audio.h"
#include "platform/system/files.h"
#include "screens/play/arcade.h"
#include "view/media.h"

#include <SDL_mixer.h>

typedef struct {
	int peak[2];
	size_t frames;
} Levels;

static Levels levels;

static void listen(void *unused, Uint8 *stream, int size)
{
	(void)unused;
	for (int i = 0; i < size / 2; i++) {
		Sint16 sample = 0;
		memcpy(&sample, stream + i * 2, sizeof sample);
		levels.peak[i % 2] = maxInt(levels.peak[i % 2], abs(sample));
	}
	levels.frames += (size_t)size / 4;
}

static void openWithSound(Startup startup)
{
	setenv("SDL_AUDIODRIVER", "dummy", true);
	startup.mute = false;
	startup.window = (WindowSettings){320, 180, .renderer = RENDERER_CPU};
	gameOpenWith(startup, NULL);
	levels = (Levels){0};
	Mix_SetPostMix(listen, NULL);
}

/* The game keeps step with the mixer rather than the clock, so a slow machine hears the same mix. */
static void tickWithTheMixer(int count)
{
	for (int i = 0; i < count; i++) {
		Mix_SetPostMix(NULL, NULL);
		size_t heard = levels.frames;
		Mix_SetPostMix(listen, NULL);
		if (heard / (44100 / TICK_RATE) > (size_t)i) {
			ticks(1);
		} else {
			SDL_Delay(2);
			i--;
		}
	}
	Mix_SetPostMix(NULL, NULL);
}

TEST(aBossFinaleAtFullVolumeDoesNotClip)
{
	Startup startup =
		startupFor(writeText(tempFolder(), "weak.json",
	                         json("{'bosses': {'red': {'like': 'red', 'phases': [{'name': 'Last', 'bonus': 100}]}}}")));
	startup.plan.setup = (StageSetup){.wave = 40, .invincible = true};
	openWithSound(startup);
	app->options->music = app->options->effects = 100;
	settingsChanged(app);
	ticks(BOSS_ARRIVAL_TICKS + 60);
	((Entity *)stageBoss(gameStage()))->health = 6;
	keyChange("Z", true);
	keyChange("X", true);
	Mix_HaltChannel(-1);
	Mix_SetPostMix(NULL, NULL);
	levels = (Levels){0};
	tickWithTheMixer(4 * TICK_RATE);
	assert_null(stageBoss(gameStage()));
	assert_in_range(maxInt(levels.peak[0], levels.peak[1]), 8000, 32000);
}

TEST(soundsArePannedByPlace)
{
	openWithSound(startupFor(NULL));
	app->options->music = 0;
	settingsChanged(app);
	mediaPlayAt(app->content->sounds[SOUND_EXPLODE_LARGE], 0);
	tickWithTheMixer(15);
	assert_true(levels.peak[1] > 500 && levels.peak[0] > 2 * levels.peak[1]);
}

static int loudnessOfFire(const char *keys)
{
	const char *file = writeText(
		tempFolder(), "fire.json",
		json(
			"{'sounds': {'hush': {'like': 'enemyFire', 'volume': 0}, 'laserWarn': {'like': 'hush'}},"
			"'patterns': {'quiet': {'sound': 'hush'}}, 'enemies': {'gunner': {'like': 'scout', 'fire': {'pattern': {%s}, 'delay': 0.1, 'every': 0.1}}},"
			"'waves': [{'groups': [{'enemy': 'gunner', 'path': 'hold', 'x': 100, 'speed': 6000}]}]}",
			keys));
	openWithSound(startupFor(file));
	app->options->music = 0;
	settingsChanged(app);
	ticks(40);
	Mix_HaltChannel(-1);
	Mix_SetPostMix(NULL, NULL);
	levels = (Levels){0};
	tickWithTheMixer(15);
	gameClose();
	return levels.peak[0];
}

TEST(aPatternsSoundTakesThePlaceOfTheUsualOne)
{
	assert_true(loudnessOfFire("'speed': 100") > 100);
	assert_int_equal(loudnessOfFire("'like': 'quiet'"), 0);
	assert_true(loudnessOfFire("'laser': {'warn': 0.2}") > 100);
	assert_int_equal(loudnessOfFire("'like': 'quiet', 'laser': {'warn': 0.2}"), 0);
}

TEST(musicFollowsTheSectorAndTheBoss)
{
	static const struct {
		int wave;
		const char *music;
	} waves[] = {{1, "Radish.ogg"},   {5, "Mars.ogg"},  {10, "Maw.ogg"},
	             {11, "Parsnip.ogg"}, {21, "Kale.ogg"}, {31, "Beetroot.ogg"}};
	openWithSound(startupFor(NULL));
	ticks(2);
	assert_string_equal(pathName(audioPlaying()), "Title.ogg");
	for (int i = 0; i < COUNT_OF(waves); i++) {
		arcadeStart(app, (SessionPlan){stageSetup(app->content, waves[i].wave), HUMAN}, false);
		ticks(40);
		assert_string_equal(pathName(audioPlaying()), waves[i].music);
		assert_true(Mix_PlayingMusic());
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {GAME_TEST(aBossFinaleAtFullVolumeDoesNotClip), GAME_TEST(soundsArePannedByPlace),
	                                   GAME_TEST(aPatternsSoundTakesThePlaceOfTheUsualOne),
	                                   GAME_TEST(musicFollowsTheSectorAndTheBoss)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
