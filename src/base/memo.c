#include "base/memo.h"

enum { BUCKETS = 1024 };

typedef struct MemoEntry {
	uint64_t key;
	const void *answer;
	struct MemoEntry *next;
} MemoEntry;

const void *memoFind(const Memo *memo, uint64_t key)
{
	const MemoEntry *entry = memo && memo->buckets ? memo->buckets[key % BUCKETS] : NULL;
	while (entry && entry->key != key) {
		entry = entry->next;
	}
	return entry ? entry->answer : NULL;
}

void memoKeep(Memo *memo, uint64_t key, const void *answer, size_t size)
{
	if (!memo) {
		return;
	}
	if (!memo->buckets) {
		memo->buckets = arenaAllocate(&memo->arena, BUCKETS * sizeof(MemoEntry *));
	}
	MemoEntry **bucket = &memo->buckets[key % BUCKETS];
	MemoEntry entry = {key, arenaCopy(&memo->arena, answer, size), *bucket};
	*bucket = arenaCopy(&memo->arena, &entry, sizeof entry);
}

void memoFree(Memo *memo)
{
	arenaFree(&memo->arena);
	*memo = (Memo){0};
}
