#include "screens/editor/testflight.h"

#include "app/run.h"
#include "game/ship/player.h"
#include "game/snapshot.h"
#include "platform/audio/audio.h"
#include "screens/play/play.h"

/* Time stands still for a moment, to let a hand go from the mouse to the keys. The ship may start among
 * bullets, so it is then safe for another. */
enum { READY_TICKS = 40, SAFE_TICKS = TICK_RATE };

void testFlightStart(Editor *editor)
{
	Run *run = editor->app->run;
	Buffer snapshot = {0};
	projectKeepWork(editor->project);
	runResetSeats(editor->app);
	runShow(editor->app, (SessionPlan){editorSetup(editor), HUMAN});
	filmSeek(&editor->film, editor->playhead < editor->film.length ? editor->playhead : 0);
	snapshotTake(editor->film.stage, &snapshot);
	/* The preview's ship has been grazing and wearing bosses down, and the flight gets none of what that earned. */
	Player fresh = *run->session.stage->players;
	snapshotRestore(run->session.stage, &snapshot);
	bufferFree(&snapshot);
	fresh.pos = fresh.dronePos = editor->ship;
	*run->session.stage->players = fresh;
	run->session.stage->setup.invincible = false;
	run->session.stage->players->safeUntil = run->session.stage->tick + SAFE_TICKS;
	run->view.quiet = run->view.silent = false;
	stageViewJump(&run->view, run->session.stage);
	run->holdTicks = READY_TICKS;
	editor->isFlying = true;
	editor->isPlaying = false;
}

void testFlightEnd(Editor *editor)
{
	runShow(editor->app, (SessionPlan){editorSetup(editor), HUMAN});
	audioMusic(NULL);
	editor->isFlying = false;
}

void testFlightLogic(Editor *editor)
{
	App *app = editor->app;
	Run *run = app->run;
	const Stage *stage = run->session.stage;
	const Desk *desk = &app->commands->desk;
	runAdvance(app, runSpeed(app));
	run->holdTicks -= run->holdTicks > 0;
	bool isCleared =
		stage->wave.number != editor->wave || (stage->wave.nextStart && stage->tick + 1 >= stage->wave.nextStart);
	if (isCleared || sessionIsOver(&run->session)) {
		const char *overload = sessionOverload(&run->session);
		editorSay(editor, "The flight is over: %s.",
		          isCleared  ? "the wave has ended"
		          : overload ? overload
		                     : "no ships are left");
		testFlightEnd(editor);
	} else if ((!desk->repeats && (deskKey(desk, "F5") || deskKey(desk, "Escape"))) ||
	           (app->commands->byTouch && app->commands->back)) {
		testFlightEnd(editor);
	}
}

void testFlightDraw(Editor *editor)
{
	App *app = editor->app;
	playDrawRun(app, runSpeed(app), "Test flight", (Box){0});
	drawShadowed(app->list, (Vec){FIELD_MIDDLE, FIELD_HEIGHT - 18}, body(17, INK_GOLD, ALIGN_CENTRE),
	             devicesUsingTouch() ? "Test flight" : "F5 or Esc goes back to the editor");
}
