#include "app/run.h"

#include "app/controls.h"
#include "app/settings.h"
#include "app/startup.h"
#include "game/ship/player.h"
#include "platform/system/clock.h"
#include "profile/options.h"
#include "view/effects/effects.h"

const RunKind shownRun = {.isShown = true};

static void hear(void *context, const Event *event)
{
	Run *run = context;
	if (event->type == EVENT_WAVE && event->tick > 0 && run->kind->isArcade && !POOL_IS_FULL(run->splits)) {
		run->splits.items[run->splits.count++] = (uint64_t)stageScore(run->session.stage);
	}
	run->reachedEnding |= event->type == EVENT_ENDING;
	run->beatLastBoss = event->type == EVENT_ENDING ? event->detail : run->beatLastBoss;
	run->met.hasCaptured |= event->type == EVENT_ATTACK_END && event->detail == ATTACK_CAPTURED;
	run->met.hasBeatenBoss |= event->type == EVENT_DEFEATED;
	Listener view = effectsListener(&run->view);
	view.hear(view.context, event);
}

/* They are times, so that later runs have higher numbers and replays sort by them. */
void runRenumber(Run *run)
{
	run->id = clockNanosecondsSince1970();
	run->part = clockNanosecondsSince1970();
}

void runResetSeats(App *app)
{
	app->controls->seats = (Seats){app->commands->device};
}

void runKeepShips(const App *app, StageSetup *setup)
{
	const Stage *stage = app->run->session.stage;
	setup->players = stage->playerCount;
	EACH_PLAYER (const Player, player, stage) {
		setupChooseShip(app->content, setup, player->index, shipIndexNamed(app->content, player->ship->def.name, 0));
	}
}

static void load(App *app, SessionPlan plan, const RunKind *kind)
{
	Run *run = app->run;
	*run = (Run){run->session, .kind = kind, .slowestSpeed = 100};
	runRenumber(run);
	stageViewStart(&run->view, app->content, app->options, kind->isShown && plan.pilot != PLAYBACK);
	sessionStart(&run->session, app->content, plan, (Listener){hear, run});
	stageViewTick(&run->view, run->session.stage);
}

void runShow(App *app, SessionPlan plan)
{
	load(app, plan, &shownRun);
}

void runBegin(App *app, SessionPlan plan, const RunKind *kind, bool fromStart)
{
	Run *run = app->run;
	plan.traces = app->startup->plan.traces;
	plan.records = !app->startup->bench || app->startup->record;
	/* Two who start again keep their controls, whichever of them asked. */
	if (plan.setup.players < MAX_PLAYERS || run->kind->isShown) {
		runResetSeats(app);
	}
	load(app, plan, kind);
	run->fromStart = fromStart;
	run->ranked = fromStart && plan.pilot == HUMAN && !plan.setup.invincible;
}

uint64_t runSeed(const App *app)
{
	return app->startup->setsSeed || app->startup->bench ? app->startup->plan.setup.seed
	                                                     : hashInt(clockNanosecondsSince1970(), 0);
}

/* A run that is measured or printed must not depend on what was last chosen in the menu. */
DifficultyId runDifficulty(const App *app)
{
	return app->startup->ticks != UNSET ? app->startup->plan.setup.difficulty : (DifficultyId)app->settings->difficulty;
}

float runSpeed(const App *app)
{
	const Run *run = app->run;
	float chosen = run->session.plan.pilot == HUMAN && !app->startup->bench ? (float)app->options->speed / 100 : 1;
	return run->slowdown == SLOWDOWN_FROZEN || run->holdTicks > 0 ? 0 : chosen / (float)(1 << run->slowdown);
}

static Inputs takeInputs(Run *run, Steering *steering)
{
	Inputs inputs = {0};
	for (int i = 0; i < run->session.stage->playerCount; i++) {
		/* Directions that are held now outrank a tap, or the two could cancel. */
		Input held = run->held.of[i], taps = run->latched.of[i];
		inputs.of[i] = (Input)(held | (held & BUTTONS_MOVE ? taps & ~BUTTONS_MOVE : taps));
	}
	Input steered = steeringInput(steering, run->session.stage->players, inputs.of[0]);
	inputs.of[0] = steered ? (Input)((inputs.of[0] & ~BUTTONS_MOVE) | steered) : inputs.of[0];
	if (run->joining.isDue && run->session.stage->playerCount == 1) {
		inputs.of[1] = joinInput(run->joining.ship);
	}
	run->joining.isDue = false;
	run->latched = (Inputs){0};
	return inputs;
}

void runAdvance(App *app, float speed)
{
	Run *run = app->run;
	const ModeView *mode = run->view.mode;
	const Stage *stage = run->session.stage;
	if (mode->command) {
		mode->command(&run->view, stage, app->commands, app->list->view);
	} else {
		for (int i = 0; i < stage->playerCount; i++) {
			run->held.of[i] = controlsInput(app->controls, app->options, app->commands, i, mode->buttons);
			run->latched.of[i] = speed > 0 ? run->latched.of[i] | run->held.of[i] : 0;
		}
	}
	/* A drag made while time stands still is not saved up. */
	if (speed == 0) {
		steeringRest(&app->controls->touch.steering);
	}
	run->owed += speed;
	while (run->owed >= 1) {
		run->owed--;
		Inputs inputs = mode->nextInput ? soloInput(mode->nextInput(&run->view, stage))
		                                : takeInputs(run, &app->controls->touch.steering);
		inputs.of[0] = (Input)(inputs.of[0] | (run->skipsLine ? BUTTON_SKIP : 0));
		run->skipsLine = false;
		sessionTick(&run->session, inputs);
		stageViewTick(&run->view, stage);
	}
}

void runSeek(App *app, int tick)
{
	Run *run = app->run;
	timelineSeek(&run->session.timeline, run->session.stage, tick);
	stageViewJump(&run->view, run->session.stage);
	run->deathsSeen = stageDeaths(run->session.stage);
	run->sinceDeath = 0;
	run->owed = 0;
}

Scene runScene(App *app, float speed)
{
	const Run *run = app->run;
	bool moving = speed > 0 && !sessionIsOver(&run->session);
	return stageViewScene(&run->view, app->list, moving ? 1 - run->owed - app->progress * minFloat(speed, 1) : 0);
}

RunTotals runTotals(const Run *run)
{
	const Stage *stage = run->session.stage;
	RunTotals totals = run->earlier;
	totals.ticks += stage->tick;
	EACH_PLAYER (const Player, player, stage) {
		totals.kills += player->score.kills;
		totals.grazes += player->score.grazes;
		totals.bestChain = maxInt(totals.bestChain, player->score.bestChain);
		totals.bombs += player->bombsUsed;
		totals.deaths += player->deaths;
	}
	return totals;
}
