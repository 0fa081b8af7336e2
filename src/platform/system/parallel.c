#include "platform/system/parallel.h"

#include "base/memory.h"
#include "base/vec.h"
#include "platform/system/environment.h"

#include <SDL.h>
#include <stdlib.h>

enum { MAX_THREADS = 16, STACK_BYTES = 4 << 20 };

typedef struct {
	Jobs jobs;
	SDL_atomic_t next;
	SDL_mutex *reporting;
	bool *done;
	int finished, wanted;
} Queue;

/* Returns whether more jobs are wanted. */
static bool report(Queue *queue, int job)
{
	SDL_LockMutex(queue->reporting);
	queue->done[job] = true;
	while (queue->finished < queue->wanted && queue->done[queue->finished]) {
		int next = queue->finished++;
		if (queue->jobs.finish && !queue->jobs.finish(queue->jobs.context, next)) {
			queue->wanted = queue->finished;
		}
	}
	bool goesOn = queue->finished < queue->wanted;
	SDL_UnlockMutex(queue->reporting);
	return goesOn;
}

static int drain(void *shared)
{
	Queue *queue = shared;
	for (int job = 0; (job = SDL_AtomicAdd(&queue->next, 1)) < queue->jobs.count;) {
		queue->jobs.work(queue->jobs.context, job);
		if (!report(queue, job)) {
			break;
		}
	}
	return 0;
}

int parallelRun(Jobs jobs)
{
	Queue queue = {jobs, .reporting = SDL_CreateMutex(), allocate((size_t)jobs.count * sizeof(bool)),
	               .wanted = jobs.count};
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
	free(queue.done);
	return queue.finished;
}

typedef struct {
	void (*work)(void *context);
	void *context;
} Aside;

static int runAside(void *given)
{
	const Aside *aside = given;
	environmentKeepLocale();
	aside->work(aside->context);
	return 0;
}

void parallelBoth(void (*here)(void), void (*aside)(void *context), void *context)
{
	Aside job = {aside, context};
	SDL_Thread *helper = SDL_CreateThreadWithStackSize(runAside, "aside", STACK_BYTES, &job);
	here();
	if (helper) {
		SDL_WaitThread(helper, NULL);
	} else {
		aside(context);
	}
}
