#include "support/estimates.h"

#include "support/shell.h"

/* In standard errors. Chance exceeds this once in 20,000 comparisons, and a test makes up to 200. So even data that
 * only just met every rule would fail one sample in 100. */
#define NOISE 3.9

long firstSeed(int count)
{
	const char *sample = getenv("BALANCE_SEED");
	return 1 + count * (sample ? strtol(sample, NULL, 10) : 0);
}

Estimate times(double factor, Estimate estimate)
{
	return (Estimate){scratch("%g times %s", factor, estimate.of), factor * estimate.mean,
	                  factor * factor * estimate.variance};
}

Estimate meanOf(Estimate one, Estimate other)
{
	return (Estimate){scratch("%s and %s", one.of, other.of), (one.mean + other.mean) / 2,
	                  (one.variance + other.variance) / 4};
}

Estimate shareOf(const char *of, int successes, int tries, double expected)
{
	return (Estimate){of, (double)successes / tries, expected * (1 - expected) / tries};
}

bool isClearlyAbove(Estimate one, Estimate other)
{
	return one.mean - other.mean > NOISE * sqrt(one.variance + other.variance);
}

void assertAtMost(Estimate low, Estimate high)
{
	assertThat(!isClearlyAbove(low, high), "%s (%.2f) is clearly above %s (%.2f)", low.of, low.mean, high.of,
	           high.mean);
}

void assertRises(Estimate low, Estimate high)
{
	assertThat(isClearlyAbove(high, low), "%s (%.2f) is not clearly above %s (%.2f)", high.of, high.mean, low.of,
	           low.mean);
}
