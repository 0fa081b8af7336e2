/* A seeded random stream, and the hash that shares its mixer. Replays depend on both staying as they are. */
#pragma once

#include "base/vec.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
	uint64_t state;
} Random;

#define GOLDEN_STEP 0x9e3779b97f4a7c15U

/* SplitMix64's constants. */
static inline uint64_t scrambleBits(uint64_t bits)
{
	bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
	bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
	return bits ^ bits >> 31;
}

static inline uint64_t randomBits(Random *random)
{
	random->state += GOLDEN_STEP;
	return scrambleBits(random->state);
}

static inline float randomFloat(Random *random, float low, float high)
{
	return low + (high - low) * ((float)(randomBits(random) >> 40) / (float)(1 << 24));
}

/* From low to high, both included. */
int randomInt(Random *random, int low, int high);
bool randomChance(Random *random, float chance);

static inline uint64_t hashInt(uint64_t hash, int64_t value)
{
	return scrambleBits(hash + GOLDEN_STEP) ^ (uint64_t)value * GOLDEN_STEP;
}

static inline uint64_t hashFloat(uint64_t hash, float value)
{
	return hashInt(hash, floatBits(value + 0)); /* -0 becomes 0 */
}

uint64_t hashVec(uint64_t hash, Vec value);
uint64_t hashBytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hashText(uint64_t hash, const char *text);
