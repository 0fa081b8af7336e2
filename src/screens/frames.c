/* What happens around each screen's logic and draw: pacing, input, fades and notices. */
#include "platform/audio/audio.h"
#include "screens/screens.h"

#include <stdio.h>

enum { MINIMISED_WAIT_MS = 100, SMOOTH_ABOVE_HZ = 65, NOTICE_TICKS_A_BYTE = 4, NOTICE_TICKS = 60 };
enum { RETRY_TICKS = 3 * TICK_RATE, MOST_NOTICE_LINES = 14 };
/* Once the picture has stood still for a while, it is only now and then drawn to see if it still does. */
enum { DOZE_AFTER_TICKS = 30, DOZING_DRAWS_EVERY = 10 };

int appAwaitTicks(App *app)
{
	bool paced = !app->startup.bench && !windowIsMinimised();
	int refreshRate = paced ? windowRefreshRate() : 0;
	/* At 60 Hz each frame follows its tick at once; in-between frames would only add lag. */
	bool smooth = refreshRate > SMOOTH_ABOVE_HZ;
	if (paced) {
		clockSleepUntil(smooth ? app->frameStart + 0.95 / refreshRate : app->pacer.nextTick);
	}
	devicesPoll(windowIsMinimised() ? MINIMISED_WAIT_MS : 0);
	app->running &= !devicesQuitRequested();

	double now = clockSeconds();
	app->frameSeconds += (minFloat((float)(now - app->frameStart), 0.1F) - app->frameSeconds) * 0.05;
	app->frameStart = now;
	int due = paced ? pacerTicksDue(&app->pacer, now, TICK_RATE) : 1;
	app->pacer.nextTick = paced ? app->pacer.nextTick : 0;
	app->progress = smooth ? pacerProgress(&app->pacer, now, TICK_RATE) : 1;
	app->dozing = paced && app->screens.count > 1 && app->stillTicks % DOZING_DRAWS_EVERY != 0;
	return due;
}

void appBeginTick(App *app)
{
	DeviceEvents events = devicesTakeTick();
	app->interrupted = events.interrupted;
	if (events.withAlt && controlsIsEnter(events.pressed)) {
		app->options.fullscreen = app->window.fullscreen = !app->window.fullscreen;
		appOptionsChanged(app);
		events.pressed = 0;
	}
	app->commands = controlsCommands(&app->controls, &app->options, &events, app->list.view);
	bool types = *events.typed || *devicesComposition();
	app->stillTicks =
		events.pressed || events.pointerMoved || types || app->controls.repeating ? 0 : app->stillTicks + 1;
	const Delegate *bottom = app->screens.items[0].delegate;
	if (app->screens.count > 1 && bottom->whileCovered) {
		bottom->whileCovered(app);
	}
}

void appEndTick(App *app)
{
	appScreen(app)->age++;
	app->fade -= app->fade > 0;
	appApplyChanges(app);
	reloadIfChanged(app);
	appApplyChanges(app);
	windowShowPointer((appScreen(app)->delegate != &playScreen || app->play.view.mode->command) &&
	                  !app->play.reviewing);
	if (app->store.unsaved && ++app->sinceSaveFailed % RETRY_TICKS == 0) {
		storeRetry(&app->store);
	}
	if (app->store.notice.size > 0) {
		/* Each problem is added to those on show, so that none is missed. */
		bufferPrint(&app->notice, "%s%s.", app->notice.size ? " " : "", app->store.notice.bytes);
		app->noticeAge = 0;
		bufferClear(&app->store.notice);
	}
	if (++app->noticeAge > NOTICE_TICKS + NOTICE_TICKS_A_BYTE * (int)app->notice.size) {
		bufferClear(&app->notice);
		app->noticeAge = 0;
	}
	audioTick();
}

bool appBeginFrame(App *app)
{
	bool warmingUp = app->startup.bench && app->play.session.stage->tick < BENCH_WARM_UP_TICKS;
	bool dozes = app->dozing && app->stillTicks > DOZE_AFTER_TICKS;
	if (app->running && (warmingUp || dozes || windowIsMinimised())) {
		return false;
	}
	drawBegin(&app->list, stageViewWindow(&app->play.view, windowSize()));
	if (app->screens.count > 1) {
		app->screens.items[0].delegate->draw(app);
		drawRegion(&app->list, stageViewArea(&app->play.view, &app->list));
	}
	return true;
}

static void drawNotice(App *app)
{
	TextStyle style = body(19, WHITE, ALIGN_CENTRE);
	float lines = ceilf(textWidth(style, app->notice.bytes) / 600),
		  height = minFloat(lines, MOST_NOTICE_LINES) * 26 + 28;
	float width = minFloat(FIELD_WIDTH - 60, textWidth(style, app->notice.bytes) + 60);
	Box box = {FIELD_MIDDLE - width / 2,
	           app->screens.count > 1 ? FIELD_HEIGHT - 6 - height : 180 - minFloat(height, 150), width, height};
	drawFill(&app->list, box, faded(INK_DEEP, 0.92F));
	drawFrame(&app->list, box, 1, INK_GOLD);
	drawWrapped(&app->list, boxGrown(box, -14), style, app->notice.bytes, SIZE_MAX);
}

void appEndFrame(App *app)
{
	DrawList *list = &app->list;
	if (app->notice.size > 0) {
		drawNotice(app);
	}
	if (app->options.frameCounter) {
		drawText(list, (Vec){FIELD_WIDTH - 10, FIELD_HEIGHT - 14}, display(15, INK_GREEN, ALIGN_RIGHT), "%.0f fps",
		         1 / app->frameSeconds);
	}
	if (app->fade > 0) {
		drawRegion(list, list->view);
		drawFill(list, boxGrown(list->view, 2), faded(BLACK, (float)app->fade / 20));
	}
	if (windowPresent(list)) {
		app->presented++;
		app->stillTicks = 0;
	}
	fflush(stdout);
	app->workSeconds += (clockSeconds() - app->frameStart - app->workSeconds) * 0.05;

	/* These can be slow, so the first picture doesn't wait for them. */
	if (!app->started && app->running) {
		app->started = true;
		devicesOpenPads();
		if (!app->startup.mute) {
			audioOpen();
		}
	}
	if (app->startup.bench) {
		benchLap(&app->bench, app->play.session.stage);
	}
}
