#include "game/ship/player.h"
#include "platform/system/files.h"
#include "profile/replaystore.h"
#include "screens/screens.h"
#include "view/effects/effects.h"

#include <time.h>

static void hear(void *context, const Event *event)
{
	Play *play = context;
	if (event->type == EVENT_WAVE && event->tick > 0 && play->kind == RUN_ARCADE && !POOL_IS_FULL(play->splits)) {
		play->splits.items[play->splits.count++] = (uint64_t)play->session.stage->players->score.points;
	}
	play->reachedEnding |= event->type == EVENT_ENDING;
	Listener view = effectsListener(&play->view);
	view.hear(view.context, event);
}

/* Nanoseconds: they rise, so replays sort by them. */
static uint64_t freshNumber(void)
{
	struct timespec now;
	timespec_get(&now, TIME_UTC);
	return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

static void load(App *app, SessionPlan plan, RunKind kind)
{
	Play *play = &app->play;
	*play = (Play){play->session, .kind = kind, .run = freshNumber(), .part = freshNumber(), .slowestSpeed = 100};
	stageViewStart(&play->view, app->content, &app->options, kind == RUN_SHOWN && plan.pilot != PLAYBACK);
	sessionStart(&play->session, app->content, plan, (Listener){hear, play});
	stageViewTick(&play->view, play->session.stage);
}

void runLoad(App *app, SessionPlan plan)
{
	load(app, plan, RUN_SHOWN);
}

static void begin(App *app, SessionPlan plan, RunKind kind, bool fromStart)
{
	Play *play = &app->play;
	plan.traces = app->startup.plan.traces;
	plan.records = !app->startup.bench || app->startup.record;
	load(app, plan, kind);
	play->fromStart = fromStart;
	play->ranked = fromStart && plan.pilot == HUMAN && !plan.setup.invincible;
	appSwitch(app, &playScreen, NULL);
}

void runStart(App *app, SessionPlan plan, RunKind kind, bool fromStart)
{
	runEnd(app, true);
	begin(app, plan, kind, fromStart);
}

uint64_t runSeed(const App *app)
{
	return app->startup.setsSeed || app->startup.bench ? app->startup.plan.setup.seed : hashInt(freshNumber(), 0);
}

/* A run that is measured or printed must not depend on what was last chosen in the menu. */
DifficultyId runDifficulty(const App *app)
{
	return app->startup.ticks != UNSET ? app->startup.plan.setup.difficulty : (DifficultyId)app->difficulty;
}

void runStartArcade(App *app, SessionPlan plan, bool fromStart)
{
	plan.setup.difficulty = runDifficulty(app);
	plan.setup.seed = runSeed(app);
	plan.setup.invincible = app->startup.plan.setup.invincible;
	runStart(app, plan, RUN_ARCADE, fromStart);
}

static void enterScore(App *app, uint64_t data)
{
	const Play *play = &app->play;
	const Stage *stage = play->session.stage;
	if (!play->ranked || stage->players->score.points == 0) {
		return;
	}
	const char *source = app->origin.file ? app->origin.file : app->origin.folder;
	HighScore entry = {.run = play->run,
	                   .data = data,
	                   .label = source ? pathName(source) : "Starclaw",
	                   .difficulty = (int)stage->setup.difficulty,
	                   .name = app->options.name,
	                   .score = (uint64_t)stage->players->score.points,
	                   .time = (uint64_t)time(NULL),
	                   .wave = stage->wave.number,
	                   .continues = stage->players->continues,
	                   .resumes = stage->setup.resumes,
	                   .speed = play->slowestSpeed,
	                   .splits = {play->splits.items, play->splits.count}};
	scoresSubmit(&app->scores, &app->store, &entry);
}

void runResume(App *app, const Interrupted *stored)
{
	Play *play = &app->play;
	if (!appUseData(app, stored->folder, stored->file)) {
		return;
	}
	/* Only now is it known which of the stored scores belong to this data. */
	scoresLoad(&app->scores, &app->store);
	StageSetup setup = stored->start->setup;
	setup.resumes++;
	begin(app, (SessionPlan){setup, HUMAN}, RUN_ARCADE, stored->ranked);
	play->run = stored->run;
	play->slowestSpeed = stored->speed;
	play->earlier = stored->totals;
	EACH (const uint64_t, split, stored->splits) {
		play->splits.items[play->splits.count++] = *split;
	}
	if (stored->ranked && scoreTablesHash(&app->store.scoreTables, stored->data) != app->content->hash) {
		/* A run that was killed has entered nothing yet. */
		if (!scoresEntry(&app->scores, play->run)) {
			enterScore(app, stored->data);
		}
		play->ranked = false;
		appNotify(
			app,
			"The game data has changed, so this run goes on unranked. What it had scored stays in the old data's table.");
	}
	runRemember(app);
}

void runAgain(App *app)
{
	const Play *play = &app->play;
	SessionPlan plan = play->session.plan;
	plan.setup = stageSetup(app->content, play->fromStart ? 1 : plan.setup.wave);
	app->difficulty = (int)play->session.plan.setup.difficulty;
	runStartArcade(app, plan, play->fromStart);
}

void runRestartWave(App *app, int wave)
{
	Play *play = &app->play;
	SessionPlan plan = play->session.plan;
	bool isFirst = wave == plan.setup.wave, isSame = wave == play->session.checkpoint.begun.wave;
	int slowdown = play->slowdown, earlierTicks = play->earlierTicks + play->session.stage->tick;
	RunKind kind = play->kind == RUN_ARCADE ? RUN_ARCADE : RUN_DRILL;
	plan.setup = play->session.checkpoint.begun;
	plan.setup.phase = isSame ? plan.setup.phase : 0;
	if (!isSame || (isFirst && kind == RUN_ARCADE && plan.setup.score == 0)) {
		plan.setup.kit = kitForWave(app->content, wave);
	}
	plan.setup.wave = wave;
	if (app->content->mission) {
		missionRestart(app);
	} else {
		runStart(app, plan, kind, false);
	}
	play->edited = true;
	practiceReset(app);
	play->slowdown = slowdown;
	play->earlierTicks = earlierTicks;
	app->fade = 0;
}

void runContinue(App *app)
{
	sessionContinue(&app->play.session);
	runRemember(app);
}

static bool canBeResumed(const App *app)
{
	return app->play.kind == RUN_ARCADE && app->play.session.plan.pilot == HUMAN && app->startup.ticks == UNSET;
}

RunTotals runTotals(const Play *play)
{
	const Stage *stage = play->session.stage;
	RunTotals earlier = play->earlier;
	return (RunTotals){earlier.ticks + stage->tick,
	                   earlier.kills + stage->players->score.kills,
	                   earlier.grazes + stage->players->score.grazes,
	                   maxInt(earlier.bestChain, stage->players->score.bestChain),
	                   earlier.bombs + stage->players->bombsUsed,
	                   earlier.deaths + stage->players->deaths};
}

void runRemember(App *app)
{
	Play *play = &app->play;
	play->session.checkpoint.changed = false;
	if (canBeResumed(app) && sessionIsOver(&play->session)) {
		resumeForget(&app->store, play->run);
	} else if (canBeResumed(app)) {
		resumeRemember(&app->store, &(Interrupted){.run = play->run,
		                                           app->content->hash,
		                                           &(StoredSetup){.setup = play->session.checkpoint.resume},
		                                           app->origin.file,
		                                           app->origin.folder,
		                                           play->ranked,
		                                           play->slowestSpeed,
		                                           {play->splits.items, play->splits.count},
		                                           runTotals(play)});
	}
}

void runRecordScore(App *app)
{
	enterScore(app, app->content->hash);
}

void runStoreReplay(App *app)
{
	const Play *play = &app->play;
	Buffer bytes = {0};
	/* A modder's many restarts, and runs that a script or a pilot flew, would push the player's own out of the last
	 * ten. */
	bool played =
		play->session.plan.pilot == HUMAN && (app->startup.ticks == UNSET || scoresEntry(&app->scores, play->run));
	bool wanted = played && !playIsPractice(play) && !play->edited && play->session.stage->tick > 0;
	if (wanted && !sessionEncodeReplay(&play->session, app->options.name, &bytes)) {
		replayStoreAdd(&app->store, &app->scores, play->run, play->part, &bytes);
	}
	bufferFree(&bytes);
}

void runEnd(App *app, bool finished)
{
	Play *play = &app->play;
	if (play->kind == RUN_SHOWN || play->ended) {
		return;
	}
	play->ended = true;
	if (play->reviewing) {
		playSeek(app, timelineLength(&play->session.timeline));
	}
	/* Leaving doesn't undo a hit: it costs a bomb if there is one, or else the ship. */
	while (!finished && canBeResumed(app) && play->session.stage->players->state == PLAYER_STRUCK) {
		sessionTick(&play->session, soloInput(play->session.stage->players->held & BUTTON_BOMB ? 0 : BUTTON_BOMB));
	}
	if (play->kind == RUN_CAMPAIGN) {
		campaignSettle(app);
	}
	runRecordScore(app);
	runStoreReplay(app);
	if (app->startup.record) {
		app->failed |= !sessionWriteReplay(&play->session, app->options.name, app->startup.record);
	}
	if (canBeResumed(app) && finished) {
		resumeForget(&app->store, play->run);
	} else {
		runRemember(app);
	}
}
