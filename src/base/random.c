#include "base/random.h"

#include <string.h>

int randomInt(Random *random, int low, int high)
{
	return low + (int)(randomBits(random) % (uint64_t)(high - low + 1));
}

bool randomChance(Random *random, float chance)
{
	return randomFloat(random, 0, 1) < chance;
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
