/* Each recipe of docs/patterns.md is short, has its picture, and plays as it is written. */
#include "cli/examples.h"
#include "platform/system/files.h"

#include <stdio.h>

enum { RECIPES = 20, MOST_LINES = 9, WIDEST_LINE = 120 };

static const char *page(void)
{
	return readText(PROJECT_ROOT "/docs/patterns.md");
}

static const char *save(const char *recipe)
{
	return writeText(tempFolder(), "mine.json", recipe);
}

TEST(thereAreTwentyShortRecipesWithAPictureEach)
{
	const char *text = page();
	int count = 0;
	for (const char *recipe = nextExample(&text); recipe; recipe = nextExample(&text), count++) {
		int lines = 0;
		for (const char *line = recipe; *line; line = strchr(line, '\n') + 1, lines++) {
			assertThat(strcspn(line, "\n") <= WIDEST_LINE, "too wide: %s", line);
		}
		assertThat(lines <= MOST_LINES, "too long: %s", recipe);

		/* This is the form that scripts/pattern-pictures reads. */
		char name[64];
		assertThat(sscanf(text, "``` <!-- --ticks %*[^>]> ![%*[^]]](images/patterns/%63[a-z].jpg)", name) == 1,
		           "no picture after %s", recipe);
		assertHolds(recipe, json("'%s'", name));
		assertThat(fileExists(scratch("%s/docs/images/patterns/%s.jpg", PROJECT_ROOT, name)), "no picture of %s", name);
	}
	assert_int_equal(count, RECIPES);
}

TEST(noRecipeGetsAWarning)
{
	const char *text = page();
	for (const char *recipe = nextExample(&text); recipe; recipe = nextExample(&text)) {
		Outcome checked = shooter(save(recipe), "--check");
		assertThat(checked.status == 0 && strstr(checked.err, " is fine"), "%s%s", recipe, checked.err);
	}
}

/* The pilot shoots, so that the owner's health changes too. A fault would be told on standard error. */
TEST(eachRecipeFiresWithNoFault)
{
	static const char *const difficulties[] = {"easy", "normal", "insane"};
	const char *text = page();
	for (const char *recipe = nextExample(&text); recipe; recipe = nextExample(&text)) {
		for (int i = 0; i < COUNT_OF(difficulties); i++) {
			Outcome played = shooter(save(recipe), "--headless", "--invincible", "--pilot=fire", "--ticks=1500",
			                         "--difficulty", difficulties[i]);
			assertThat(played.status == 0 && !*played.err, "%s%s", recipe, played.err);
		}
		const cJSON *early = finalLine(shooter(save(recipe), "--headless", "--invincible", "--ticks=150"));
		assertThat(numberIn(early, "enemyBullets") >= 10, "too few bullets from %s", recipe);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(thereAreTwentyShortRecipesWithAPictureEach),
		cmocka_unit_test(noRecipeGetsAWarning),
		cmocka_unit_test(eachRecipeFiresWithNoFault),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
