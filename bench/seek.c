/* Times verifying a replay, seeking to random ticks of it, and saving it again:  seek FILE.replay */
#include "platform/system/clock.h"
#include "session/session.h"

#include <stdio.h>

enum { SEEKS = 500 };

int main(int argc, char **argv)
{
	static Session session;
	Replay replay = {0};
	double start = clockSeconds(), slowest = 0;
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
	}
	timelineSeek(&session.timeline, session.stage, replay.header.ticks);
	start = clockSeconds();
	bool saved = sessionWriteReplay(&session, replay.header.player, argv[1]);
	printf("{\"verifyMs\": %f, \"slowestSeekMs\": %f, \"saveMs\": %f}\n", verifying * 1000, slowest * 1000,
	       (clockSeconds() - start) * 1000);
	sessionFree(&session);
	replayFree(&replay);
	return !saved;
}
