#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The fuzzer sets 0, so that AddressSanitizer sees where each allocation ends. */
#ifndef ARENA_CHUNK_SIZE
#define ARENA_CHUNK_SIZE (64 << 10)
#endif

typedef struct ArenaChunk {
	struct ArenaChunk *older;
	size_t used, size;
	_Alignas(max_align_t) char bytes[];
} ArenaChunk;

static void *orExit(void *memory)
{
	if (!memory) {
		fputs("shooter: out of memory\n", stderr);
		/* Exit handlers would need memory too. */
		fflush(stdout);
		_Exit(1);
	}
	return memory;
}

void *allocate(size_t size)
{
	return orExit(calloc(1, size ? size : 1));
}

/* Not every C library has aligned_alloc. The address to free is kept just before the one returned. */
void *allocateAligned(size_t alignment, size_t size)
{
	char *block = orExit(malloc(alignment + size)), *memory = block + alignment - (uintptr_t)block % alignment;
	memcpy(memory - sizeof block, (const void *)&block, sizeof block);
	return memory;
}

void freeAligned(void *memory)
{
	free(memory ? ((void **)memory)[-1] : NULL);
}

void *reallocate(void *memory, size_t size)
{
	return orExit(realloc(memory, size ? size : 1));
}

void *arenaAllocate(Arena *arena, size_t size)
{
	size += -size % _Alignof(max_align_t);
	ArenaChunk *chunk = arena->newest;
	if (!chunk || chunk->size - chunk->used < size) {
		/* Most arenas hold a path or two, and clearing a whole chunk would be most of their cost. */
		size_t usual = chunk ? ARENA_CHUNK_SIZE : ARENA_CHUNK_SIZE / 16, room = size > usual ? size : usual;
		chunk = allocate(sizeof *chunk + room);
		chunk->older = arena->newest;
		chunk->size = room;
		arena->newest = chunk;
	}
	chunk->used += size;
	return chunk->bytes + chunk->used - size;
}

void *arenaCopy(Arena *arena, const void *bytes, size_t size)
{
	return memcpy(arenaAllocate(arena, size), bytes, size);
}

void *arenaGrown(Arena *arena, const void *items, int count, int more, size_t size)
{
	void *grown = arenaAllocate(arena, (size_t)(count + more) * size);
	return count > 0 ? memcpy(grown, items, (size_t)count * size) : grown;
}

char *arenaText(Arena *arena, const char *text, size_t length)
{
	return memcpy(arenaAllocate(arena, length + 1), text, length);
}

char *arenaPrint(Arena *arena, const char *format, ...)
{
	Buffer printed = {0};
	va_list arguments;
	va_start(arguments, format);
	bufferPrintList(&printed, format, arguments);
	va_end(arguments);
	char *text = arenaText(arena, printed.bytes, printed.size);
	bufferFree(&printed);
	return text;
}

void arenaFree(Arena *arena)
{
	while (arena->newest) {
		ArenaChunk *chunk = arena->newest;
		arena->newest = chunk->older;
		free(chunk);
	}
}

void *bufferExtend(Buffer *buffer, size_t size)
{
	size_t needed = buffer->size + size + 1;
	if (!buffer->bytes || needed > buffer->capacity) {
		buffer->capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
		buffer->bytes = reallocate(buffer->bytes, buffer->capacity);
	}
	buffer->size += size;
	buffer->bytes[buffer->size] = '\0';
	return buffer->bytes + buffer->size - size;
}

void bufferAppend(Buffer *buffer, const void *bytes, size_t size)
{
	if (size > 0) {
		memcpy(bufferExtend(buffer, size), bytes, size);
	}
}

void bufferPrintList(Buffer *buffer, const char *format, va_list arguments)
{
	/* Most texts are short, and so are formatted only once. */
	char brief[256];
	va_list first;
	va_copy(first, arguments);
	size_t length = (size_t)vsnprintf(brief, sizeof brief, format, first);
	va_end(first);
	if (length < sizeof brief) {
		memcpy(bufferExtend(buffer, length), brief, length);
	} else {
		vsnprintf(bufferExtend(buffer, length), length + 1, format, arguments);
	}
}

void bufferPrint(Buffer *buffer, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	bufferPrintList(buffer, format, arguments);
	va_end(arguments);
}

const char *bufferText(const Buffer *buffer)
{
	return buffer->size ? buffer->bytes : "";
}

void bufferClear(Buffer *buffer)
{
	buffer->size = 0;
}

void bufferShrink(Buffer *buffer)
{
	buffer->capacity = buffer->size + 1;
	buffer->bytes = reallocate(buffer->bytes, buffer->capacity);
}

void bufferFree(Buffer *buffer)
{
	free(buffer->bytes);
	*buffer = (Buffer){0};
}
