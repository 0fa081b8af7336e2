/* Every kind of sound file, the limits of effects, and a device that goes away. The mix is captured in a file. */
#include "driver/display.h"
#include "driver/driver.h"
#include "platform/assets.h"
#include "view/media.h"

#include <SDL_mixer.h>
#include <unistd.h>

#define MEDIA "tests/fixtures/media/"

static const char *capture;

/* The sound is copied to a name that says nothing true of it. */
static const char *modWith(const char *sound, const char *text)
{
	const char *folder = tempFolder();
	assert_int_equal(shellRun((Launch){"cp"}, WORDS(sound, scratch("%s/a.mid", folder))).status, 0);
	return writeText(folder, "mod.json", json("%s", text));
}

static const char *asEffect(const char *sound)
{
	return modWith(sound, "{'sounds': {'bomb': {'file': 'a.mid'}}}");
}

static const char *asMusic(const char *sound)
{
	return modWith(
		sound, "{'sectors': [{'name': 'A', 'music': 'a.mid', 'accent': '#ffffff', 'layers': [{'sprite': 'ship'}]}]}");
}

static void openCaptured(const char *mod, int music, int effects)
{
	capture = scratch("%s/mix.raw", tempFolder());
	setenv("SDL_AUDIODRIVER", "disk", true);
	setenv("SDL_DISKAUDIOFILE", capture, true);
	SDL_LogSetOutputFunction(NULL, NULL);
	Startup startup = startupFor(mod);
	startup.mute = false;
	startup.window = (WindowSettings){320, 180, .renderer = RENDERER_CPU};
	gameOpenWith(startup, NULL);
	app->options->music = music;
	app->options->effects = effects;
	settingsChanged(app);
	ticks(1);
}

static bool captureIsLoud(void)
{
	FILE *file = fopen(capture, "rb");
	int16_t sample = 0;
	while (file && abs(sample) < 1500 && fread(&sample, sizeof sample, 1, file) == 1) {
	}
	if (file) {
		fclose(file);
	}
	return abs(sample) >= 1500;
}

TEST(effectsOfEveryFormatAreHeard)
{
	for (const char *const *name =
	         WORDS("tone.ogg", "tone.opus", "tone.flac", "tone.mp3", "adpcm.wav", "ima.wav", "24bit.wav");
	     *name; name++) {
		openCaptured(asEffect(scratch(MEDIA "%s", *name)), 0, 100);
		assert_false(captureIsLoud());
		mediaPlay(app->content, SOUND_BOMB);
		for (int waits = 0; !captureIsLoud();) {
			keepWaiting(&waits, *name);
		}
		gameClose();
	}
}

TEST(musicOfEveryFormatIsHeard)
{
	for (const char *const *name = WORDS("tone.ogg", "tone.opus", "tone.flac", "tone.mp3", "64bit.wav"); *name;
	     name++) {
		openCaptured(asMusic(scratch(MEDIA "%s", *name)), 100, 0);
		for (int waits = 0; !captureIsLoud();) {
			keepWaiting(&waits, *name);
		}
		gameClose();
	}
}

static void assertRefused(const char *mod, const char *cause)
{
	Outcome outcome = shellRun((Launch){.megabytes = 1024}, WORDS("--check", mod));
	assertHolds(outcome.err, cause);
	assert_int_equal(outcome.status, 1);
}

TEST(whatOnlyOneDecoderPlaysIsRefusedForTheOther)
{
	assertRefused(asEffect(MEDIA "64bit.wav"), "can't be played as an effect (64-bit");
	assertRefused(asMusic(MEDIA "adpcm.wav"), "this WAV file can't be played as music");
}

TEST(aLongEffectIsRefused)
{
	assertRefused(asEffect(MEDIA "silence-10h.flac"), "limit of 60 seconds");
	assertRefused(modWith(MEDIA "tone.ogg", "{'sounds': {'bomb': {'file': 'music/Title.ogg'}}}"),
	              "limit of 60 seconds");
	/* 65,536 samples, at one a second. */
	static const char slow[44 + 65536] = "RIFF\x24\0\1\0WAVEfmt \x10\0\0\0\1\0\1\0\1\0\0\0\1\0\0\0\1\0\x08\0data\0\0\1";
	assertRefused(asEffect(writeBytes(tempFolder(), "slow.wav", slow, sizeof slow)), "limit of 60 seconds");
}

TEST(effectsHaveALimitInAll)
{
	const char *folder = tempFolder(), *sounds = "'bomb': {'file': 'bomb'}";
	for (const char *const *name = WORDS("bomb", "shot", "hit", "gem", "graze", "warning"); *name; name++) {
		shellRun((Launch){"cp"}, WORDS(MEDIA "silence-59s.flac", scratch("%s/%s", folder, *name)));
	}
	for (const char *const *name = WORDS("shot", "hit", "gem", "graze"); *name; name++) {
		sounds = scratch("%s, '%s': {'file': '%s'}", sounds, *name, *name);
	}
	assert_int_equal(shooter("--check", writeText(folder, "mod.json", json("{'sounds': {%s}}", sounds))).status, 0);
	assertRefused(writeText(folder, "mod.json", json("{'sounds': {%s, 'warning': {'file': 'warning'}}}", sounds)),
	              "limit of 300 seconds in all");

	/* Effects count though an earlier load has spared this one from decoding them. */
	Memo memo = {0};
	for (int load = 0; load < 2; load++) {
		Errors errors = {0};
		assert_null(
			contentLoad(&(ContentRequest){NULL, oneFile(folder), .assets = {false, INT64_MAX, &memo}}, &errors));
		assertHolds(bufferText(&errors.text), "limit of 300 seconds in all");
		errorsFree(&errors);
	}
	memoFree(&memo);
}

static void checkFiles(void)
{
	assert_null(musicCheck(MEDIA "tone.ogg", true));
	assert_null(effectCheck(MEDIA "tone.ogg", true, &(double){0}));
	soundChecksEnd();
}

TEST(aCheckLeavesThePlayingDeviceAlone)
{
	openCaptured(asMusic(MEDIA "tone.ogg"), 100, 0);
	ticks(2);
	checkFiles();
	assert_string_equal(SDL_GetCurrentAudioDriver(), "disk");
	assert_true(Mix_PlayingMusic());
}

TEST(soundReturnsWithTheDevice)
{
	openCaptured(asMusic(MEDIA "tone.ogg"), 100, 0);
	/* The device can't be opened while the capture's folder is missing. */
	const char *link = scratch("%s/later", tempFolder());
	capture = scratch("%s/mix.raw", link);
	setenv("SDL_DISKAUDIOFILE", capture, true);
	SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEREMOVED});
	for (int i = 0; i < 3; i++) {
		ticks(70);
		mediaPlay(app->content, SOUND_BOMB);
		checkFiles();
	}
	assert_int_equal(symlink(tempFolder(), link), 0);
	for (int waits = 0; !captureIsLoud(); ticks(10)) {
		keepWaiting(&waits, "the music");
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {GAME_TEST(effectsOfEveryFormatAreHeard),
	                                   GAME_TEST(musicOfEveryFormatIsHeard),
	                                   cmocka_unit_test(whatOnlyOneDecoderPlaysIsRefusedForTheOther),
	                                   cmocka_unit_test(aLongEffectIsRefused),
	                                   cmocka_unit_test(effectsHaveALimitInAll),
	                                   GAME_TEST(aCheckLeavesThePlayingDeviceAlone),
	                                   GAME_TEST(soundReturnsWithTheDevice)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
