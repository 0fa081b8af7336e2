/* Watching a replay. */
#include "app/activecontent.h"
#include "app/controls.h"
#include "app/run.h"
#include "app/runstore.h"
#include "app/stack.h"
#include "app/startup.h"
#include "base/text.h"
#include "game/ship/player.h"
#include "profile/replaymods.h"
#include "screens/dialog.h"
#include "screens/play/play.h"
#include "screens/practice/practiceruns.h"
#include "screens/screens.h"
#include "view/ui/keys.h"

#include <stdio.h>

enum { SLOWEST = -2, FASTEST = 4, JUMP_TICKS = 5 * TICK_RATE, SAME_MARK_TICKS = TICK_RATE };
/* Left alone, the controls sink until only their top row shows, since the ship flies where they are. */
enum { IDLE_TICKS = 3 * TICK_RATE, SINKING_TICKS = 14, SUNK = 56 };

static const Box strip = {0, FIELD_HEIGHT - 92, FIELD_WIDTH, 92}, track = {24, FIELD_HEIGHT - 50, FIELD_WIDTH - 48, 8};

typedef struct {
	int doublings; /* of the speed */
	bool paused;
	int idleTicks;
	char mods[256]; /* A line about the replay's mods, if it has any. */
	bool lacksMods;
} Viewer;

static void describeMods(Viewer *viewer, Replay *replay, bool lacksPictures)
{
	const char *titles = replayModsTitle(&replay->arena, &replay->header);
	viewer->lacksMods = replay->missingMods || lacksPictures;
	if (replay->missingMods) {
		snprintf(viewer->mods, sizeof viewer->mods, "Not installed: %.150s.%s", replay->missingMods,
		         lacksPictures ? " Plain shapes stand in for its pictures." : "");
	} else if (lacksPictures) {
		snprintf(viewer->mods, sizeof viewer->mods, "Some of its pictures are missing, so plain shapes stand in.");
	} else if (*titles) {
		snprintf(viewer->mods, sizeof viewer->mods, "Played with %.200s", titles);
	}
}

bool viewerOpen(App *app, const char *path)
{
	Replay replay = {0};
	const PlayerFiles *files = &app->startup->data.files;
	const char *problem = replayReadToWatch(&replay, path, app->startup->replay ? lastFile(files) : NULL, *files);
	if (!problem) {
		runEnd(app, true);
		activeUse(app, replay.content, (ContentPaths){0});
		replay.content = NULL;
		runShow(app, (SessionPlan){replay.header.start->setup, PLAYBACK, app->startup->plan.traces});
		problem = sessionLoadReplay(&app->run->session, &replay);
		describeMods(screenSwitch(app, &viewerScreen, NULL), &replay, app->content->lacksPictures);
		if (problem) {
			titleShow(app);
		}
	}
	if (problem) {
		storeComplain(app->store, "can't play %s: %s", path, problem);
	}
	replayFree(&replay);
	return !problem;
}

static float speed(const Viewer *viewer)
{
	return viewer->paused ? 0 : ldexpf(1, viewer->doublings);
}

static int nextMark(const Session *session, int way)
{
	Marks marks = timelineMarks(&session->timeline);
	int now = session->stage->tick, found = way > 0 ? timelineLength(&session->timeline) : 0;
	EACH (const Mark, mark, marks) {
		/* A death is worth seeing from a little before. */
		int tick = mark->tick - (mark->kind == MARK_DEATH ? 3 * TICK_RATE : 0);
		if (way > 0 && tick > now) {
			found = minInt(found, tick);
		} else if (way < 0 && tick < now - SAME_MARK_TICKS) {
			found = maxInt(found, tick);
		}
	}
	return found;
}

/* How far the controls move up, to clear a HUD at the foot of the window. */
static float lift(const App *app)
{
	const Viewer *viewer = screenState(app, &viewerScreen);
	const ModeView *mode = app->run->view.mode;
	if (mode->footHeight > 0) {
		return maxFloat(0, FIELD_HEIGHT - (app->list->view.y + app->list->view.h - mode->footHeight));
	}
	return mode->fillsWindow ? 0 : -SUNK * fraction(viewer->idleTicks - IDLE_TICKS, SINKING_TICKS);
}

