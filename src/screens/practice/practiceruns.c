#include "screens/practice/practiceruns.h"

#include "app/stack.h"
#include "screens/campaign/missions.h"
#include "screens/play/start.h"
#include "screens/practice/practice.h"
#include "screens/screens.h"

static void restartMission(App *app)
{
	practiceStartMission(app, app->run->session.plan.setup.difficulty);
}

static void showAttacks(App *app)
{
	wavePickerShowWith(app, &attackPickerScreen);
}

static void showSectors(App *app)
{
	wavePickerShowWith(app, &sectorPickerScreen);
}

const RunKind attackPracticeRun = {&practicePauseScreen,  &practiceOverScreen,          .isPractice = true,
                                   .repeatsAttack = true, .waveKind = &wavePracticeRun, .leave = showAttacks};
const RunKind sectorPracticeRun = {&practicePauseScreen, &practiceOverScreen, .isPractice = true,
                                   .keepsRecords = true, .spansSector = true, .waveKind = &wavePracticeRun,
                                   .leave = showSectors};
const RunKind wavePracticeRun = {&practicePauseScreen, &practiceOverScreen,          .isPractice = true,
                                 .keepsRecords = true, .waveKind = &wavePracticeRun, .leave = wavePickerShow};
static const RunKind missionPracticeRun = {&practicePauseScreen, &practiceOverScreen, .isPractice = true,
                                           .restart = restartMission, .leave = wavePickerShow};
static const RunKind waveTakeoverRun = {&practicePauseScreen, &practiceOverScreen, .isPractice = true,
                                        .waveKind = &wavePracticeRun, .leave = titleShow};
static const RunKind missionTakeoverRun = {&practicePauseScreen, &practiceOverScreen, .isPractice = true,
                                           .restart = missionFlyAgain, .leave = titleShow};

void practiceStart(App *app, StageSetup setup, const RunKind *kind)
{
	playStart(app, (SessionPlan){setup, HUMAN}, kind, false);
	practiceBeginWave(app);
}

void practiceStartMission(App *app, DifficultyId difficulty)
{
	StageSetup setup = stageSetup(app->content, 1);
	setup.difficulty = difficulty;
	missionStart(app, setup, HUMAN, &missionPracticeRun);
	practiceReset(app);
}

void practiceTakeOver(App *app)
{
	Run *run = app->run;
	run->session.plan.pilot = HUMAN;
	run->session.plan.records = true;
	run->kind = app->content->mission ? &missionTakeoverRun : &waveTakeoverRun;
	run->view.silent = false;
	runResetSeats(app);
	practiceBeginHere(app);
	screenSwitch(app, &playScreen, NULL);
	app->screens->fade = 0;
}
