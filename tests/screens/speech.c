/* The rules give each line of dialogue the same time, and the view keeps it up until it has been read. */
#include "view/speech.h"
#include "support/shell.h"

static void say(Speech *speech, const char *text, bool isScripted)
{
	speechHear(speech, &(Event){EVENT_MESSAGE, .name = "Leo", .text = text, .detail = isScripted});
}

/* Returns for how many ticks that line is shown and unread. */
static int readOut(Speech *speech, const char *text)
{
	int ticks = 0;
	for (; speech->now.text == text && speechIsUnread(speech); ticks++) {
		assert_true(speechIsShown(speech));
		speechTick(speech);
	}
	return ticks;
}

TEST(linesQueueUntilEachHasBeenRead)
{
	const char *first = scratch("%0200d", 0), *second = "Ten, 猫猫猫猫.";
	Speech speech = {0};
	say(&speech, first, true);
	say(&speech, second, true);
	speechTick(&speech);
	say(&speech, "A wave's remark gives way.", false);
	assert_int_equal(readOut(&speech, first), 100 + 2 * 200);
	assertNear(readOut(&speech, second), 100 + 2 * 10, 1);
	assert_false(speechIsUnread(&speech));
}

int main(void)
{
	const struct CMUnitTest tests[] = {cmocka_unit_test(linesQueueUntilEachHasBeenRead)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