static void seekByControls(App *app)
{
	const Viewer *viewer = screenState(app, &viewerScreen);
	const Commands *commands = app->commands;
	const Session *session = &app->run->session;
	int skip = commandsPages(commands);
	if (skip) {
		runSeek(app, nextMark(session, skip));
	} else if (commands->across > 0 && viewer->paused) {
		runAdvance(app, 1);
	} else if (commands->across) {
		runSeek(app, session->stage->tick +
		                 commands->across * (viewer->paused ? 1 : JUMP_TICKS * maxInt(1, (int)speed(viewer))));
	} else if ((commands->click || commands->pointerMoved) && (commands->byTouch || devicesHeldSince(CONTROL_CLICK)) &&
	           boxHolds(strip, vecAlong(commands->pointer, DOWN, lift(app)))) {
		runSeek(app, (int)((commands->pointer.x - track.x) / track.w * (float)timelineLength(&session->timeline)));
	}
}

static void logic(App *app)
{
	Viewer *viewer = screenState(app, &viewerScreen);
	Run *run = app->run;
	const Commands *commands = app->commands;
	if (commandsKey(commands, "T") || commandsKey(commands, "pad x")) {
		practiceTakeOver(app);
		return;
	}
	if (commands->back) {
		titleShow(app);
		if (!app->startup->replay) {
			screenPush(app, &replaysScreen);
		}
		return;
	}
	viewer->paused ^= commands->confirm || commandsPause(commands, app->options);
	viewer->doublings = clampInt(viewer->doublings - commands->down, SLOWEST, FASTEST);
	run->view.silent = viewer->doublings > 1;
	bool isLeftAlone = !commands->pressed && !commands->across && !commands->pointerMoved && !viewer->paused &&
	                   !sessionIsOver(&run->session);
	viewer->idleTicks = isLeftAlone ? viewer->idleTicks + 1 : 0;
	seekByControls(app);
	runAdvance(app, speed(viewer));
	if (app->startup->ticks != UNSET) {
		app->running &= run->session.stage->tick < app->startup->ticks && !sessionIsOver(&run->session);
	}
}

static void drawInputs(DrawList *list, const Button *buttons, Input input, Vec at, float size)
{
	static const Button directions[] = {{ACTION_LEFT, BUTTON_LEFT, "←"},
	                                    {ACTION_UP, BUTTON_UP, "↑"},
	                                    {ACTION_DOWN, BUTTON_DOWN, "↓"},
	                                    {ACTION_RIGHT, BUTTON_RIGHT, "→"},
	                                    {0}};
	for (int part = 0; part < 2; part++) {
		for (const Button *button = part ? buttons : directions; button->bit; button++) {
			at.x += drawKeyCap(list, at, size, button->label, input & button->bit ? 1 : 0.25F) + 4;
		}
	}
}

static void drawTimeline(App *app)
{
	Scene scene = dialogScene(app);
	const Session *session = &app->run->session;
	int length = maxInt(1, timelineLength(&session->timeline));
	Marks marks = timelineMarks(&session->timeline);
	drawFill(scene.list, track, INK_WELL);
	drawFill(scene.list, (Box){track.x, track.y, track.w * fraction(session->stage->tick, length), track.h}, INK_CYAN);
	EACH (const Mark, mark, marks) {
		float x = track.x + track.w * fraction(mark->tick, length), middle = boxCentre(track).y;
		if (mark->kind == MARK_DEATH) {
			drawText(scene.list, (Vec){x, middle}, display(26, INK_RED, ALIGN_CENTRE), "×");
		} else if (mark->kind == MARK_BOSS) {
			sceneIcon(&scene, SPRITE_DISC, (Vec){x, middle}, 14, INK_GOLD);
		} else {
			drawFill(scene.list, (Box){x, track.y - 2, 1, track.h + 4}, INK_TEXT);
		}
	}
	drawFill(scene.list,
	         (Box){track.x + track.w * fraction(session->stage->tick, length) - 2, track.y - 7, 4, track.h + 14},
	         WHITE);
}

