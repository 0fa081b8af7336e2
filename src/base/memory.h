/* Heap, arena and growable-buffer allocation. Running out of memory ends the program, so no caller checks. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(formatAt, argumentsAt) __attribute__((format(__printf__, formatAt, argumentsAt)))

/* A run of items that someone else owns. */
#define LIST(Item)                                                                                                     \
	struct {                                                                                                           \
		Item *items;                                                                                                   \
		int count;                                                                                                     \
	}

/* A packed array with room for a fixed number of items. */
#define POOL(Item, capacity)                                                                                           \
	struct {                                                                                                           \
		int count;                                                                                                     \
		Item items[capacity];                                                                                          \
	}
#define POOL_IS_FULL(pool) ((pool).count == COUNT_OF((pool).items))

/* Keeps a POOL as the first few of all that it is offered, in the order of goesBefore(context, item, other). */
#define POOL_OFFER(pool, item, goesBefore, context)                                                                    \
	do {                                                                                                               \
		int place = (pool).count;                                                                                      \
		while (place > 0 && goesBefore(context, item, (pool).items[place - 1])) {                                      \
			place--;                                                                                                   \
		}                                                                                                              \
		(pool).count += !POOL_IS_FULL(pool);                                                                           \
		for (int last = (pool).count - 1; last >= place; last--) {                                                     \
			(pool).items[last] = last > place ? (pool).items[last - 1] : (item);                                       \
		}                                                                                                              \
	} while (0)

/* Walks a LIST or a POOL. */
#define EACH(Item, item, list) for (Item *item = (list).items; item && item < (list).items + (list).count; item++)

/* Zeroed; release with free(). */
void *allocate(size_t size);
/* Not zeroed, so that pages which are never used are never touched. Only freeAligned releases it. `alignment` is at
 * least a pointer's. */
void *allocateAligned(size_t alignment, size_t size);
void freeAligned(void *memory);
void *reallocate(void *memory, size_t size);

/* Many allocations that are released together. A zeroed Arena is empty. */
typedef struct {
	struct ArenaChunk *newest;
} Arena;

void *arenaAllocate(Arena *arena, size_t size);
void *arenaCopy(Arena *arena, const void *bytes, size_t size);
char *arenaText(Arena *arena, const char *text, size_t length);
char *arenaPrint(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
void arenaFree(Arena *arena);

/* A copy of `count` items, with zeroed room for `more`. */
void *arenaGrown(Arena *arena, const void *items, int count, int more, size_t size);
/* Moves a LIST to new memory with room for `more` items, so that whoever shares the old is left alone. */
#define LIST_GROW(arena, list, more)                                                                                   \
	((list).items = arenaGrown(arena, (list).items, (list).count, more, sizeof *(list).items))

/* Bytes that grow at the end, always followed by a NUL once written to. A zeroed Buffer is empty. */
typedef struct {
	char *bytes;
	size_t size, capacity;
} Buffer;

/* How many items a Buffer holds, when it is used as an array that grows. */
#define BUFFER_COUNT(buffer, Item) ((int)((buffer)->size / sizeof(Item)))

/* Returns the new, uninitialised bytes. Earlier pointers into the buffer are no longer valid. */
void *bufferExtend(Buffer *buffer, size_t size);
void bufferAppend(Buffer *buffer, const void *bytes, size_t size);
void bufferPrint(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void bufferPrintList(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
const char *bufferText(const Buffer *buffer);
void bufferClear(Buffer *buffer);
/* Gives back the room that it isn't using. */
void bufferShrink(Buffer *buffer);
void bufferFree(Buffer *buffer);
