/* Which cells of a grid some shapes touch. */
#include "base/cover.h"
#include "support/game.h"

static const Box area = {0, 0, 2 * COVER_COLUMNS, 40};

TEST(aRunIsWholeWhereverItStartsAndEnds)
{
	Cover cover;
	for (int first = 0; first < COVER_COLUMNS; first += 7) {
		for (int end = first + 1; end <= COVER_COLUMNS; end += 3) {
			coverStart(&cover, area, 2);
			coverShape(&cover, (Vec){(float)(first + end), 1}, (Shape){.half = {(float)(end - first) - 0.5F, 0.5F}});
			CoverRun run = {0};
			assert_false(coverNextRun(&cover, 1, &run));
			assert_true(coverNextRun(&cover, 0, &run));
			assert_int_equal(run.first, first);
			assert_int_equal(run.end, end);
			assert_false(coverNextRun(&cover, 0, &run));
		}
	}
}

TEST(circlesCoverTheSameTogetherAsOneByOne)
{
	enum { COUNT = 900, MARGIN = 2 };
	float x[COUNT], y[COUNT], radius[COUNT];
	Cover together = {0}, singly = {0};
	coverStart(&together, area, 2);
	coverStart(&singly, area, 2);
	Random random = {1};
	for (int i = 0; i < COUNT; i++) {
		x[i] = i % 5 ? randomFloat(&random, -20, area.w + 20) : NAN;
		y[i] = randomFloat(&random, -20, area.h + 20);
		radius[i] = randomFloat(&random, 0, 9);
		if (!isnan(x[i])) {
			coverShape(&singly, (Vec){x[i], y[i]}, (Shape){radius[i] + MARGIN});
		}
	}
	coverCircles(&together, (Circles){x, y, radius, COUNT, MARGIN});
	assert_memory_equal(together.cells, singly.cells, sizeof singly.cells);
	assert_int_equal(together.spans, singly.spans);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aRunIsWholeWhereverItStartsAndEnds),
		cmocka_unit_test(circlesCoverTheSameTogetherAsOneByOne),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
