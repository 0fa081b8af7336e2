#include "game/arcade.h"

#include "game/schedule.h"
#include "game/ship/tally.h"

static bool start(Stage *stage)
{
	(void)stage;
	return true;
}

static bool endsSector(const Stage *stage)
{
	return stage->wave.number % WAVES_PER_SECTOR == 0;
}

static void endWave(Stage *stage)
{
	if (endsSector(stage)) {
		int number = stage->wave.number;
		stage->wave.nextStart += stage->content->game.arcade->tallyTime;
		tallySector(stage, waveSector((number - 1) % WAVES_PER_LOOP + 1) + 1, waveEndsLoop(stage->content, number));
	}
}

static bool sendsWave(Stage *stage)
{
	if (endsSector(stage)) {
		tallyReset(stage);
	}
	if (waveEndsLoop(stage->content, stage->wave.number)) {
		stageEmit(stage, (Event){EVENT_ENDING, .value = waveLoop(stage->wave.number) + 1, .score = stageScore(stage)});
	}
	return true;
}

const Director arcadeDirector = {.whenLost = STAGE_GAME_OVER,
                                 .bossesEscape = true,
                                 .minionsDieWithBoss = true,
                                 .bossesPayAlone = true,
                                 .start = start,
                                 .sendsWave = sendsWave,
                                 .endWave = endWave};
