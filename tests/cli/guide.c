/* The JSON in the docs, and the example mods, do what their text says. */
#include "cli/examples.h"
#include "platform/system/files.h"

/* Each example is saved here, beside the picture that the guide tells its reader to copy. */
static const char *exampleFolder(void)
{
	static const char *folder;
	if (!folder) {
		Buffer png = {0};
		assert_null(fileRead(PROJECT_ROOT "/docs/examples/moths/moth.png", SIZE_MAX, &png));
		folder = tempFolder();
		writeBytes(folder, "moth.png", png.bytes, png.size);
		bufferFree(&png);
	}
	return folder;
}

static const char *page(const char *name)
{
	return readText(scratch("%s/%s", PROJECT_ROOT, name));
}

static const char *exampleHolding(const char *name, const char *part)
{
	const char *text = page(name), *example = NULL;
	do {
		example = nextExample(&text);
		assertThat(example, "no example in %s holds %s", name, part);
	} while (!strstr(example, part));
	return example;
}

static const char *save(const char *example)
{
	return writeText(exampleFolder(), "mine.json", example);
}

static const char *replaced(const char *text, const char *old, const char *with)
{
	const char *at = strstr(text, old);
	assertThat(at, "no %s in %s", old, text);
	return scratch("%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
}

static const char *traceWave(const char *path, const char *wave, int ticks)
{
	Outcome outcome =
		shooter(path, "--headless", "--invincible", "--trace", "--wave", wave, scratch("--ticks=%d", ticks));
	assertThat(outcome.status == 0, "%s", outcome.err);
	return outcome.out;
}

static const char *traceExample(const char *part, int ticks)
{
	return traceWave(save(exampleHolding("docs/modding.md", part)), "1", ticks);
}

static int occurrences(const char *text, const char *part)
{
	int count = 0;
	size_t length = strlen(part);
	for (; *text; text++) {
		count += *text == *part && strncmp(text, part, length) == 0;
	}
	return count;
}

static int spawned(const char *trace, const char *enemy)
{
	return occurrences(trace, json("'spawn','enemy':'%s'", enemy));
}

static int fired(const char *trace, const char *owner)
{
	return occurrences(trace, json("'bullet','owner':'%s'", owner));
}

TEST(everyExampleInTheDocsIsAWholeFileThatPlays)
{
	static const char *const pages[] = {"docs/modding.md", "docs/bosses.md", "docs/data.md", "README.md"};
	int count = 0;
	for (int i = 0; i < COUNT_OF(pages); i++) {
		const char *text = page(pages[i]);
		for (const char *example = nextExample(&text); example; example = nextExample(&text), count++) {
			Outcome checked = shooter(save(example), "--check");
			assertThat(checked.status == 0, "%s: %s", pages[i], checked.err);
			assertHolds(traceWave(save(example), "1", 600), json("'event':'spawn'"));
		}
	}
	assert_true(count >= 6);
}

TEST(firstStepsSendsFiveScoutsAndTwinDarts)
{
	const char *trace = traceExample("First Steps", 240);
	assert_int_equal(spawned(trace, "scout"), 5);
	assert_int_equal(spawned(trace, "dart"), 8);
	assertHolds(trace, json("{'tick':120,'event':'spawn','enemy':'scout','x':600,"));
	assertHolds(trace, json("{'tick':180,'event':'spawn','enemy':'dart','x':680,"));
}

TEST(theAirShowStartsEachGroupWhereItSays)
{
	const char *trace = traceExample("Air Show", 670);
	assertHolds(trace, json("{'tick':120,'event':'spawn','enemy':'scout','x':840,'y':120}"));
	assertHolds(trace, json("{'tick':240,'event':'spawn','enemy':'scout','x':100,'y':-40}"));
	assertHolds(trace, json("{'tick':660,'event':'escape','enemy':'turret','x':400,'y':250}"));
}

TEST(theLanternFiresItsRingAndEachAdditionChangesIt)
{
	const char *lantern = exampleHolding("docs/modding.md", "halo");
	const char *plain = traceWave(save(lantern), "1", 150);
	assert_int_equal(fired(plain, "lantern"), 24);
	assertHolds(plain, json("{'tick':120,'event':'bullet','owner':'lantern','x':400,'y':250,'dx':18.28,'dy':148.88}"));

	int additions = 0;
	const char *opening = "\n| `\"";
	for (const char *row = strstr(page("docs/modding.md"), opening); row; row = strstr(row, opening), additions++) {
		row += strlen(opening) - 1;
		const char *spin = json("'spin': 7"), *added = scratch("%s, %.*s", spin, (int)strcspn(row, "`"), row);
		/* Off the ship's line, so that aiming at it shows. */
		const char *aside = replaced(lantern, json("'x': 400"), json("'x': 300"));
		const char *before = traceWave(save(aside), "1", 150);
		assert_string_not_equal(traceWave(save(replaced(aside, spin, added)), "1", 150), before);
	}
	assert_true(additions > 0);
}

TEST(eachMothShedsFiveSpecksThenFlicksThreeNeedles)
{
	const char *trace = traceExample("moth.png", 235);
	assert_int_equal(spawned(trace, "moth"), 3);
	assert_int_equal(fired(trace, "moth"), 3 * (5 + 3));
}

TEST(theErrorShownIsTheOneGiven)
{
	save(replaced(exampleHolding("docs/modding.md", "First Steps"), "scout", "scuot"));
	Outcome outcome = shellRun((Launch){.folder = exampleFolder()}, WORDS("mine.json", "--check"));
	assert_int_equal(outcome.status, 1);
	assertHolds(page("docs/modding.md"), outcome.err);
}

TEST(theSmallExamplesGiveNineLivesAndUnarmedDoves)
{
	assertHolds(traceExample("$schema", 1), json("'lives':9"));
	const char *trace = traceWave(save(exampleHolding("docs/data.md", "Doves")), "1", 200);
	assert_int_equal(spawned(trace, "dove"), 3);
	assert_int_equal(fired(trace, "dove"), 0);
}

TEST(eachExampleModIsFineAndItsEnemiesComeAndFire)
{
	static const struct {
		const char *mod, *wave, *enemy;
	} cases[] = {
		{"moths", "Flutter", "moth"},
		{"moths", "To the Flame", "lamp"},
		{"moths", "The Empress", "empress"},
		{"fireworks", "Peonies", "rocketeer"},
		{"fireworks", "Dahlias", "florist"},
		{"fireworks", "Catherine Wheel", "catherine"},
		{"fireworks", "Grand Finale", "maestro"},
		{"boss-rush", "1", "warden"},
		{"boss-rush", "5", "red"},
		{"boss-rush", "vacuum", "vacuum"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const char *path = scratch("%s/docs/examples/%s/%s.json", PROJECT_ROOT, cases[i].mod, cases[i].mod);
		if (i == 0 || strcmp(cases[i].mod, cases[i - 1].mod) != 0) {
			assert_int_equal(shooter(path, "--check").status, 0);
		}
		const char *trace = traceWave(path, cases[i].wave, 360);
		assertThat(spawned(trace, cases[i].enemy) > 0 && fired(trace, cases[i].enemy) > 0, "%s", cases[i].enemy);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(everyExampleInTheDocsIsAWholeFileThatPlays),
		cmocka_unit_test(firstStepsSendsFiveScoutsAndTwinDarts),
		cmocka_unit_test(theAirShowStartsEachGroupWhereItSays),
		cmocka_unit_test(theLanternFiresItsRingAndEachAdditionChangesIt),
		cmocka_unit_test(eachMothShedsFiveSpecksThenFlicksThreeNeedles),
		cmocka_unit_test(theErrorShownIsTheOneGiven),
		cmocka_unit_test(theSmallExamplesGiveNineLivesAndUnarmedDoves),
		cmocka_unit_test(eachExampleModIsFineAndItsEnemiesComeAndFire),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
