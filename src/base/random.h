/* A seeded random stream, and the hash that shares its mixer. Replays depend on both staying as they are. */
#pragma once

#include "base/vec.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
	uint64_t state;
} Random;

uint64_t randomBits(Random *random);
/* From low to high, both included. */
int randomInt(Random *random, int low, int high);
float randomFloat(Random *random, float low, float high);
bool randomChance(Random *random, float chance);

uint64_t hashInt(uint64_t hash, int64_t value);
uint64_t hashFloat(uint64_t hash, float value);
uint64_t hashVec(uint64_t hash, Vec value);
uint64_t hashBytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hashText(uint64_t hash, const char *text);
