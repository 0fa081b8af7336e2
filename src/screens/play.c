/* The screen that flies a run: its logic and draw drive the stage. */
#include "game/ship/player.h"
#include "screens/screens.h"
#include "view/media.h"

enum { WRECK_TICKS = 40 };

float playSpeed(const App *app)
{
	const Play *play = &app->play;
	float chosen = play->session.plan.pilot == HUMAN && !app->startup.bench ? (float)app->options.speed / 100 : 1;
	return play->slowdown == SLOWDOWN_FROZEN || play->holdTicks > 0 ? 0 : chosen / (float)(1 << play->slowdown);
}

void playSeek(App *app, int tick)
{
	Play *play = &app->play;
	timelineSeek(&play->session.timeline, play->session.stage, tick);
	stageViewJump(&play->view, play->session.stage);
	play->deathsSeen = play->session.stage->players->deaths;
	play->sinceDeath = 0;
	play->owed = 0;
}

/* Directions that are held now outrank a tap, or the two could cancel. */
static Input heldButtons(App *app)
{
	Play *play = &app->play;
	Input taps = (Input)(play->held & BUTTONS_MOVE ? play->latched & ~BUTTONS_MOVE : play->latched);
	play->latched = 0;
	return play->held | taps;
}

void playAdvance(App *app, float speed)
{
	Play *play = &app->play;
	const ModeView *mode = play->view.mode;
	const Stage *stage = play->session.stage;
	if (mode->command) {
		mode->command(&play->view, stage, &app->commands, app->list.view);
	} else {
		play->held = controlsInput(&app->controls, &app->options, mode->buttons);
		play->latched = speed > 0 ? play->latched | play->held : 0;
	}
	play->owed += speed;
	while (play->owed >= 1) {
		play->owed--;
		sessionTick(&play->session,
		            soloInput(mode->nextInput ? mode->nextInput(&play->view, stage) : heldButtons(app)));
		stageViewTick(&play->view, stage);
	}
}

typedef struct {
	const Delegate *pause, *over;
} RunMenus;

static RunMenus menusFor(const App *app)
{
	if (playIsPractice(&app->play)) {
		return (RunMenus){&practicePauseScreen, &drillOverScreen};
	}
	if (app->content->mission) {
		return (RunMenus){&missionPauseScreen, &missionOverScreen};
	}
	return (RunMenus){&pauseScreen, &gameOverScreen};
}

/* The results wait for a won mission's last lines, unless the player is done with them. */
static bool isBeingCongratulated(const App *app)
{
	return app->play.session.stage->status == STAGE_COMPLETE && speechIsUnread(&app->play.view.speech) &&
	       !app->commands.confirm && !app->commands.back;
}

/* Lets the explosion play before the review, or the game over. */
static void followDeath(App *app)
{
	Play *play = &app->play;
	const Stage *stage = play->session.stage;
	bool over = stage->status != STAGE_PLAYING;
	if (stage->players->deaths > play->deathsSeen && over && play->sinceDeath == 0) {
		runRecordScore(app);
		runStoreReplay(app);
	}
	if (stage->players->deaths > play->deathsSeen && ++play->sinceDeath < WRECK_TICKS) {
		return;
	}
	bool reviews = play->sinceDeath > 0 && (over || playIsPractice(play)) && play->session.plan.pilot == HUMAN &&
	               play->view.mode->reviewsDeaths;
	play->deathsSeen = stage->players->deaths;
	play->sinceDeath = 0;
	if (reviews) {
		reviewShow(app);
	} else if (over && !isBeingCongratulated(app)) {
		appPush(app, menusFor(app).over);
	}
}

static void logic(App *app)
{
	Play *play = &app->play;
	const Stage *stage = play->session.stage;
	bool human = play->session.plan.pilot == HUMAN;
	if (stage->status == STAGE_PLAYING &&
	    (commandsPause(&app->commands, &app->options) || (app->interrupted && human))) {
		mediaPlay(app->content, SOUND_PAUSE);
		appPush(app, menusFor(app).pause);
		return;
	}
	overlayLogic(app);
	if (playIsPractice(play) && practiceLogic(app)) {
		return;
	}
	play->slowestSpeed = minInt(play->slowestSpeed, app->options.speed);
	playAdvance(app, playSpeed(app));
	play->holdTicks -= play->holdTicks > 0;
	if (play->session.checkpoint.changed) {
		runRemember(app);
	}
	if (sessionLogOverload(&play->session)) {
		app->failed |= app->startup.ticks != UNSET;
		app->running &= app->startup.ticks == UNSET;
		appNotify(app, "Stopped: %s.", sessionOverload(&play->session));
		appPush(app, menusFor(app).pause);
	} else if (app->startup.ticks != UNSET) {
		app->running &= play->earlierTicks + stage->tick < app->startup.ticks && stage->status == STAGE_PLAYING;
	} else if (play->reachedEnding && human && play->kind == RUN_ARCADE) {
		runRecordScore(app);
		appPush(app, &endingScreen);
	} else {
		followDeath(app);
	}
	play->reachedEnding = false;
}

Scene playScene(App *app, float speed)
{
	const Play *play = &app->play;
	bool moving = speed > 0 && !sessionIsOver(&play->session);
	return stageViewScene(&play->view, &app->list, moving ? 1 - play->owed - app->progress * minFloat(speed, 1) : 0);
}

void playDrawRun(App *app, float speed, const char *label)
{
	const Play *play = &app->play;
	const Stage *stage = play->session.stage;
	HudInfo info = {.label = label,
	                .earlierTicks = play->earlier.ticks,
	                .earlierGrazes = play->earlier.grazes,
	                .teaches = !label && stage->wave.number == 1 &&
	                           (play->kind != RUN_CAMPAIGN || app->campaign.save.victories.count == 0) &&
	                           app->screens.count == 1};
	ScoreTable table = scoresTable(&app->scores, app->content->hash, (int)stage->setup.difficulty);
	EACH (const HighScore, entry, table) {
		info.best = !info.best && entry->run != play->run ? entry : info.best;
	}
	info.marks = scoreMarks(stage->players->continues, stage->setup.resumes, play->slowestSpeed);
	info.splits.items = play->splits.items;
	info.splits.count = play->fromStart ? play->splits.count : 0;
	Scene scene = playScene(app, speed);
	stageViewDraw(&scene, &play->view, stage, &info);
	if (app->showsOverlay && play->kind != RUN_SHOWN) {
		overlayDraw(app, &scene);
	}
}

static void draw(App *app)
{
	const Play *play = &app->play;
	bool covered = app->screens.count > 1;
	const char *label = playIsPractice(play) ? "Practice" : play->session.plan.pilot == HUMAN ? NULL : "Autopilot";
	playDrawRun(app, play->reviewing ? reviewSpeed(app) : covered ? 0 : playSpeed(app), label);
	if (play->view.mode->drawControls) {
		play->view.mode->drawControls(&app->list, &play->view, play->session.stage);
	}
	if (playIsPractice(play) && !covered) {
		practiceDraw(app);
	}
}

const Delegate playScreen = {logic, draw};
