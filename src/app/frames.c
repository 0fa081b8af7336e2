#include "app/frames.h"

#include "app/controls.h"
#include "app/hooks.h"
#include "app/notice.h"
#include "app/reload.h"
#include "app/run.h"
#include "app/settings.h"
#include "app/stack.h"
#include "app/startup.h"
#include "platform/audio/audio.h"
#include "platform/system/loop.h"
#include "profile/options.h"
#include "profile/store.h"
#include "view/ui/layout.h"

#include <stdio.h>

enum { MINIMISED_WAIT_MS = 100, SMOOTH_ABOVE_HZ = 65 };
enum { RETRY_TICKS = 3 * TICK_RATE };
/* Once the picture has stood still for a while, it is only now and then drawn to see if it still does. */
enum { STILL_AFTER_TICKS = 30, STILL_DRAWS_EVERY = 10 };

int frameAwaitTicks(App *app)
{
	bool paced = !app->startup->bench && !windowIsMinimised();
	int refreshRate = paced ? windowRefreshRate() : 0;
	/* At 60 Hz each frame follows its tick at once; in-between frames would only add lag. */
	bool smooth = refreshRate > SMOOTH_ABOVE_HZ;
	if (paced) {
		clockSleepUntil(smooth ? app->frames->frameStart + 0.95 / refreshRate : app->frames->pacer.nextTick);
	}
	devicesPoll(windowIsMinimised() ? MINIMISED_WAIT_MS : 0);
	app->running &= !devicesQuitRequested();

	double now = clockSeconds();
	app->frames->frameSeconds +=
		(minFloat((float)(now - app->frames->frameStart), 0.1F) - app->frames->frameSeconds) * 0.05;
	app->frames->frameStart = now;
	double time = loopFrameTime(now, TICK_RATE);
	int due = paced ? pacerTicksDue(&app->frames->pacer, time, TICK_RATE) : 1;
	app->frames->pacer.nextTick = paced ? app->frames->pacer.nextTick : 0;
	app->progress = smooth ? pacerProgress(&app->frames->pacer, time, TICK_RATE) : 1;
	app->frames->maySkip = paced && app->screens->count > 1 && app->frames->stillTicks % STILL_DRAWS_EVERY != 0;
	return due;
}

static void planTouch(App *app)
{
	TouchPlan *plan = &app->controls->touch.plan;
	const Delegate *top = screenTop(app)->delegate;
	*plan = (TouchPlan){GESTURE_SWIPE};
	if (top->planTouch) {
		top->planTouch(app, plan);
	} else {
		touchAddKey(plan, STRIP_MAIN, "Select", "Return");
		touchAddKey(plan, STRIP_MAIN, "Back", "Escape");
	}
	touchPlaceButtons(plan, app->list->view);
}

void frameBeginTick(App *app)
{
	DeviceEvents events = devicesTakeTick();
	app->interrupted = events.interrupted;
	app->settings->window.fullscreen = windowIsFullscreen();
	if (events.withAlt && controlsIsEnter(events.pressed)) {
		app->options->fullscreen = app->settings->window.fullscreen = !app->settings->window.fullscreen;
		settingsChanged(app);
		events.pressed = 0;
	}
	if (devicesUsingTouch()) {
		planTouch(app);
	}
	*app->commands = controlsCommands(app->controls, app->options, &events, app->list->view);
	bool types = *events.typed || *events.desk.key || events.desk.released || *devicesComposition() || fingersTouch();
	app->frames->stillTicks =
		events.pressed || events.pointerMoved || types || app->controls->repeating ? 0 : app->frames->stillTicks + 1;
	const Delegate *bottom = app->screens->items[0].delegate;
	if (app->screens->count > 1 && bottom->whileCovered) {
		bottom->whileCovered(app);
	}
}

static void applyScreenChanges(App *app)
{
	if (screenApplyChanges(app)) {
		app->frames->stillTicks = 0;
	}
}

void frameEndTick(App *app)
{
	screenTop(app)->age++;
	app->screens->fade -= app->screens->fade > 0;
	applyScreenChanges(app);
	reloadIfChanged(app);
	applyScreenChanges(app);
	Drop dropped = devicesTakeDrop(&app->arena);
	if (dropped.text) {
		app->hooks->drop(app, dropped);
		app->frames->stillTicks = 0;
		applyScreenChanges(app);
	}
	const Delegate *top = screenTop(app)->delegate;
	windowShowPointer(!(top->hidesPointer && top->hidesPointer(app)) && !app->run->reviewing);
	if (app->store->unsaved && ++app->frames->sinceSaveFailed % RETRY_TICKS == 0) {
		storeRetry(app->store);
	}
	noticeTick(app);
	audioTick();
}

/* The first picture doesn't wait for them. */
static void openSlowDevices(App *app)
{
	if (!app->frames->started && app->running) {
		app->frames->started = true;
		devicesOpen();
		if (!app->startup->mute) {
			audioOpen();
		}
	}
}

bool frameBeginDraw(App *app)
{
	bool warmingUp = app->startup->bench && app->run->session.stage->tick < BENCH_WARM_UP_TICKS;
	bool isStill = app->frames->maySkip && app->frames->stillTicks > STILL_AFTER_TICKS;
	/* Or the sounds would be decoded during the frames that are timed. */
	if (warmingUp) {
		openSlowDevices(app);
	}
	if (app->running && (warmingUp || isStill || windowIsMinimised())) {
		return false;
	}
	/* A menu would be too small for a finger if it shrank with a wide stage in an upright window. */
	bool fitsMenu = devicesUsingTouch() && app->screens->count > 1 && !app->run->reviewing;
	drawBegin(app->list, fitsMenu ? layoutView(windowSize(), 0) : stageViewWindow(&app->run->view, windowSize()));
	if (app->screens->count > 1) {
		app->screens->items[0].delegate->draw(app);
		drawRegion(app->list, stageViewArea(&app->run->view, app->list));
	}
	return true;
}

void frameEndDraw(App *app)
{
	DrawList *list = app->list;
	if (app->notice->text.size > 0) {
		noticeDraw(app);
	}
	if (app->options->frameCounter) {
		drawText(list, (Vec){FIELD_WIDTH - 10, FIELD_HEIGHT - 14}, display(15, INK_GREEN, ALIGN_RIGHT), "%.0f fps",
		         1 / app->frames->frameSeconds);
	}
	if (devicesUsingTouch()) {
		planTouch(app);
		touchDraw(&app->controls->touch, list);
	}
	if (app->screens->fade > 0) {
		drawRegion(list, list->view);
		drawFill(list, boxGrown(list->view, 2), faded(BLACK, (float)app->screens->fade / 20));
	}
	if (windowPresent(list)) {
		app->frames->presented++;
		app->frames->stillTicks = 0;
	}
	fflush(stdout);
	app->frames->workSeconds += (clockSeconds() - app->frames->frameStart - app->frames->workSeconds) * 0.05;

	openSlowDevices(app);
	if (app->startup->bench) {
		benchLap(&app->frames->bench, app->run->session.stage);
	}
}
