/* The real executable in a real window, worked by real key presses. */
#include "driver/display.h"
#include "driver/driver.h"
#include "driver/maps.h"
#include "platform/system/files.h"

#include <signal.h>

static Process game;

#define xdotool(...) displayRun("xdotool", WORDS(__VA_ARGS__))

static const char *startGame(Launch launch, const char *const *arguments)
{
	game = shellStart(launch, arguments);
	const char *found = xdotool("search", "--sync", "--onlyvisible", "--name", "^Starclaw$");
	const char *window = scratch("%ld", strtol(found, NULL, 10));
	xdotool("windowfocus", "--sync", window);
	return window;
}

/* The last whole trace line of that event, or NULL. */
static const cJSON *lastTraced(const char *event)
{
	const char *text = readText(game.outPath), *end = strrchr(text, '\n');
	const cJSON *lines = jsonLines(scratch("%.*s", end ? (int)(end + 1 - text) : 0, text)), *last = NULL;
	for (const cJSON *line = lines->child; line; line = line->next) {
		last = strcmp(textIn(line, "event"), event) == 0 ? line : last;
	}
	return last;
}

static const cJSON *awaitTraced(const char *event)
{
	for (int waits = 0; !lastTraced(event);) {
		keepWaiting(&waits, event);
	}
	return lastTraced(event);
}

/* Only in the pause menu does Up, Enter mean Quit. */
static void quitFromPause(void)
{
	xdotool("key", "Escape", "key", "Up", "key", "Return");
	assert_int_equal(shellWait(game).status, 0);
}

TEST(titlePlayMoveFirePauseQuit)
{
	startGame(displayLaunch(NULL), WORDS("--trace", "--invincible"));
	assert_null(lastTraced("wave"));
	xdotool("key", "Return");
	assertNear(numberIn(awaitTraced("wave"), "wave"), 1, 0);
	xdotool("keydown", "Control_L");
	assertNear(numberIn(awaitTraced("shot"), "x"), 400, 0);
	xdotool("keydown", "Left");
	for (int waits = 0; numberIn(lastTraced("shot"), "x") > 300;) {
		keepWaiting(&waits, "the ship to move");
	}
	xdotool("keyup", "Left", "keyup", "Control_L", "key", "x");
	awaitTraced("bomb");
	quitFromPause();
}

static const char *startMission(const char *text)
{
	return startGame(displayLaunch(NULL), WORDS(writeText(tempFolder(), "mine.json", json("%s", text)), "--trace"));
}

/* Orders are locked for a while, and nothing is traced as they open. */
static const cJSON *repeatUntilTraced(const char *event, const char *const *keys)
{
	for (int waits = 0; !lastTraced(event); keepWaiting(&waits, event)) {
		displayRun("xdotool", keys);
	}
	return lastTraced(event);
}

TEST(boardingIsPlayedByKeyboard)
{
	startMission(SMALL_DECK);
	xdotool("keydown", "Down", "keydown", "z");
	assertNear(numberIn(awaitTraced("shot"), "y"), 5 * 60 - 13, 0);
	xdotool("keyup", "z", "keyup", "Down", "key", "x");
	awaitTraced("jump");
	xdotool("keydown", "Right");
	awaitTraced("checkpoint");
	awaitTraced("missionWon");
	xdotool("keyup", "Right");
	quitFromPause();
}

TEST(tacticsIsPlayedByKeyboardAndByMouseInAResizedWindow)
{
	const char *window = startMission(SMALL_BOARD);
	assert_string_equal(textIn(repeatUntilTraced("target", WORDS("key", "c")), "name"), "ghostSpook");
	xdotool("key", "z");
	assert_string_equal(textIn(awaitTraced("cast"), "name"), "mageEmber");

	/* Half scale, with the board's middle cell at (400, 280). */
	xdotool("windowsize", "--sync", window, "800", "600");
	const cJSON *step = repeatUntilTraced("step", WORDS("mousemove", "--window", window, "310", "280", "click", "1"));
	assertNear(numberIn(step, "x"), 2.5 * 60, 0);
	assertNear(numberIn(step, "y"), 2.5 * 60, 0);
	repeatUntilTraced("undo", WORDS("click", "3"));
	xdotool("click", "9");
	for (int waits = 0; strcmp(textIn(lastTraced("select"), "name"), "mageFrost") != 0;) {
		keepWaiting(&waits, "the next mage");
	}
	/* Leaving a mission asks first. */
	xdotool("key", "Escape", "key", "Up", "key", "Return", "key", "Down", "key", "Return");
	assert_int_equal(shellWait(game).status, 0);
}

