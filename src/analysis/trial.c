#include "analysis/trial.h"

#include "content/phases.h"
#include "game/boss/bosses.h"
#include "game/bullets.h"
#include "game/fire/patterns.h"

enum { TICK_EFFORT = 100, ENTITY_EFFORT = 4, WATCH_PATIENCE_TICKS = 35 * TICK_RATE };

/* What takes long by design: a ground target's way down the field, and a boss's time limits. */
static int ticksOfCourse(const Stage *stage)
{
	const Entity *boss = stageBoss(stage);
	int ticks =
		boss && !stage->setup.skipsEntrance ? phasesTimeAllowed(boss->boss.def) - boss->boss.def->escapeAfter : 0;
	for (int i = 0; stage->wave.def && stage->scroll.wanted > 0 && i < stage->wave.def->groups.count; i++) {
		const Enemy *enemy = stage->wave.def->groups.items[i].enemy;
		float length = enemy->ground ? FIELD_HEIGHT + 2 * shapeReach(enemy->hitbox).y : 0;
		ticks = maxInt(ticks, (int)minFloat(length / stage->scroll.wanted, TRIAL_PATIENCE_TICKS));
	}
	return clampInt(ticks, 0, 2 * TRIAL_PATIENCE_TICKS);
}

Trial trialStart(Stage *stage, const Content *content, StageSetup setup, PilotKind pilot, int patience)
{
	stageStart(stage, content, setup);
	return (Trial){stage, pilotCreate(pilot, setup.seed, 0), stage->wave.lastSpawn + ticksOfCourse(stage) + patience,
	               TRIAL_EFFORT};
}

Trial trialStartWatching(Stage *stage, const Content *content, StageSetup setup)
{
	setup.invincible = true;
	bool isBoss = setupBoss(content, &setup);
	return trialStart(stage, content, setup, isBoss ? PILOT_AUTO : PILOT_IDLE,
	                  isBoss ? TRIAL_PATIENCE_TICKS : WATCH_PATIENCE_TICKS);
}

bool trialIsCleared(const Trial *trial)
{
	const Stage *stage = trial->stage;
	/* A mission can be won in the middle of a wave. */
	if (stage->goal != GOAL_OPEN) {
		return true;
	}
	if (stage->setup.skipsEntrance) {
		const Entity *boss = stageBoss(stage);
		return !bossIsFighting(boss) || boss->boss.phase != stage->setup.phase;
	}
	return stage->wave.nextStart != 0 || stage->wave.lastBossDue > 0;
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