static void draw(App *app)
{
	const Viewer *viewer = screenState(app, &viewerScreen);
	const Session *session = &app->run->session;
	DrawList *list = app->list;
	playDrawRun(app, speed(viewer), "Replay", (Box){strip.x, strip.y - lift(app), strip.w, strip.h});
	list->offset = vecScale(UP, lift(app));
	/* It thins out while a ship is under it. */
	float overField = 0.6F;
	EACH_PLAYER (const Player, player, session->stage) {
		overField = player->pos.y > strip.y - 30 ? 0.3F : overField;
	}
	drawFill(list, strip, faded(INK_DEEP, app->run->view.mode->fillsWindow ? 0.7F : overField));
	if (*viewer->mods && (app->content->lacksPictures || viewer->idleTicks < IDLE_TICKS)) {
		drawShadowed(list, (Vec){FIELD_MIDDLE, strip.y - 14},
		             body(17, viewer->lacksMods ? INK_GOLD : INK_TEXT, ALIGN_CENTRE), viewer->mods);
	}
	drawTimeline(app);
	for (int i = 0, count = session->stage->playerCount; i < count && app->run->view.mode->buttons; i++) {
		Vec at = {FIELD_WIDTH - 370, strip.y + (count > 1 ? 10 + 20 * (float)i : 18)};
		drawInputs(list, app->run->view.mode->buttons, session->stage->players[i].held, at, count > 1 ? 10 : 12);
	}
	Digits now = textMinutes(session->stage->tick / TICK_RATE),
		   end = textMinutes(timelineLength(&session->timeline) / TICK_RATE);
	drawText(list, (Vec){track.x, strip.y + 18}, display(18, WHITE, ALIGN_LEFT), "%s / %s", now.text, end.text);
	TextStyle style = display(18, INK_GOLD, ALIGN_LEFT);
	if (viewer->paused || sessionIsOver(session)) {
		drawText(list, (Vec){200, strip.y + 18}, style, "%s, tick %d", sessionIsOver(session) ? "End" : "Paused",
		         session->stage->tick);
	} else {
		drawText(list, (Vec){200, strip.y + 18}, style, "%g×", (double)speed(viewer));
	}
	const Hint keys[] = {{{{"Enter"}}, "Pause"},
	                     {{{"←"}, {"→"}}, viewer->paused ? "Step" : "Seek"},
	                     {{{"↑"}, {"↓"}}, "Speed"},
	                     {{{"PgUp"}, {"PgDn"}}, "Skip"},
	                     {{keysFixedLabel("T")}, "Take over"},
	                     {{{"Esc"}}, "Back"}};
	const Hint pad[] = {{{keysFixedLabel("pad a")}, "Pause"},
	                    keys[1],
	                    keys[2],
	                    {{keysFixedLabel("pad leftshoulder"), keysFixedLabel("pad rightshoulder")}, "Skip"},
	                    {{keysFixedLabel("pad x")}, "Take over"},
	                    {{keysFixedLabel("pad b")}, "Back"}};
	const Hint drag = {{{"Drag"}}, "Seek along the bar"};
	keysDrawHints(list, (Vec){FIELD_MIDDLE, FIELD_HEIGHT - 18}, 12, 0.9F,
	              devicesUsingTouch() ? &drag
	              : devicesUsingPad() ? pad
	                                  : keys,
	              devicesUsingTouch() ? 1 : COUNT_OF(keys));
	list->offset = (Vec){0};
}

static void planTouch(const App *app, TouchPlan *plan)
{
	const Viewer *viewer = screenState(app, &viewerScreen);
	plan->gesture = GESTURE_POINT;
	plan->overPlay = app->run->view.mode->fillsWindow;
	touchAddKey(plan, STRIP_MAIN, viewer->paused ? "Play" : "Pause", "Return");
	touchAddKey(plan, STRIP_MAIN, viewer->paused ? "← Step" : "← Seek", "Left");
	touchAddKey(plan, STRIP_MAIN, viewer->paused ? "Step →" : "Seek →", "Right");
	touchAddKey(plan, STRIP_MAIN, "Slower", "Down");
	touchAddKey(plan, STRIP_MAIN, "Faster", "Up");
	touchAddKey(plan, STRIP_MINOR, "Back", "Escape");
	touchAddKey(plan, STRIP_MINOR, "Take over", "T");
	touchAddKey(plan, STRIP_MINOR, "Skip →", "PageDown");
	touchAddKey(plan, STRIP_MINOR, "← Skip", "PageUp");
}

const Delegate viewerScreen = {logic, draw, sizeof(Viewer), .planTouch = planTouch};
