#include "game/arcade.h"

#include "game/schedule.h"

static bool start(Stage *stage)
{
	(void)stage;
	return true;
}

static bool sendsWave(Stage *stage)
{
	if (waveEndsLoop(stage->content, stage->wave.number)) {
		stageEmit(stage, (Event){EVENT_ENDING, .value = waveLoop(stage->wave.number) + 1});
	}
	return true;
}

const Director arcadeDirector = {.whenLost = STAGE_GAME_OVER,
                                 .bossesEscape = true,
                                 .minionsDieWithBoss = true,
                                 .start = start,
                                 .sendsWave = sendsWave};
