#include "analysis/trial.h"

#include "game/bullets.h"
#include "game/fire/patterns.h"

enum { TICK_EFFORT = 100, ENTITY_EFFORT = 4 };

Trial trialStart(Stage *stage, const Content *content, StageSetup setup, PilotKind pilot, int patience)
{
	stageStart(stage, content, setup);
	return (Trial){stage, pilotCreate(pilot, setup.seed, 0), stage->wave.lastSpawn + patience, TRIAL_EFFORT};
}

bool trialIsCleared(const Trial *trial)
{
	return trial->stage->wave.nextStart != 0;
}

bool trialIsSpent(const Trial *trial)
{
	return stageIsSpent(trial->stage) || trial->effortLeft <= 0 || trial->peakBullets > TRIAL_MOST_BULLETS;
}

bool trialTick(Trial *trial)
{
	Stage *stage = trial->stage;
	if (trialIsCleared(trial) || stage->status != STAGE_PLAYING || stage->tick >= trial->lastTick ||
	    trialIsSpent(trial)) {
		return false;
	}
	stageTick(stage, soloInput(pilotInput(&trial->pilot, stage)));
	stage->workLeft -= trial->pilot.work;
	trial->effortLeft -=
		TICK_EFFORT + stage->bullets->count + stage->emitters->count + ENTITY_EFFORT * stage->entities->links.count;
	trial->peakBullets = maxInt(trial->peakBullets, stage->bullets->count);
	return true;
}