TEST(keysWorkByPositionAndAreLabelledByLayout)
{
	static const struct {
		const char *layout, *position, *label;
	} layouts[] = {{"de", "Z", "Y"}, {"fr", "W", "Z"}, {"us", "W", "W"}};
	for (int i = 0; i < COUNT_OF(layouts); i++) {
		displayRun("setxkbmap", WORDS(layouts[i].layout));
		gamePlay(NULL, QUIET_WAVES);
		ControlText label = controlLabel(controlNamed(layouts[i].position));
		assert_string_equal(label.text, layouts[i].label);
		/* X's number for the key at the lower left, whatever is printed on it. */
		xdotool("search", "--name", "^Starclaw$", "windowfocus", "--sync", "key", "52");
		for (int waits = 0; gameStage()->players->nextShot == 0; ticks(1)) {
			keepWaiting(&waits, "a shot");
		}
		gameClose();
	}
}

TEST(theViewersLetterKeyIsLabelledByLayout)
{
	displayRun("setxkbmap", WORDS("us", "-variant", "dvorak"));
	gameOpen(NULL);
	const char *replay = scratch("%s/run.replay", tempFolder());
	finalLine(shooter("--headless", "--ticks", "60", "--record", replay));
	assert_true(viewerOpen(app, replay));
	screenApplyChanges(app);
	const char *text = screenText();
	gameClose();
	displayRun("setxkbmap", WORDS("us", "-variant", ""));
	assertHolds(text, "\nY\nTake over");
}

TEST(aKeyHeldIntoNameEntryTypesNothingButOthersDo)
{
	gamePlay(NULL, DEADLY_WAVES);
	xdotool("search", "--name", "^Starclaw$", "windowfocus", "--sync", "keydown", "z");
	for (int waits = 0; gameStage()->players->nextShot == 0; ticks(1)) {
		keepWaiting(&waits, "a shot");
	}
	waitFor(&gameOverScreen);
	choose("End run");
	waitFor(&nameScreen);
	for (int waits = 0; !SDL_HasEvent(SDL_TEXTINPUT); SDL_PumpEvents()) {
		keepWaiting(&waits, "the key to repeat");
	}
	xdotool("keyup", "z", "type", "Max");
	xdotool("key", "Return");
	for (int waits = 0; screenTop(app)->delegate == &nameScreen; ticks(1)) {
		keepWaiting(&waits, "the name");
	}
	assert_string_equal(app->options->name, "Max");
}

TEST(theWindowFitsALaptopWhateverWasSaved)
{
	const char *home = tempFolder();
	folderMake(scratch("%s/starclaw", home));
	writeText(home, "starclaw/options.json", json("{'version': 1, 'width': 2560, 'height': 1440}"));
	gameOpen(home);
	assert_in_range((int)windowSize().x, 1100, 1366);
	assert_in_range((int)windowSize().y, 620, 768 - 30);
}

TEST(withNoSoundCardItWarnsOnceAndPlays)
{
	Launch launch = displayLaunch(NULL);
	launch.environment =
		WORDS(launch.environment[0], launch.environment[1], launch.environment[2], "SDL_AUDIODRIVER=none-such");
	Outcome outcome = shellRun(launch, WORDS("--pilot", "fire", "--ticks", "40"));
	assertNear(numberIn(finalLine(outcome), "ticks"), 40, 0);
	const char *warning = strstr(outcome.err, "without sound");
	assert_true(warning && !strstr(warning + 1, "without sound"));
}

static const char *bytesUnderLocale(const char *locales, const char *locale)
{
	const char *home = tempFolder();
	Launch launch = displayLaunch(home);
	launch.environment = WORDS(launch.environment[0], launch.environment[1], launch.environment[2],
	                           scratch("LOCPATH=%s", locales), scratch("LC_ALL=%s", locale));
	const char *trace = shellRun(launch, WORDS("--pilot", "fire", "--ticks", "30", "--seed", "1", "--trace")).out;
	startGame(launch, WORDS("--mute"));
	xdotool("key", "Up", "key", "Up", "key", "Return", "key", "Left", "key", "Escape", "key", "Down", "key", "Return");
	assert_int_equal(shellWait(game).status, 0);
	return scratch("%s%s", trace, readText(scratch("%s/starclaw/options.json", home)));
}

TEST(aDecimalCommaLocaleChangesNoByte)
{
	const char *locales = tempFolder();
	displayRun("localedef", WORDS("-i", "de_DE", "-f", "ISO-8859-1", scratch("%s/de_DE", locales)));
	const char *german = bytesUnderLocale(locales, "de_DE");
	assert_string_equal(german, bytesUnderLocale(locales, "C"));
	assertHolds(german, "\"music\":\t80");
	assertHolds(german, ".5");
}

