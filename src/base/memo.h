/* Answers that are slow to work out, each kept under a hash of all that it depends on. A zeroed Memo is empty. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct {
	Arena arena;
	struct MemoEntry **buckets;
} Memo;

/* What was kept under the key, or NULL. A NULL memo keeps nothing. */
const void *memoFind(const Memo *memo, uint64_t key);
/* Keeps a copy until memoFree. */
void memoKeep(Memo *memo, uint64_t key, const void *answer, size_t size);
void memoFree(Memo *memo);
