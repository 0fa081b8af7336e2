#include "session/bench.h"

#include "game/bullets.h"
#include "platform/system/clock.h"
#include "session/report.h"

#include <stdlib.h>

void benchLap(Bench *bench, const Stage *stage)
{
	double now = clockSeconds();
	if (stage->tick > BENCH_WARM_UP_TICKS) {
		bufferAppend(&bench->laps, &(float){(float)((now - bench->lastLap) * 1000)}, sizeof(float));
		bench->bulletSum += stage->bullets->count;
	}
	bench->lastLap = now;
}

static int compareLaps(const void *a, const void *b)
{
	return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

void benchReport(Bench *bench, cJSON *line, const char *renderer)
{
	int count = BUFFER_COUNT(&bench->laps, float);
	float *laps = (float *)(void *)bench->laps.bytes;
	cJSON_AddStringToObject(line, "renderer", renderer);
	if (count > 0) {
		double total = 0;
		for (int i = 0; i < count; i++) {
			total += laps[i];
		}
		qsort(laps, (size_t)count, sizeof *laps, compareLaps);
		reportRounded(line, "meanBullets", bench->bulletSum / count, 0);
		reportRounded(line, "meanMs", total / count, 5);
		reportRounded(line, "p99Ms", laps[(int64_t)count * 99 / 100], 5);
		reportRounded(line, "maxMs", laps[count - 1], 5);
	}
	bufferFree(&bench->laps);
}
