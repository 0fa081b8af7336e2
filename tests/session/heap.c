/* The sanitizers replace malloc, so under them the first trim is also what sets up glibc's own heap. */
#include "platform/system/heap.h"
#include "platform/system/parallel.h"
#include "support/check.h"
#include "support/system.h"

#include <stdatomic.h>

static atomic_int ready;

static void trimTogether(void)
{
	ready++;
	while (ready < 2) {
	}
	heapTrim();
}

static void trimAside(void *unused __attribute__((unused)))
{
	trimTogether();
}

static bool trimOnTwoThreads(const char *folder __attribute__((unused)), int number __attribute__((unused)))
{
	parallelBoth(trimTogether, trimAside, NULL);
	return true;
}

TEST(twoThreadsCanMakeTheFirstTrimAtOnce)
{
	for (int i = 0; i < 200; i++) {
		assert_true(childSucceeds(childStart(trimOnTwoThreads, "", i)));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {cmocka_unit_test(twoThreadsCanMakeTheFirstTrimAtOnce)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
