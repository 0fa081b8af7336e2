/* For the tests of balance: samples of seeds, and comparisons that allow for a sample's noise. */
#pragma once

#include <stdbool.h>

/* The first of `count` seeds that belong to the sample that BALANCE_SEED chooses. */
long firstSeed(int count);

typedef struct {
	const char *of;
	double mean, variance; /* the variance is that of the mean */
} Estimate;

Estimate times(double factor, Estimate estimate);
Estimate meanOf(Estimate one, Estimate other);
/* The share of `tries` that succeeded. The variance is that of the share `expected`. */
Estimate shareOf(const char *of, int successes, int tries, double expected);

bool isClearlyAbove(Estimate one, Estimate other);
/* For a rule that may only just be met. Noise counts in its favour. */
void assertAtMost(Estimate low, Estimate high);
/* For a rise that must be plain. Noise counts against it, so this suits only large samples. */
void assertRises(Estimate low, Estimate high);
