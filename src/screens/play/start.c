#include "screens/play/start.h"

#include "app/runstore.h"
#include "app/stack.h"
#include "game/schedule.h"
#include "screens/practice/practice.h"
#include "screens/screens.h"

void playStart(App *app, SessionPlan plan, const RunKind *kind, bool fromStart)
{
	runEnd(app, true);
	runBegin(app, plan, kind, fromStart);
	screenSwitch(app, &playScreen, NULL);
}

void playRestartWave(App *app, int wave)
{
	Run *run = app->run;
	SessionPlan plan = run->session.plan;
	wave = waveFirstPlayed(app->content, wave);
	bool isFirst = wave == plan.setup.wave, isSame = wave == run->session.checkpoint.begun.wave;
	int slowdown = run->slowdown, earlierTicks = run->earlierTicks + run->session.stage->tick;
	const RunKind *kind = run->kind;
	const StageSetup *begun = &run->session.checkpoint.begun;
	plan.setup = *begun;
	plan.setup.phase = isSame ? plan.setup.phase : 0;
	plan.setup.skipsEntrance &= isSame;
	plan.setup.atLastBoss &= isSame;
	plan.setup.wave = wave;
	runKeepShips(app, &plan.setup);
	bool keepsKits = isSame && !(isFirst && kind->isArcade && setupScore(begun) == 0);
	for (int i = 0; i < begun->players && keepsKits; i++) {
		plan.setup.each[i].kit = begun->each[i].kit;
	}
	if (kind->waveKind && kind->isMission) {
		/* Its objectives start afresh, so its ship does too, as the file now has it. */
		StageSetup fresh = stageSetup(app->content, wave);
		runKeepShips(app, &fresh);
		fresh.seed = begun->seed;
		fresh.difficulty = begun->difficulty;
		fresh.invincible = begun->invincible;
		fresh.phase = plan.setup.phase;
		fresh.skipsEntrance = plan.setup.skipsEntrance;
		playStart(app, (SessionPlan){fresh, plan.pilot}, kind, false);
	} else if (kind->waveKind) {
		playStart(app, plan, kind->repeatsAttack && isSame ? kind : kind->waveKind, false);
	} else {
		kind->restart(app);
	}
	run->edited = true;
	practiceReset(app);
	run->slowdown = slowdown;
	run->earlierTicks = earlierTicks;
	app->screens->fade = 0;
}
