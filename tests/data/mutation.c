/* A valid file, changed at random, is either refused with a place or played without harm. */
#include "support/game.h"

#include <ctype.h>

static const char valid[] =
	"{'patterns': {\n"
	"  'a': {'count': 5, 'spread': 360, 'gap': 1, 'speed': 150, 'spin': 7, 'burst': 2, 'layers': 2, 'gravity': 9,\n"
	"        'jitter': 3, 'sweep': 5, 'sweepVolleys': 4, 'split': {'pattern': 'b', 'after': 0.5, 'every': 1}},\n"
	"  'b': {'aim': 'player', 'accel': -20, 'curve': 9, 'homing': 30, 'life': 2, 'wait': {'after': 0.2, 'for': 0.1}},\n"
	"  'c': {'aim': 12, 'laser': {'warn': 0.3, 'duration': 1, 'width': 9, 'turn': 20}}, // a beam\n"
	"  'd': {'sequence': [{'pattern': 'a'}, {'pattern': 'c', 'delay': 0.2}], 'twin': true}},\n"
	" 'enemies': {'e': {'like': 'scout', 'hitbox': [30, 20], 'health': 2, 'shield': 1, 'fuse': 3, 'revenge': 'a',\n"
	"        'drops': ['supply'], 'fire': {'pattern': 'd', 'every': 0.5}, 'splits': {'enemy': 'scout', 'count': 2}}},\n"
	" 'bosses': {'lump': {'like': 'lump', 'health': 9, 'width': 300, 'escapeAfter': 2, 'phases': [\n"
	"        {'sweep': 90, 'armor': 1, 'minions': {'enemy': 'e', 'every': 0.3, 'slowest': 60, 'fastest': 90}},\n"
	"        {'below': 70, 'teleport': {'every': 0.3, 'warn': 0.2}}]}},\n"
	" 'ship': {'lives': 2, 'x': 400, 'safety': 1, 'bombDuration': 0.5, 'speeds': [300], 'loadouts': [{'drone': 1}]},\n"
	" 'scoring': {'chainStep': 5, 'chainMax': 3, 'firstLife': 50}, /* and now */\n"
	" 'waves': [{'name': 'W', 'groups': [{'enemy': 'e', 'count': 2, 'every': 0.1, 'path': 'swoop', 'width': 50},\n"
	"        {'enemy': 'e', 'points': [[0, 0], [400, 300], [9, 9]], 'speed': 400},\n"
	"        {'enemy': 'e', 'path': 'ram', 'x': 100, 'y': 90, 'angle': 10, 'stay': 1},\n"
	"        {'enemy': 'e', 'path': 'swing', 'period': 1, 'delay': 0.5}]}]}\n";

static const char *spliced(const char *text, int at, int removed, const char *added)
{
	return scratch("%.*s%s%s", at, text, added, text + minInt(at + removed, (int)strlen(text)));
}

static const char *withNewNumber(const char *text, Random *random)
{
	static const char *const numbers[] = {"0",   "1",   "-1",   "0.01",   "0.5",   "2",  "99",
	                                      "360", "800", "3600", "-10000", "10000", "1e9"};
	int at = randomInt(random, 0, (int)strlen(text) - 1);
	at += (int)strcspn(text + at, "0123456789");
	while (at > 0 && strchr("-.0123456789", text[at - 1])) {
		at--;
	}
	return spliced(text, at, (int)strspn(text + at, "-.e0123456789"),
	               numbers[randomInt(random, 0, COUNT_OF(numbers) - 1)]);
}

static const char *withSlip(const char *text, Random *random)
{
	static const char *const slips[] = {"",   "{",  "}",  "[",    "]",    ",",        ":",       "\"", "\\",
	                                    "/*", "//", "\r", "null", "\xFF", "\xE2\x80", "\\ud800", "-",  "e"};
	return spliced(text, randomInt(random, 0, (int)strlen(text) - 1), randomInt(random, 0, 3),
	               slips[randomInt(random, 0, COUNT_OF(slips) - 1)]);
}

/* Returns whether it loaded. */
static bool tryFile(const char *text, Random *random)
{
	const Content *content = loadMod("mod.json", text);
	if (!content) {
		assertThat(strncmp(loadErrors(), "mod.json:", 9) == 0 && isdigit((unsigned char)loadErrors()[9]), "%s",
		           loadErrors());
		return false;
	}
	Stage *stage = playWave(content, randomChance(random, 0.3F) ? 10 : 1);
	for (int ticks = 0; ticks < 400 && stage->bullets->count < 5000; ticks += 10) {
		run(10, (Input)randomBits(random) | BUTTON_FIRE);
		const DrawList *list = drawStage();
		for (int i = 0; i < list->count; i++) {
			assertThat(isfinite(list->items[i].at.x + list->items[i].at.y), "drawn nowhere:\n%s", text);
		}
	}
	return true;
}

TEST(extremeNumbersAreRefusedOrPlayed)
{
	Random random = {1};
	int played = 0;
	for (int i = 0; i < 300; i++) {
		played += tryFile(withNewNumber(withNewNumber(json("%s", valid), &random), &random), &random);
	}
	assert_in_range(played, 50, 250);
}

TEST(slipsOfTheKeyboardAreRefusedOrPlayed)
{
	Random random = {2};
	int played = 0;
	for (int i = 0; i < 1000; i++) {
		played += tryFile(withSlip(json("%s", valid), &random), &random);
	}
	assert_in_range(played, 10, 300);
}

TEST(aFileCutShortAnywhereIsRefused)
{
	const char *text = json("%s", valid);
	for (int length = 0; text[length + 1]; length += 3) {
		assert_null(loadMod("mod.json", scratch("%.*s", length, text)));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(extremeNumbersAreRefusedOrPlayed),
		cmocka_unit_test(slipsOfTheKeyboardAreRefusedOrPlayed),
		cmocka_unit_test(aFileCutShortAnywhereIsRefused),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
