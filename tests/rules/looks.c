/* The keys of a pattern that change only how it looks and sounds, and the length of a laser. */
#include "content/fingerprint.h"
#include "support/game.h"

/* The gunner stands 400 above the ship, and fires at tick 1 and then twice a second. */
static Stage *playPattern(const char *keys)
{
	return play(
		scratch("'enemies': {'gunner': {'like': 'post', 'fire': {'pattern': {%s}, 'delay': 0.017, 'every': 0.5}}}",
	            keys),
		"{'enemy': 'gunner', 'x': 400, 'y': 400}");
}

static int tintOf(int bullet)
{
	Color tint = nthBullet(bullet).bullet->look.tint;
	return tint.a ? tint.r << 16 | tint.g << 8 | tint.b : UNSET;
}

TEST(aHueGoesRoundTheColourWheel)
{
	static const int wheel[] = {0xff00ff, 0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff, 0xff0000};
	playPattern("'count': 8, 'spread': 360, 'hue': '60 * i - 60'");
	run(1, 0);
	for (int i = 0; i < COUNT_OF(wheel); i++) {
		assert_int_equal(tintOf(i), wheel[i]);
	}
}

TEST(actionsChangeTheColourAndOtherChangesKeepIt)
{
	playPattern("'wait': {'after': 0, 'for': 0.1, 'bullet': 'boulder'}, 'actions': [{'wait': 0.2}, {'hue': 30},"
	            "{'wait': 0.1}, {'size': 2}, {'wait': 0.1}, {'tint': '#123456'}]");
	run(10, 0);
	assert_int_equal(tintOf(0), UNSET);
	run(12, 0);
	assert_int_equal(tintOf(0), 0xff7f00);
	run(6, 0);
	assert_int_equal(tintOf(0), 0x123456);
}

TEST(coloursAndSoundsChangeNeitherTheDatasHashNorTheRun)
{
	static const char *const keys[] = {"'tint': '#40ff40'", "'hue': 'rand(0, 360)'", "'sound': 'beep'"};
	const char *plain = "'count': 5, 'spread': 360, 'jitter': 20";
	Stage *stage = playPattern(plain);
	run(100, 0);
	uint64_t data = fingerprint(stage->content), played = stageHash(stage);
	for (int i = 0; i < COUNT_OF(keys); i++) {
		stage = playPattern(scratch("%s, %s", plain, keys[i]));
		run(100, 0);
		assertThat(fingerprint(stage->content) == data && stageHash(stage) == played, "%s", keys[i]);
		assert_true((tintOf(0) != tintOf(1)) == (i == 1));
	}
	assert_true(fingerprint(playPattern(scratch("%s, 'trail': 1", plain))->content) != data);
}

TEST(aPatternsSoundGoesWithItsVolleysAndLasers)
{
	playPattern("'sound': 'beep'");
	assert_string_equal(runUntil(EVENT_VOLLEY, 0).sound->def.name, "beep");
	playPattern("'sound': 'beep', 'laser': {}");
	assert_string_equal(runUntil(EVENT_LASER, 0).sound->def.name, "beep");
}

TEST(aLaserReachesAsFarAsItsLength)
{
	for (int sweep = 0; sweep <= 1; sweep++) {
		for (int length = 385; length <= 405; length += 20) {
			Stage *stage = playPattern(scratch(
				sweep ? "'angle': -33, 'laser': {'length': %d, 'turn': 360}" : "'laser': {'length': %d}", length));
			run(80, 0);
			assert_int_equal(stage->players->touches > 0, length > 400);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aHueGoesRoundTheColourWheel),
		cmocka_unit_test(actionsChangeTheColourAndOtherChangesKeepIt),
		cmocka_unit_test(coloursAndSoundsChangeNeitherTheDatasHashNorTheRun),
		cmocka_unit_test(aPatternsSoundGoesWithItsVolleysAndLasers),
		cmocka_unit_test(aLaserReachesAsFarAsItsLength),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