TEST(anyEndInMidRunLeavesAResumeEntry)
{
	static const int signals[] = {SIGINT, SIGHUP, SIGKILL};
	for (int i = 0; i < COUNT_OF(signals); i++) {
		const char *home = tempFolder();
		startGame(displayLaunch(home), WORDS("--wave", "7", "--trace"));
		awaitTraced("spawn");
		kill(game.id, signals[i]);
		assert_int_equal(shellWait(game).status, signals[i] == SIGKILL ? 128 + SIGKILL : 0);

		startGame(displayLaunch(home), WORDS("--trace"));
		xdotool("key", "Down", "key", "Return");
		assertNear(numberIn(awaitTraced("wave"), "wave"), 7, 0);
		kill(game.id, SIGTERM);
		shellWait(game);
	}
}

static void awaitSaveWith(const char *home, const char *part)
{
	for (int waits = 0;
	     shellRun((Launch){"grep"}, WORDS("-rqF", "--include=campaign-1.json", part, home)).status != 0;) {
		keepWaiting(&waits, part);
	}
}

/* Radish is cut down to a few unarmed and frail fighters, since these keys can't see. */
TEST(fromTheTitleThroughRadishToTheHangarAndBackAgain)
{
	const char *home = tempFolder(), *data = copyOfData();
	writeText(data, "missions/radish.json",
	          json("{'enemyTypes': {'frail': {'like': 'greebleLightFighter', 'health': 0.1, 'fire': null, 'speed': 300,"
	               "'pairs': false}}, 'enemies': {'types': 'frail', 'total': 8, 'limit': 3}}"));
	startGame(displayLaunch(home), WORDS("--data", data, "--trace", "--mute", "--window", "640x360"));
	xdotool("key", "Down", "Down", "Down", "Down", "Down", "Return", "Return", "Return", "Return", "keydown", "z");
	awaitTraced("mission");
	for (int waits = 0; !lastTraced("missionWon"); keepWaiting(&waits, "a win")) {
		const char *way = WORDS("Up", "Right", "Down", "Left")[waits % 4];
		xdotool("keydown", way, "sleep", "0.12", "keyup", way);
	}
	xdotool("keyup", "z");
	awaitSaveWith(home, "radish");

	/* Escape leaves each screen once it listens, and on the star map goes to the last row. */
	for (int i = 0; i < 8; i++) {
		xdotool("sleep", "0.4", "key", "Escape");
	}
	xdotool("key", "Up", "key", "Up", "key", "Return", "key", "Down", "key", "Return", "key", "Return");
	awaitSaveWith(home, "\"guns\"");
	xdotool("key", "Escape", "key", "Escape", "key", "Escape", "key", "Return", "key", "Up", "key", "Return");
	assert_int_equal(shellWait(game).status, 0);

	Startup startup = startupFor(NULL);
	startup.data.folder = data;
	gameOpenWith(startup, home);
	choose("Campaign");
	assertHolds(screenText(), "1 of ");
	choose("Slot 1");
	assert_int_equal(savePurchaseCount(&app->shared->campaign->save, "guns"), 1);
}

TEST(withNoTerminalAnErrorIsShownInAWindow)
{
	const char *folder = tempFolder(), *file = writeText(folder, "mine.json", "{ oops }");
	startGame(displayLaunch(NULL), WORDS(file));
	xdotool("key", "Escape");
	Outcome outcome = shellWait(game);
	assert_int_equal(outcome.status, 1);
	assertHolds(outcome.err, "mine.json:1:3: error: ");

	startGame(displayLaunch(NULL), WORDS(file, "--trace"));
	writeText(folder, "mine.json", json(QUIET_WAVES));
	awaitTraced("spawn");
	kill(game.id, SIGTERM);
	assert_int_equal(shellWait(game).status, 0);
}

int main(void)
{
	displayStart("1366x768");
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(titlePlayMoveFirePauseQuit),
		cmocka_unit_test(boardingIsPlayedByKeyboard),
		cmocka_unit_test(tacticsIsPlayedByKeyboardAndByMouseInAResizedWindow),
		GAME_TEST(keysWorkByPositionAndAreLabelledByLayout),
		GAME_TEST(theViewersLetterKeyIsLabelledByLayout),
		GAME_TEST(aKeyHeldIntoNameEntryTypesNothingButOthersDo),
		GAME_TEST(theWindowFitsALaptopWhateverWasSaved),
		cmocka_unit_test(withNoSoundCardItWarnsOnceAndPlays),
		cmocka_unit_test(aDecimalCommaLocaleChangesNoByte),
		cmocka_unit_test(anyEndInMidRunLeavesAResumeEntry),
		cmocka_unit_test(withNoTerminalAnErrorIsShownInAWindow),
		GAME_TEST(fromTheTitleThroughRadishToTheHangarAndBackAgain),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
