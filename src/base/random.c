#include "base/random.h"

#include <string.h>

#define GOLDEN_STEP 0x9e3779b97f4a7c15U

/* SplitMix64's constants. */
static uint64_t scramble(uint64_t bits)
{
	bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
	bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
	return bits ^ bits >> 31;
}

uint64_t randomBits(Random *random)
{
	random->state += GOLDEN_STEP;
	return scramble(random->state);
}

int randomInt(Random *random, int low, int high)
{
	return low + (int)(randomBits(random) % (uint64_t)(high - low + 1));
}

float randomFloat(Random *random, float low, float high)
{
	return low + (high - low) * ((float)(randomBits(random) >> 40) / (float)(1 << 24));
}

bool randomChance(Random *random, float chance)
{
	return randomFloat(random, 0, 1) < chance;
}

uint64_t hashInt(uint64_t hash, int64_t value)
{
	return scramble(hash + GOLDEN_STEP) ^ (uint64_t)value * GOLDEN_STEP;
}

uint64_t hashFloat(uint64_t hash, float value)
{
	return hashInt(hash, floatBits(value + 0)); /* -0 becomes 0 */
}

uint64_t hashVec(uint64_t hash, Vec value)
{
	return hashFloat(hashFloat(hash, value.x), value.y);
}

uint64_t hashBytes(uint64_t hash, const void *bytes, size_t size)
{
	const unsigned char *next = bytes;
	for (size_t start = 0; start < size; start += 8) {
		uint64_t word = 0;
		for (size_t i = start; i < size && i < start + 8; i++) {
			word = word << 8 | next[i];
		}
		hash = hashInt(hash, (int64_t)word);
	}
	return hashInt(hash, (int64_t)size);
}

uint64_t hashText(uint64_t hash, const char *text)
{
	return hashBytes(hash, text, strlen(text));
}
