#include "platform/system/heap.h"

#include <SDL_atomic.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Once a large block has been freed, glibc puts the next ones on its heap, where pictures that come and go leave holes
 * of 40 MiB. With the threshold fixed, each goes back to the system. */
void heapPrepare(void)
{
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, 256 << 10);
#endif
}

void heapTrim(void)
{
#ifdef __GLIBC__
	/* Where malloc is replaced, as under a sanitizer, the first trim sets glibc's heap up, and two at once crash. */
	static SDL_SpinLock trimming;
	SDL_AtomicLock(&trimming);
	malloc_trim(0);
	SDL_AtomicUnlock(&trimming);
#endif
}
