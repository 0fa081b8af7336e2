#include "screens/play/arcade.h"

#include "app/activecontent.h"
#include "app/notice.h"
#include "app/run.h"
#include "app/runstore.h"
#include "app/settings.h"
#include "app/startup.h"
#include "content/mods.h"
#include "profile/store.h"
#include "screens/campaign/missions.h"
#include "screens/extras/unlocks.h"
#include "screens/mods/games.h"
#include "screens/play/start.h"
#include "screens/screens.h"

static void restart(App *app);

static const RunKind arcadeRun = {&pauseScreen,           &gameOverScreen,    .isArcade = true,
                                  .waveKind = &arcadeRun, .restart = restart, .leave = titleShow};

void arcadeStart(App *app, SessionPlan plan, bool fromStart)
{
	plan.setup.difficulty = runDifficulty(app);
	plan.setup.seed = runSeed(app);
	plan.setup.invincible = app->startup->plan.setup.invincible;
	playStart(app, plan, &arcadeRun, fromStart);
}

void arcadeStartChosen(App *app, int players)
{
	Course course = (Course)app->settings->course;
	if (courseLock(app, course)) {
		noticeShow(app, "%s", courseLock(app, course));
	} else if (activeLoad(app, app->active->paths.folder, app->active->paths.files, course)) {
		arcadeStart(app, (SessionPlan){settingsSetup(app, 1, players), HUMAN}, true);
	}
}

static void restart(App *app)
{
	const Run *run = app->run;
	SessionPlan plan = run->session.plan;
	plan.setup = stageSetup(app->content, run->fromStart ? 1 : plan.setup.wave);
	if (!run->fromStart) {
		const StageSetup *first = &run->session.plan.setup;
		plan.setup.phase = first->phase;
		plan.setup.skipsEntrance = first->skipsEntrance;
		plan.setup.atLastBoss = first->atLastBoss;
	}
	runKeepShips(app, &plan.setup);
	app->settings->difficulty = (int)run->session.plan.setup.difficulty;
	arcadeStart(app, plan, run->fromStart);
}

/* Returns false, with a notice, if one of the run's mods is gone. */
static bool findMods(App *app, const Interrupted *stored, PlayerFiles *files)
{
	*files = resumeFiles(stored);
	for (int i = 0; i < stored->mods.count; i++) {
		const ResumeMod *mod = &stored->mods.items[i];
		files->items[i] = fileExists(mod->path) ? mod->path : modFindTitled(&app->arena, mod->title);
		if (!files->items[i]) {
			noticeShow(app, "This run needs the mod %s, which is no longer at %s.", mod->title, mod->path);
			return false;
		}
	}
	return true;
}

/* A whole game keeps its saves apart, so the title goes over to it. */
static bool loadToResume(App *app, const Interrupted *stored)
{
	PlayerFiles files;
	if (!findMods(app, stored, &files) || !activeLoad(app, stored->folder, files, (Course)stored->course)) {
		return false;
	}
	if (app->content->wholeGame && !app->active->own->wholeGame && !app->content->mission) {
		gameAdoptContent(app);
	}
	return true;
}

void arcadeResume(App *app, const Interrupted *stored)
{
	Run *run = app->run;
	if (!loadToResume(app, stored)) {
		return;
	}
	if (app->content->mission) {
		/* The file has been made into a mission, which has no wave to resume from. */
		resumeForget(app->store, stored->run);
		missionFly(app, HUMAN);
		return;
	}
	/* Only now is it known which of the stored scores belong to this data. */
	scoresLoad(app->scores, app->store);
	StageSetup setup = stored->start->setup;
	setup.resumes++;
	for (int i = 0; i < MAX_PLAYERS && stored->ships[i]; i++) {
		setup.each[i].ship = shipIndexNamed(app->content, stored->ships[i], setup.each[i].ship);
	}
	playStart(app, (SessionPlan){setup, HUMAN}, &arcadeRun, stored->ranked);
	run->id = stored->run;
	run->slowestSpeed = stored->speed;
	run->earlier = stored->totals;
	EACH (const uint64_t, split, stored->splits) {
		run->splits.items[run->splits.count++] = *split;
	}
	if (stored->ranked && scoreTablesHash(&app->store->scoreTables, stored->data) != app->content->hash) {
		/* A run that was killed has not entered its latest score. */
		const HighScore *entry = scoresEntry(app->scores, run->id);
		if (!entry || entry->score < (uint64_t)setupScore(&setup)) {
			runRecordScoreUnder(app, stored->data);
		}
		run->ranked = false;
		noticeShow(
			app,
			"The game data has changed, so this run goes on unranked. What it had scored stays in the old data's table.");
	}
	runRemember(app);
}

void arcadeContinue(App *app)
{
	sessionContinue(&app->run->session);
	runRemember(app);
}
