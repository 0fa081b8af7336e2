/* Times verifying a replay, and seeking to random ticks of it:  seek FILE.replay */
#include "platform/clock.h"
#include "session/session.h"

#include <stdio.h>

enum { SEEKS = 500 };

int main(int argc, char **argv)
{
	static Session session;
	Replay replay = {0};
	double start = clockSeconds(), slowest = 0, total = 0;
	const char *problem = argc == 2 ? replayRead(&replay, argv[1], NULL) : "usage: seek FILE.replay";
	if (!problem) {
		sessionStart(&session, replay.content, (SessionPlan){replay.header.start->setup, PLAYBACK}, (Listener){0});
		problem = sessionLoadReplay(&session, &replay);
	}
	if (problem) {
		fprintf(stderr, "%s\n", problem);
		return 1;
	}
	double verifying = clockSeconds() - start;
	Random random = {1};
	for (int i = 0; i < SEEKS; i++) {
		start = clockSeconds();
		timelineSeek(&session.timeline, session.stage, randomInt(&random, 0, replay.header.ticks));
		double took = clockSeconds() - start;
		slowest = fmax(slowest, took);
		total += took;
	}
	printf("| verify a %.0f-minute replay | %.0fx real time |\n", replay.header.ticks / (60.0 * TICK_RATE),
	       replay.header.ticks / (verifying * TICK_RATE));
	printf("| seek in it | %.2f ms on average, %.2f ms at worst, with %.0f MiB of snapshots |\n", total * 1000 / SEEKS,
	       slowest * 1000, (double)session.timeline.keyframeBytes / (1 << 20));
	sessionFree(&session);
	replayFree(&replay);
	return 0;
}
