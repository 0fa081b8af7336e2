#include "platform/files.h"
#include "screens/screens.h"
#include "view/media.h"

#include <time.h>

enum { WRECK_TICKS = 80 };

static void hear(void *context, const Event *event)
{
	Play *play = context;
	if (event->type == EVENT_WAVE && event->tick > 0 && !POOL_IS_FULL(play->splits)) {
		play->splits.items[play->splits.count++] = (uint64_t)play->session.stage->score.points;
	}
	play->reachedEnding |= event->type == EVENT_ENDING;
	Listener view = stageViewListener(&play->view);
	view.hear(view.context, event);
}

static uint64_t freshBits(void)
{
	return hashInt(hashInt((uint64_t)time(NULL), (int64_t)(clockSeconds() * 1e9)), 0);
}

void playLoad(App *app, SessionPlan plan, bool quiet)
{
	Play *play = &app->play;
	*play = (Play){play->session, .run = freshBits(), .slowestSpeed = 100};
	stageViewStart(&play->view, app->content, &app->options, quiet);
	sessionStart(&play->session, app->content, plan, (Listener){hear, play});
	stageViewTick(&play->view, play->session.stage);
}

void playStart(App *app, SessionPlan plan, bool fromStart)
{
	playEnd(app);
	/* A run that is measured or printed must not depend on what was last chosen in the menu. */
	bool scripted = app->startup.ticks != UNSET;
	plan.setup.difficulty = scripted ? plan.setup.difficulty : (DifficultyId)app->difficulty;
	plan.setup.seed = app->startup.setsSeed || app->startup.bench ? plan.setup.seed : freshBits();
	playLoad(app, plan, false);
	app->play.fromStart = fromStart;
	app->play.ranked = fromStart && plan.pilot == HUMAN && !plan.setup.invincible;
	appSwitch(app, &playScreen, NULL);
}

void playStartArcade(App *app)
{
	SessionPlan plan = {stageSetup(app->content, 1), HUMAN, app->startup.plan.traces};
	plan.setup.seed = app->startup.plan.setup.seed;
	plan.setup.invincible = app->startup.plan.setup.invincible;
	playStart(app, plan, true);
}

void playAgain(App *app)
{
	playStart(app, app->play.session.plan, app->play.fromStart);
}

void playRestartWave(App *app, int wave)
{
	Play *play = &app->play;
	SessionPlan plan = play->session.plan;
	int slowdown = play->slowdown;
	bool fresh = wave != play->session.checkpoint.wave || wave == plan.setup.wave;
	plan.setup = play->session.checkpoint;
	plan.setup.phase = wave == plan.setup.wave ? plan.setup.phase : 0;
	plan.setup.kit = fresh ? kitForWave(app->content, wave) : plan.setup.kit;
	plan.setup.wave = wave;
	int earlierTicks = play->earlierTicks + play->session.stage->tick;
	playLoad(app, plan, false);
	play->slowdown = slowdown;
	play->earlierTicks = earlierTicks;
	appSwitch(app, &playScreen, NULL);
	app->fade = 0;
}

void playContinue(App *app)
{
	app->play.wreckTicks = 0;
	sessionContinue(&app->play.session);
}

void playRecordScore(App *app)
{
	const Play *play = &app->play;
	const Stage *stage = play->session.stage;
	if (!play->ranked || stage->score.points == 0) {
		return;
	}
	const ContentRequest *data = &app->startup.data;
	HighScore entry = {.run = play->run,
	                   .data = app->content->hash,
	                   .label = data->file     ? pathName(data->file)
	                            : data->folder ? "Other data folder"
	                                           : "Starclaw",
	                   .difficulty = (int)stage->setup.difficulty,
	                   .name = app->options.name,
	                   .score = (uint64_t)stage->score.points,
	                   .time = (uint64_t)time(NULL),
	                   .wave = stage->wave.number,
	                   .continues = stage->player.continues,
	                   .speed = play->slowestSpeed,
	                   .splits = {play->splits.items, play->splits.count}};
	scoresSubmit(&app->scores, &app->store, &entry);
}

void playEnd(App *app)
{
	playRecordScore(app);
	app->play.ranked = false;
}

float playSpeed(const App *app)
{
	float chosen = app->play.session.plan.pilot == HUMAN && !app->startup.bench ? (float)app->options.speed / 100 : 1;
	return app->play.slowdown == SLOWDOWN_FROZEN ? 0 : chosen / (float)(1 << app->play.slowdown);
}

static void advance(App *app)
{
	Play *play = &app->play;
	Input input = controlsInput(&app->controls, &app->options);
	play->slowestSpeed = minInt(play->slowestSpeed, app->options.speed);
	play->latched |= input;
	play->owed += playSpeed(app);
	while (play->owed >= 1) {
		play->owed--;
		sessionTick(&play->session, input ? input | (play->latched & BUTTON_BOMB) : play->latched);
		stageViewTick(&play->view, play->session.stage);
		play->latched = 0;
	}
}

static void logic(App *app)
{
	Play *play = &app->play;
	const Stage *stage = play->session.stage;
	bool human = play->session.plan.pilot == HUMAN, scripted = app->startup.ticks != UNSET;
	if (stage->status == STAGE_PLAYING &&
	    (commandsPause(&app->commands, &app->options) || (app->interrupted && human))) {
		mediaPlay(app->content, SOUND_PAUSE);
		appPush(app, &pauseScreen);
		return;
	}
	overlayLogic(app);
	advance(app);
	if (scripted) {
		app->running &= play->earlierTicks + stage->tick < app->startup.ticks && stage->status == STAGE_PLAYING;
	} else if (stage->status == STAGE_GAME_OVER && ++play->wreckTicks >= WRECK_TICKS) {
		playRecordScore(app);
		appPush(app, &gameOverScreen);
	} else if (play->reachedEnding && human) {
		playRecordScore(app);
		appPush(app, &endingScreen);
	}
	play->reachedEnding = false;
}

Scene playScene(App *app, float speed)
{
	const Play *play = &app->play;
	bool moving = speed > 0 && play->session.stage->status == STAGE_PLAYING;
	return stageViewScene(&play->view, &app->list, moving ? 1 - play->owed - app->progress * minFloat(speed, 1) : 0);
}

static void draw(App *app)
{
	const Play *play = &app->play;
	const Stage *stage = play->session.stage;
	bool covered = app->screens.count > 1, human = play->session.plan.pilot == HUMAN;
	HudInfo info = {.mode = human ? NULL : "Autopilot", .teaches = human && stage->wave.number == 1 && !covered};
	ScoreTable table = scoresTable(&app->scores, app->content->hash, (int)stage->setup.difficulty);
	EACH (const HighScore, entry, table) {
		info.best = !info.best && entry->run != play->run ? entry : info.best;
	}
	info.splits.items = play->splits.items;
	info.splits.count = play->fromStart ? play->splits.count : 0;
	Scene scene = playScene(app, covered ? 0 : playSpeed(app));
	hudDrawRun(&scene, &play->view, stage, &info);
	if (app->showsOverlay) {
		overlayDraw(app, &scene);
	}
}

const Delegate playScreen = {logic, draw};
