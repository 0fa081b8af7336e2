#include "platform/parallel.h"

#include "base/vec.h"

#include <SDL.h>

enum { MAX_THREADS = 16, STACK_BYTES = 4 << 20 };

typedef struct {
	Jobs jobs;
	SDL_atomic_t next;
	SDL_mutex *reporting;
	int done;
} Queue;

static int drain(void *shared)
{
	Queue *queue = shared;
	for (int job = 0; (job = SDL_AtomicAdd(&queue->next, 1)) < queue->jobs.count;) {
		queue->jobs.work(queue->jobs.context, job);
		SDL_LockMutex(queue->reporting);
		queue->jobs.progress(++queue->done, queue->jobs.count);
		SDL_UnlockMutex(queue->reporting);
	}
	return 0;
}

void parallelRun(Jobs jobs)
{
	Queue queue = {jobs, .reporting = SDL_CreateMutex()};
	SDL_Thread *helpers[MAX_THREADS];
	int helperCount = clampInt(minInt(SDL_GetCPUCount(), jobs.count) - 1, 0, MAX_THREADS);
	for (int i = 0; i < helperCount; i++) {
		helpers[i] = SDL_CreateThreadWithStackSize(drain, "jobs", STACK_BYTES, &queue);
	}
	drain(&queue);
	for (int i = 0; i < helperCount; i++) {
		SDL_WaitThread(helpers[i], NULL);
	}
	SDL_DestroyMutex(queue.reporting);
}
