/* Up to 0.2.0, scores and interrupted runs were filed under a hash of every definition in the data, even those that
 * the arcade never uses. This files them under today's hash as they are read, and the next save keeps that. */
#pragma once

#include "content/content.h"

typedef struct {
	uint64_t before, now;
} HashChange;

/* The hashes of the data that has been in use. Zeroed, it knows only the data that 0.2.0 came with. */
typedef POOL(HashChange, 64) ScoreTables;

/* Call it whenever other content that can be played for a score comes into use. */
void scoreTablesLearn(ScoreTables *tables, const Content *content);
/* Today's hash for a stored one. */
uint64_t scoreTablesHash(const ScoreTables *tables, uint64_t stored);
